package etude.analysis.engine;

import etude.analysis.Analyser;
import etude.analysis.SolverOptions;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Analysis by another program's engine, which is started when it is first needed. The engine is asked for ever
 * longer searches and not for an infinite one, since many cannot be stopped, and a late answer shows a hung one up.
 */
public final class OutsideEngine implements Analyser {
    private static final long FIRST_SEARCH_MILLIS = 200;
    private static final long LONGEST_SEARCH_MILLIS = Duration.ofHours(1).toMillis();

    private static final int NOTHING_YET = -1;

    private final List<String> command;
    private final EngineSupport support;
    private final Duration timeout;
    private @Nullable EngineClient client;
    private @Nullable SolverOptions sentOptions;
    private int deepest;

    /** Starts nothing yet. */
    public OutsideEngine(List<String> command, EngineSupport support, Duration timeout) {
        this.command = List.copyOf(command);
        this.support = support;
        this.timeout = timeout;
    }

    @Override
    public String name() {
        return client == null ? command.get(0) : client.name();
    }

    @Override
    public boolean understands(Position position) {
        return support.covers(position);
    }

    @Override
    public void analyse(Position position, SolverOptions options, BooleanSupplier stop, Consumer<Analysis> progress)
            throws EngineException {
        try {
            EngineClient engine = ready(options);
            deepest = NOTHING_YET;
            for (long millis = FIRST_SEARCH_MILLIS;
                    millis <= LONGEST_SEARCH_MILLIS && !stop.getAsBoolean();
                    millis *= 2) {
                Optional<Move> best = engine.search(
                        position,
                        support.positionText().apply(position),
                        millis,
                        stop,
                        found -> reportIfDeeper(found, progress));
                if (deepest == NOTHING_YET) {
                    best.ifPresent(move -> progress.accept(bare(position, move)));
                }
            }
        } catch (EngineException e) {
            close();
            throw e;
        }
    }

    /** All that an engine which prints no lines has to say: a move, at depth 0 and with a score of 0. */
    private static Analysis bare(Position position, Move move) {
        return new Analysis(position, List.of(new ScoredLine(List.of(move), 0, Verdict.UNKNOWN)), 0, 0, 0);
    }

    private void reportIfDeeper(Analysis found, Consumer<Analysis> progress) {
        if (found.depth() >= deepest) {
            deepest = found.depth();
            progress.accept(found);
        }
    }

    /** Other options need a new process, since an engine may take them only at its start. */
    private EngineClient ready(SolverOptions options) throws EngineException {
        if (client == null || !client.isOpen() || !options.equals(sentOptions)) {
            close();
            Map<String, Integer> values =
                    Map.of("Hash", options.tableMegabytes(), "Threads", options.threads(), "MultiPV", options.lines());
            client = EngineClient.start(command, support.ownProtocol(), values, timeout);
            client.newGame();
            sentOptions = options;
        }
        return client;
    }

    @Override
    public void close() {
        if (client != null) {
            client.close();
        }
    }
}
