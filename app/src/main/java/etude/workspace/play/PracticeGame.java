package etude.workspace.play;

import etude.analysis.Level;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game between the user and the solver. */
public record PracticeGame(Line line, Side user) {
    private static final DateTimeFormatter PGN_DATE = DateTimeFormatter.ofPattern("uuuu.MM.dd");

    public static PracticeGame from(Position start, Side user) {
        return new PracticeGame(Line.at(start), user);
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

    public boolean isUsersTurn() {
        return !position().isOver() && position().sideToMove() == user;
    }

    public boolean isSolversTurn() {
        return !position().isOver() && position().sideToMove() != user;
    }

    public PracticeGame play(Move move) {
        return new PracticeGame(line.then(move), user);
    }

    public PracticeGame withSidesSwitched() {
        return new PracticeGame(line, user.opponent());
    }

    public boolean canTakeBack() {
        return !takenBack().equals(this);
    }

    /** Back to the start of the user's last turn in which there was a choice. */
    public PracticeGame takenBack() {
        List<Line> turns = turns();
        for (int i = turns.size() - 1; i >= 0; i--) {
            if (turns.get(i).mover() == user && !turns.get(i).moves().stream().allMatch(Move::isPass)) {
                return new PracticeGame(line.firstTurns(i), user);
            }
        }
        return this;
    }

    /** A record of the game, as played against this level on this day. */
    public Chapter asChapter(Level level, LocalDate date) {
        String solver = "Etude (" + level + ")";
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put(user == Side.FIRST ? Chapter.SECOND_PLAYER : Chapter.FIRST_PLAYER, solver);
        tags.put(Chapter.DATE, PGN_DATE.format(date));
        return Chapter.of("Against " + solver, start())
                .withRoot(Node.EMPTY.withLine(MovePath.of(moves())))
                .withTags(tags);
    }
}
