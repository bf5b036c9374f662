package etude.games.ataxx.reasons;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.ComparedLine;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves and squares, as Ataxx players speak of them. */
final class AtaxxWording {
    private AtaxxWording() {}

    static Move move(ComparedLine course, int turn) {
        return course.turn(turn).moves().get(0);
    }

    static boolean isJump(ComparedLine course, int turn) {
        return !course.turn(turn).isEmpty() && move(course, turn).from() != null;
    }

    /** "this jump" or "the clone e5". */
    static Phrase subject(ComparedLine course) {
        Phrase name = course.name();
        if (course.isIdle() || move(course, 1).isPass()) {
            return name;
        }
        String kind = isJump(course, 1) ? "jump" : "clone";
        return new Phrase(course.isPlayed() ? "this " + kind : "the " + kind + " " + name.text(), name.cells());
    }

    /** "after this jump", "after this jump and c3", or "after the clone e5, then c3 and d2": the first so many turns. */
    static Sentence after(ComparedLine course, int turns) {
        List<Phrase> sequel = sequel(course, turns);
        String link = sequel.isEmpty() ? "" : sequel.size() == 1 ? " and " : ", then ";
        return Sentence.of("after {}{}{}", subject(course), link, Sentence.listing(sequel));
    }

    /** The turns from the second to that one. */
    static List<Phrase> sequel(ComparedLine course, int turns) {
        return course.stretch(2, turns).turns().stream()
                .map(turn -> turn.moves().get(0).isPass() ? Phrase.of("a pass", List.of()) : Phrase.of(turn))
                .toList();
    }

    static Phrase square(@Nullable Cell cell) {
        return Phrase.of(Ataxx.GAME, Objects.requireNonNull(cell));
    }

    /** How many pieces a turn turns, such as "seven"; it names their squares. */
    static Phrase haul(Line turn) {
        List<Cell> turned = SideStatistics.turnedBy(turn);
        return Phrase.of(turned.isEmpty() ? "nothing" : Sentence.number(turned.size()), turned);
    }
}
