package etude.analysis;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.solver.Solver;
import etude.text.Messages;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** How well the solver plays. The lower levels look less far ahead, and pick at random among the turns that look good. */
public enum Level {
    BEGINNER("Beginner", Messages.get("play.beginner"), 1, 12, 1200, 0.75),
    NOVICE("Novice", Messages.get("play.novice"), 1, 5, 500, 0.4),
    CASUAL("Casual", Messages.get("play.casual"), 2, 4, 300, 0.1),
    CLUB("Club player", Messages.get("play.clubPlayer"), 3, 2, 80, 0),
    STRONG("Strong", Messages.get("play.strong"), 5, 2, 15, 0),
    FULL("Full strength", Messages.get("play.fullStrength"), SearchLimits.MAX_DEPTH, 1, 0, 0);

    private static final long MILLIS_A_TURN = 2000;

    private final String recordName;
    private final String title;
    private final int depth;
    private final int candidates;
    private final int slack;
    private final double carelessness;

    /** A turn is a candidate if it is among the best {@code candidates}, and scores within {@code slack} of the best.
     * Turns of several actions are so many that the best dozen are all good, so {@code carelessness} is the chance that the last action is chosen at random. */
    Level(String recordName, String title, int depth, int candidates, int slack, double carelessness) {
        this.carelessness = carelessness;
        this.recordName = recordName;
        this.title = title;
        this.depth = depth;
        this.candidates = candidates;
        this.slack = slack;
    }

    /** In stored games, which know the solver by it whatever the language. */
    public String recordName() {
        return recordName;
    }

    @Override
    public String toString() {
        return title;
    }

    /** The rest of the turn in a game that is not over. */
    public List<Move> chooseTurn(Solver solver, Position position, RandomGenerator random, BooleanSupplier stop) {
        List<Move> legal = position.legalMoves();
        if (legal.size() == 1 && Line.firstTurnOf(position, legal).endsTurn()) {
            return legal;
        }
        SearchLimits limits =
                new SearchLimits(MILLIS_A_TURN, Long.MAX_VALUE, depth, candidates, SearchLimits.Proofs.OFF);
        List<ScoredLine> lines =
                solver.analyse(position, limits, stop, unused -> {}).lines();
        int least = lines.get(0).score() - slack * Searchable.of(position).sureness() / 100;
        List<ScoredLine> good =
                lines.stream().filter(line -> line.score() >= least).toList();
        Line turn =
                Line.firstTurnOf(position, good.get(random.nextInt(good.size())).moves());
        boolean careless = turn.moves().size() > 1 && !turn.endsInWin() && random.nextDouble() < carelessness;
        return (careless ? withAnyLastAction(turn, random) : turn).moves();
    }

    /** Never one that ends the game. */
    private static Line withAnyLastAction(Line turn, RandomGenerator random) {
        Line begun = new Line(turn.start(), turn.moves().subList(0, turn.moves().size() - 1));
        List<Line> ways = Line.turnsFrom(begun.end()).stream()
                .filter(way -> !way.end().isOver())
                .toList();
        return ways.isEmpty()
                ? turn
                : begun.then(ways.get(random.nextInt(ways.size())).moves());
    }
}
