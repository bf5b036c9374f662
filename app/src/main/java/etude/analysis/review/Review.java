package etude.analysis.review;

import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Ply;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The judgement of a chapter's main line. All of it follows from the evaluations that the chapter stores.
 *
 * @param positions at the start, and after each turn
 */
public record Review(List<ReviewedPosition> positions) {
    /** Keeps one ruinous turn from taking the harmonic mean to nothing. */
    private static final double LEAST_ACCURACY = 10;

    public Review {
        positions = List.copyOf(positions);
    }

    /** The stored review, as far along the main line as it goes; empty if not even one turn has one. */
    public static Optional<Review> storedIn(Chapter chapter) {
        List<ReviewedPosition> positions = new ArrayList<>();
        Node node = chapter.root();
        MovePath path = MovePath.ROOT;
        Position position = chapter.start();
        while (true) {
            Evaluation stored = node.notes().evaluation();
            // The main line of an opening tree is no game.
            Evaluation evaluation = stored == null || stored.treeNodes() > 0 ? null : stored;
            boolean last = node.children().isEmpty();
            if (path.isRoot() || position.startsTurn() || last) {
                if (evaluation != null) {
                    positions.add(new ReviewedPosition(path, position, evaluation.withGlyph(0)));
                }
                if (evaluation == null || last) {
                    return positions.size() < 2 ? Optional.empty() : Optional.of(new Review(positions));
                }
            }
            node = node.children().get(0);
            Move move = node.requireMove();
            path = path.then(move);
            position = position.play(move);
        }
    }

    public Game game() {
        return positions.get(0).position().game();
    }

    /** Where the reviewed line ends. */
    public MovePath end() {
        return positions.get(positions.size() - 1).path();
    }

    /** A turn's number and moves, as the move tree gives them. */
    public String name(ReviewedTurn turn) {
        return Ply.start(positions.get(0).position())
                .then(turn.before().path().moves())
                .lineText(turn.moves());
    }

    public List<ReviewedTurn> turns() {
        return IntStream.range(1, positions.size())
                .mapToObj(i -> new ReviewedTurn(positions.get(i - 1), positions.get(i)))
                .toList();
    }

    /** The inaccuracies, mistakes and blunders, in order. */
    public List<ReviewedTurn> errors() {
        return turns().stream().filter(turn -> turn.severity().isPresent()).toList();
    }

    /** One side's mistakes and blunders, in order. */
    public List<ReviewedTurn> mistakesOf(Side side) {
        return turnsOf(side)
                .filter(turn -> turn.severity()
                        .filter(severity -> severity != ErrorSeverity.INACCURACY)
                        .isPresent())
                .toList();
    }

    /** The errors that lost most, in order: three at most, and an inaccuracy only to make up two. */
    public List<ReviewedTurn> turningPoints() {
        List<ReviewedTurn> errors = errors();
        long grave = errors.stream()
                .filter(error -> error.severity().orElseThrow() != ErrorSeverity.INACCURACY)
                .count();
        List<ReviewedTurn> worst = errors.stream()
                .sorted(Comparator.comparing(
                                (ReviewedTurn error) -> error.severity().orElseThrow())
                        .thenComparingDouble(ReviewedTurn::loss)
                        .reversed())
                .limit(grave >= 3 ? 3 : 2)
                .toList();
        return errors.stream().filter(worst::contains).toList();
    }

    /** The turning points, and then the other errors, each in the game's order. */
    public List<ReviewedTurn> errorsByImportance() {
        return Stream.concat(turningPoints().stream(), errors().stream())
                .distinct()
                .toList();
    }

    public long count(Side side, ErrorSeverity severity) {
        return turnsOf(side)
                .filter(turn -> turn.severity().equals(Optional.of(severity)))
                .count();
    }

    /**
     * From 0 to 100; empty if the side had no turn. Halfway between the plain and the harmonic mean of its turns, so that
     * a run of easy turns in a decided game does not hide the one that decided it.
     */
    public OptionalDouble accuracy(Side side) {
        double[] turns = turnsOf(side).mapToDouble(ReviewedTurn::accuracy).toArray();
        double sum = 0;
        double inverses = 0;
        for (double accuracy : turns) {
            sum += accuracy;
            inverses += 1 / Math.max(LEAST_ACCURACY, accuracy);
        }
        return turns.length == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((sum / turns.length + turns.length / inverses) / 2);
    }

    /** The turn that the last move of the path belongs to, if the path is on the reviewed line. */
    public Optional<ReviewedTurn> turnAt(MovePath path) {
        return turns().stream()
                .filter(turn -> turn.after().path().length() >= path.length())
                .findFirst()
                .filter(turn -> !path.isRoot() && turn.after().path().startsWith(path));
    }

    /**
     * The first error that ends after the path does, or after the path leaves the reviewed line.
     *
     * @param first a side whose errors all come before the other's
     */
    public Optional<ReviewedTurn> nextError(MovePath path, Optional<Side> first) {
        int reached = sharedLength(path);
        List<ReviewedTurn> order = errorsBeginningWith(first);
        int here = indexOf(path, order);
        return here >= 0
                ? order.stream().skip(here + 1L).findFirst()
                : order.stream()
                        .filter(turn -> turn.after().path().length() > reached)
                        .findFirst();
    }

    public Optional<ReviewedTurn> previousError(MovePath path, Optional<Side> first) {
        int reached = sharedLength(path);
        int limit = reached == path.length() ? reached : reached + 1;
        List<ReviewedTurn> order = errorsBeginningWith(first);
        int here = indexOf(path, order);
        Stream<ReviewedTurn> earlier = here >= 0
                ? order.stream().limit(here)
                : errorsBeginningWith(first.map(Side::opponent)).stream()
                        .filter(turn -> turn.after().path().length() < limit);
        return earlier.reduce((one, later) -> later);
    }

    private List<ReviewedTurn> errorsBeginningWith(Optional<Side> side) {
        return errors().stream()
                .sorted(Comparator.comparing(turn -> !side.equals(Optional.of(turn.mover()))))
                .toList();
    }

    private static int indexOf(MovePath path, List<ReviewedTurn> turns) {
        return turns.stream().map(turn -> turn.after().path()).toList().indexOf(path);
    }

    private int sharedLength(MovePath path) {
        MovePath shared = path;
        while (!end().startsWith(shared)) {
            shared = shared.parent();
        }
        return shared.length();
    }

    private Stream<ReviewedTurn> turnsOf(Side side) {
        return turns().stream().filter(turn -> turn.mover() == side);
    }
}
