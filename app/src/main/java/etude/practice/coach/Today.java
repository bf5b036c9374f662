package etude.practice.coach;

import etude.game.Game;
import etude.idea.Idea;
import etude.library.GameEntry;
import etude.library.report.MistakeKind;
import etude.library.report.PlayerReport;
import etude.practice.course.Lesson;
import etude.practice.progress.Card;
import java.util.List;
import java.util.Optional;

/**
 * What a returning player may do now.
 *
 * @param game the one that they practised last
 * @param due the cards of any game
 * @param lessons those that are still to do, the next first
 * @param leftGame their latest game against the solver, if it is not over
 * @param report on their recent games; empty if they have none
 */
public record Today(
        Game game, List<Card> due, List<Lesson> lessons, Optional<GameEntry> leftGame, Optional<PlayerReport> report) {

    public Optional<Lesson> nextLesson() {
        return lessons.stream().findFirst();
    }

    public Optional<MistakeKind> costliest() {
        return report.flatMap(PlayerReport::costliest);
    }

    /** What practice is about: the idea that costs most, or else that of the next lesson. */
    public Optional<Idea> focus() {
        return costliest().flatMap(MistakeKind::idea).or(() -> nextLesson().flatMap(Lesson::idea));
    }
}
