package etude.workspace.play;

import etude.analysis.Level;
import etude.game.Line;
import etude.game.Move;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.text.Messages;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game between the user and the solver. Only the user ever resigns. */
public record PracticeGame(Line line, Side user, boolean resigned) {
    private static final String SOLVER = "Etude (";
    private static final DateTimeFormatter PGN_DATE = DateTimeFormatter.ofPattern("uuuu.MM.dd");

    public static PracticeGame from(Position start, Side user) {
        return new PracticeGame(Line.at(start), user, false);
    }

    public Position start() {
        return line.start();
    }

    public List<Move> moves() {
        return line.moves();
    }

    public Position position() {
        return line.end();
    }

    /** The last may be unfinished. */
    public List<Line> turns() {
        return line.turns();
    }

    Line lastTurn() {
        List<Line> turns = turns();
        return turns.get(turns.size() - 1);
    }

    /** Empty while the game goes on. */
    public Optional<Outcome> outcome() {
        return resigned
                ? Optional.of(new Outcome(
                        user.opponent(),
                        Messages.get("play.resigned", start().game().sideName(user))))
                : position().outcome();
    }

    public boolean isOver() {
        return outcome().isPresent();
    }

    public boolean isUsersTurn() {
        return !isOver() && position().sideToMove() == user;
    }

    public boolean isSolversTurn() {
        return !isOver() && position().sideToMove() != user;
    }

    public PracticeGame play(Move move) {
        return new PracticeGame(line.then(move), user, false);
    }

    public PracticeGame withSidesSwitched() {
        return new PracticeGame(line, user.opponent(), false);
    }

    PracticeGame withResignation() {
        return new PracticeGame(line, user, true);
    }

    public boolean canTakeBack() {
        return !takenBack().equals(this);
    }

    /** Without the resignation, or else back to the start of the user's last turn in which there was a choice. */
    public PracticeGame takenBack() {
        if (resigned) {
            return new PracticeGame(line, user, false);
        }
        List<Line> turns = turns();
        for (int i = turns.size() - 1; i >= 0; i--) {
            if (turns.get(i).mover() == user && !turns.get(i).moves().stream().allMatch(Move::isPass)) {
                return new PracticeGame(line.firstTurns(i), user, false);
            }
        }
        return this;
    }

    /** A record of the game, as played against this level on this day. */
    public Chapter asChapter(Level level, LocalDate date) {

        Map<String, String> tags = new LinkedHashMap<>();
        tags.put(user == Side.FIRST ? Chapter.SECOND_PLAYER : Chapter.FIRST_PLAYER, SOLVER + level + ")");
        tags.put(Chapter.DATE, PGN_DATE.format(date));
        outcome()
                .ifPresent(end -> tags.put(
                        Chapter.RESULT, end.winner() == null ? "1/2-1/2" : end.winner() == Side.FIRST ? "1-0" : "0-1"));
        if (resigned) {
            tags.put("Termination", "resignation");
        }
        return Chapter.of(title(level), start())
                .withRoot(Node.EMPTY.withLine(MovePath.of(moves())))
                .withTags(tags);
    }

    static String title(Level level) {
        return Messages.get("play.againstEtude", level);
    }

    /** Whether the chapter is a kept game in which the solver had this side. */
    public static boolean wasSolver(Chapter chapter, Side side) {
        return chapter.tags()
                .getOrDefault(side == Side.FIRST ? Chapter.FIRST_PLAYER : Chapter.SECOND_PLAYER, "")
                .startsWith(SOLVER);
    }
}
