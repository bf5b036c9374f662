package etude.practice.exercises;

import etude.analysis.Level;
import etude.format.record.RecordHeader;
import etude.game.Line;
import etude.game.Move;
import etude.game.Outcome;
import etude.game.Side;
import etude.library.PlayerNames;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.text.Messages;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A game between the user and the solver. Only the user ever resigns. */
public record SolverGame(Line line, Side user, boolean resigned) {

    private static final DateTimeFormatter PGN_DATE = DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);

    /** Empty while the game goes on. */
    public Optional<Outcome> outcome() {
        return resigned
                ? Optional.of(new Outcome(
                        user.opponent(),
                        Messages.get("play.resigned", line.start().game().sideName(user))))
                : line.end().outcome();
    }

    public boolean isOver() {
        return outcome().isPresent();
    }

    /** Without the resignation, or else back to the start of the user's last turn in which there was a choice. */
    SolverGame takenBack() {
        if (resigned) {
            return new SolverGame(line, user, false);
        }
        List<Line> turns = line.turns();
        for (int i = turns.size() - 1; i >= 0; i--) {
            if (turns.get(i).mover() == user && !turns.get(i).moves().stream().allMatch(Move::isPass)) {
                return new SolverGame(line.firstTurns(i), user, false);
            }
        }
        return this;
    }

    /** A record of the game, as played against this level on this day. */
    public Chapter asChapter(Level level, LocalDate date) {
        Map<String, String> tags = new LinkedHashMap<>();
        for (Side side : Side.values()) {
            tags.put(PlayerNames.tagOf(side), side == user ? PlayerNames.ME : PlayerNames.ofSolver(level));
        }
        tags.put(Chapter.DATE, PGN_DATE.format(date));
        outcome().ifPresent(end -> tags.put(Chapter.RESULT, Chapter.resultOf(end)));
        if (resigned) {
            tags.put(RecordHeader.TERMINATION, "resignation");
        }
        return Chapter.of(title(level), line.start())
                .withRoot(Node.EMPTY.withLine(MovePath.of(line.moves())))
                .withTags(tags);
    }

    static String title(Level level) {
        return Messages.get("play.name", level);
    }
}
