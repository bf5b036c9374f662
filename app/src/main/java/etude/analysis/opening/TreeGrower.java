package etude.analysis.opening;

import etude.analysis.opening.PositionGraph.Reached;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Symmetries;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import etude.study.Chapter;
import etude.study.MovePath;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;

/**
 * Grows an opening tree below one place of a chapter, and goes on with a tree that is there. It always searches the position
 * that is reached by the best and closest play. For one thread; the same chapter and nodes give the same tree on any machine.
 */
public final class TreeGrower {
    public static final int USUAL_NODES = 100_000;
    public static final int MOST_NODES = 100_000_000;
    public static final int MOST_MOVES = 100_000;

    private static final int TABLE_MEGABYTES = 128;
    private static final int LEAST_MAIN_TURNS = 6;
    private static final int LINES = 3;

    /** The first turn of each side gets this many times the lines and the nodes, since every game meets it. */
    private static final int FIRST_TURN_FACTOR = 2;

    /** An error's refutation gets the nodes divided by this, and a first look at a tempting turn by the next. */
    private static final int REFUTATION_DIVISOR = 4;

    private static final int GLANCE_DIVISOR = 50;
    private static final int MOST_TEMPTING = 8;

    private final MovePath from;
    private final int nodes;
    private final ToIntBiFunction<Position, Move> temptation;
    private final BooleanSupplier stop;
    private final PositionGraph graph;
    private final Solver solver = new Solver(1, TABLE_MEGABYTES);

    /**
     * @param nodes for each position
     * @param temptation how much a move appeals to someone who does not look at the reply
     */
    public TreeGrower(
            Chapter chapter,
            MovePath from,
            int nodes,
            ToIntBiFunction<Position, Move> temptation,
            BooleanSupplier stop) {
        this.from = from;
        this.nodes = nodes;
        this.temptation = temptation;
        this.stop = stop;
        graph = new PositionGraph(
                chapter.positionAt(from), chapter.root().find(from).orElseThrow());
    }

    /** The moves that have a value, counting those of a position once. */
    public int moves() {
        return PositionGraph.countMoves(graph.reached());
    }

    /**
     * Grows the tree to at least so many {@linkplain #moves moves}, or until every line ends the game.
     *
     * @param goOn is told the moves after each search, and may break off there
     * @return whether it has finished
     * @throws CancellationException once told to stop. The tree is then as after its last whole search
     */
    public boolean grow(int moves, IntPredicate goOn) {
        for (boolean first = true; ; first = false) {
            List<Reached> reached = graph.reached();
            int grown = PositionGraph.countMoves(reached);
            if (!first && !goOn.test(grown)) {
                return false;
            }
            Optional<TreePosition> unanswered = reached.stream()
                    .map(Reached::at)
                    .filter(at -> at.nodes() >= nodes && at.unanswered().isPresent())
                    .findFirst()
                    .flatMap(TreePosition::unanswered);
            Optional<Reached> due = Stream.concat(
                            graph.mainLine(LEAST_MAIN_TURNS).stream(),
                            grown < moves ? reached.stream() : Stream.empty())
                    .filter(next ->
                            next.at().nodes() < nodes && !next.at().position.isOver())
                    .findFirst();
            if (unanswered.isPresent()) {
                search(unanswered.get(), 1, nodes / REFUTATION_DIVISOR);
            } else if (due.isPresent()) {
                expand(due.get());
            } else {
                return true;
            }
            graph.backUp();
        }
    }

    /** The tree as it is now, written into a chapter that has the place where it began. */
    public Chapter writeInto(Chapter chapter) {
        graph.backUp();
        return new TreeWriter(chapter, graph).write(from);
    }

    private void expand(Reached reached) {
        int factor = reached.turns() < 2 ? FIRST_TURN_FACTOR : 1;
        search(reached.at(), factor * LINES, factor * nodes);
        addNaturalError(reached.at());
    }

    /** Adds the sound turns that it finds, and the best of the errors, which shows how narrow the choice is. */
    private void search(TreePosition at, int lines, int budget) {
        Analysis found = analyse(at.position, lines, budget);
        Side mover = at.position.sideToMove();
        at.estimate(mover, found.best().winChance());
        at.setSearch(Math.max(1, budget), found.depth());
        for (ScoredLine line : found.lines()) {
            graph.add(at, Line.firstTurnOf(at.position, line.moves())).estimate(mover, line.winChance());
            if (TreePosition.severity(found.best().winChance(), line.winChance())
                    .isPresent()) {
                break;
            }
        }
        at.backUp();
    }

    /** Of the turns that tempt most, the one that a glance finds worst, if that is an error. */
    private void addNaturalError(TreePosition at) {
        Side mover = at.position.sideToMove();
        Set<String> seen = new HashSet<>();
        mostTempting(Line.at(at.position)).stream()
                .map(this::finished)
                .filter(turn -> seen.add(Symmetries.key(turn.end())))
                .limit(MOST_TEMPTING)
                .map(turn -> Map.entry(
                        turn, analyse(turn.end(), 1, nodes / GLANCE_DIVISOR).winChance(mover)))
                .min(Comparator.comparingDouble(Map.Entry::getValue))
                .filter(worst -> TreePosition.severity(at.chance(mover), worst.getValue())
                        .isPresent())
                .ifPresent(worst -> graph.add(at, worst.getKey()).estimate(mover, worst.getValue()));
    }

    private Line finished(Line begun) {
        Line turn = begun;
        while (!turn.endsTurn()) {
            turn = mostTempting(turn).get(0);
        }
        return turn;
    }

    /** The line, one move longer. */
    private List<Line> mostTempting(Line line) {
        Position position = line.end();
        List<Move> moves = position.legalMoves();
        int most = moves.stream()
                .mapToInt(move -> temptation.applyAsInt(position, move))
                .max()
                .orElseThrow();
        return moves.stream()
                .filter(move -> temptation.applyAsInt(position, move) == most)
                .map(line::then)
                .toList();
    }

    private Analysis analyse(Position position, int lines, int budget) {
        SearchLimits limits = SearchLimits.NONE
                .withProofs(SearchLimits.Proofs.OFF)
                .withLines(lines)
                .withNodes(budget);
        Analysis found = solver.analyse(position, limits, stop, unused -> {});
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return found;
    }
}
