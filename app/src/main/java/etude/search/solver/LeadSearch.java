package etude.search.solver;

import etude.game.Line;
import etude.game.Position;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.estimate.IterativeDeepening;
import etude.search.estimate.SearchMemory;
import etude.search.estimate.TranspositionTable;
import java.util.function.BooleanSupplier;

/**
 * Estimates whether one turn stands out. A search for two lines must value every other turn at each depth, which takes thousands
 * of nodes where a turn has two actions. This searches one line, and then stops at the first other turn that comes close.
 */
public final class LeadSearch {
    private static final int TABLE_BYTES = 1 << 18;

    /** Enough to value each turn of a crowded board once. */
    private static final long LEAST_RIVAL_NODES = 3_000;

    private final TranspositionTable table = new TranspositionTable(TABLE_BYTES);
    private final SearchMemory memory = new SearchMemory();
    private final BooleanSupplier stop;

    /** The best turn of one position. Its figures are estimates, for the side to move. */
    public final class Lead {
        private final Position position;
        private final IterativeDeepening search;
        private final long nodes;
        private final int sureness;

        private Lead(Position position, IterativeDeepening search, long nodes) {
            this.position = position;
            this.search = search;
            this.nodes = nodes;
            sureness = Searchable.of(position).sureness();
        }

        public Line turn() {
            return Line.firstTurnOf(position, best().moves());
        }

        public double chance() {
            return Score.winChance(Score.scaled(best().score(), sureness));
        }

        /** Whether another turn is found to have this win chance or more. */
        public boolean hasRivalFrom(double chance) {
            if (chance <= 0) {
                return true;
            }
            memory.budget.grant(LEAST_RIVAL_NODES + nodes, stop);
            return search.hasRival(Score.ofWinChance(chance) * 100 / sureness);
        }

        public boolean leadsBy(double margin) {
            return !hasRivalFrom(chance() - margin);
        }

        private ScoredLine best() {
            return search.lines().get(0);
        }
    }

    public LeadSearch(BooleanSupplier stop) {
        this.stop = stop;
    }

    /** Forgets all that earlier searches found. */
    public void clear() {
        table.clear();
        memory.clear();
    }

    /** In a game that is not over. It builds on the searches before it. */
    public Lead search(Position position, long nodes) {
        Searchable game = Searchable.of(position);
        TurnImages images = new TurnImages(position);
        IterativeDeepening search = new IterativeDeepening(
                game.searchBoard(game.model()), game.tuning(), table, memory, 1, images.hashes(game.model()));
        table.beginSearch();
        memory.budget.grant(Long.MAX_VALUE, () -> false);
        search.deepen();
        memory.budget.grant(nodes, stop);
        while (!memory.budget.isSpent() && search.depth() < SearchLimits.MAX_DEPTH && !search.hasSeenTheEnd()) {
            search.deepen();
        }
        return new Lead(position, search, nodes);
    }
}
