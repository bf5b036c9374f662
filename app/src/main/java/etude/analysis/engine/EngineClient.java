package etude.analysis.engine;

import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.search.solver.Analysis;
import etude.text.Messages;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Another program's UAI or UGI engine. No call waits for ever. Belongs to one thread, but any may close it; after an
 * {@link EngineException} it is good for nothing else.
 */
public final class EngineClient implements AutoCloseable {
    private static final long POLL_MILLIS = 10;
    private static final long STOP_MILLIS = 500;

    private final EngineProcess process;
    private final EngineProtocol protocol;
    private final long timeout;
    private final Set<String> offered = new LinkedHashSet<>();
    private String name;

    private EngineClient(EngineProcess process, EngineProtocol protocol, Duration timeout) {
        this.process = process;
        this.protocol = protocol;
        this.timeout = timeout.toMillis();
        name = process.program();
    }

    /**
     * Starts an engine and greets it.
     *
     * @param timeout how late any answer may be before the engine counts as hung
     */
    public static EngineClient start(List<String> command, EngineProtocol protocol, Duration timeout)
            throws EngineException {
        return start(command, protocol, Map.of(), timeout);
    }

    /** Also sets those of the options that the engine has. Some engines take none once they have been asked to be ready. */
    public static EngineClient start(
            List<String> command, EngineProtocol protocol, Map<String, ?> options, Duration timeout)
            throws EngineException {
        EngineClient client = new EngineClient(EngineProcess.start(command), protocol, timeout);
        try {
            client.ask(protocol.greeting(), protocol.acknowledgement());
            client.set(options);
            return client;
        } catch (EngineException e) {
            client.close();
            throw e;
        }
    }

    /** What the engine calls itself. */
    public String name() {
        return name;
    }

    public boolean isOpen() {
        return process.isOpen();
    }

    private void set(Map<String, ?> options) throws EngineException {
        Map<String, Object> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        values.putAll(options);
        for (String option : offered) {
            if (values.containsKey(option)) {
                process.send("setoption name " + option + " value " + values.get(option));
            }
        }
    }

    /** Returns when the engine is ready for it. */
    public void newGame() throws EngineException {
        ask("isready", "readyok");
        process.send(protocol.newGame());
        ask("isready", "readyok");
    }

    /** The engine's move, which is legal. */
    public Move bestMove(Position position, long millis) throws EngineException {
        return search(position, position.text(), millis, () -> false, unused -> {})
                .orElseThrow();
    }

    /**
     * Like {@link #bestMove}, and reports the engine's lines, never as proven. Many engines read nothing while they
     * think: one that does not heed a stop is closed, and there is no move.
     *
     * @param text the position as the engine is told it
     */
    Optional<Move> search(
            Position position, String text, long millis, BooleanSupplier stop, Consumer<Analysis> progress)
            throws EngineException {
        process.send("position fen " + text + "\ngo movetime " + millis);
        SortedMap<Integer, InfoLine> lines = new TreeMap<>();
        InfoReader reader = new InfoReader(position);
        long due = now() + millis;
        long giveUp = Long.MAX_VALUE;
        boolean stopSent = false;
        while (now() < giveUp) {
            ProtocolLine words = new ProtocolLine(process.poll(POLL_MILLIS).orElse(""));
            String reply = words.keyword();
            if (reply.equals("bestmove")) {
                Move best = legalMove(position, words.next());
                if (lines.isEmpty()) {
                    reader.finish(best).ifPresent(info -> report(position, info, lines, progress));
                }
                return Optional.of(best);
            }
            if (reply.equals("info")) {
                reader.read(words).ifPresent(info -> report(position, info, lines, progress));
            }
            if (giveUp == Long.MAX_VALUE && stop.getAsBoolean()) {
                giveUp = now() + STOP_MILLIS;
            }
            if (!stopSent && (giveUp != Long.MAX_VALUE || now() > due + STOP_MILLIS)) {
                process.send("stop");
                stopSent = true;
            }
            if (now() > due + STOP_MILLIS + timeout) {
                throw new EngineException(Messages.get("solver.engine.hung", name));
            }
        }
        close();
        return Optional.empty();
    }

    private static void report(
            Position position, InfoLine info, SortedMap<Integer, InfoLine> lines, Consumer<Analysis> progress) {
        if (info.rank() < 1 || info.rank() > lines.size() + 1) {
            return;
        }
        Move first = info.line().moves().get(0);
        lines.put(info.rank(), info);
        progress.accept(new Analysis(
                position,
                lines.values().stream()
                        .filter(other -> other.rank() == info.rank()
                                || !other.line().moves().get(0).equals(first))
                        .map(InfoLine::line)
                        .toList(),
                info.depth(),
                info.nodes(),
                info.millis()));
    }

    private Move legalMove(Position position, String text) throws EngineException {
        try {
            return position.parseMove(text);
        } catch (NotationException e) {
            throw new EngineException(Messages.get("solver.engine.badMove", name, e.getMessage()));
        }
    }

    private void ask(String command, String answer) throws EngineException {
        process.send(command);
        long deadline = now() + timeout;
        while (now() < deadline) {
            ProtocolLine words = new ProtocolLine(process.poll(POLL_MILLIS).orElse(""));
            String reply = words.keyword();
            if (reply.equals(answer)) {
                return;
            }
            boolean named = words.keyword().equals("name") && words.hasNext();
            if (named && reply.equals("id")) {
                name = words.rest();
            } else if (named && reply.equals("option")) {
                offered.add(words.until("type"));
            }
        }
        throw new EngineException(Messages.get("solver.engine.wrongAnswer", name, command, protocol));
    }

    private static long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    @Override
    public void close() {
        process.close();
    }
}
