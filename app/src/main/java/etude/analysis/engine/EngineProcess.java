package etude.analysis.engine;

import etude.text.Messages;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A child process that reads and writes lines. It ends, with its own children, when closed or when Etude ends. */
final class EngineProcess implements AutoCloseable {
    private static final int LONGEST_LINE = 8192;
    private static final int WAITING_LINES = 1024;
    private static final long QUIT_MILLIS = 200;
    private static final long KILL_SECONDS = 5;
    private static final Pattern SCRIPT = Pattern.compile("(?i)\\.(jar|py|js|sh)$");
    private static final Set<EngineProcess> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> RUNNING.forEach(EngineProcess::close)));
    }

    private final String program;
    private final Process process;
    private final Writer input;
    private final BlockingQueue<String> lines = new ArrayBlockingQueue<>(WAITING_LINES);
    private final Thread reader = new Thread(this::readLines, "engine output");

    private EngineProcess(String program, Process process) {
        this.program = program;
        this.process = process;
        input = process.outputWriter(StandardCharsets.UTF_8);
    }

    static EngineProcess start(List<String> command) throws EngineException {
        String program = new File(command.get(0)).getName();
        try {
            Process process = inItsFolder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            EngineProcess engine = new EngineProcess(program, process);
            RUNNING.add(engine);
            engine.reader.setDaemon(true);
            engine.reader.start();
            return engine;
        } catch (IOException e) {
            String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            throw new EngineException(
                    Messages.get("solver.engine.notStarted", program, cause.replaceFirst("^error=\\d+, ", "")));
        }
    }

    /**
     * Engines look for their weights and books in the working directory, so that is the folder of the script or jar that
     * is run, or else of the program. Paths keep their meaning.
     */
    static ProcessBuilder inItsFolder(List<String> command) {
        List<String> words = command.stream().map(EngineProcess::absoluteIfPath).toList();
        File engine = new File(words.stream()
                .filter(word -> SCRIPT.matcher(word).find() && new File(word).isFile())
                .findFirst()
                .orElse(words.get(0)));
        return new ProcessBuilder(words)
                .directory(engine.isAbsolute() && engine.isFile() ? engine.getParentFile() : null);
    }

    /** A plain word, such as a subcommand, is no path even if a file has its name. */
    private static String absoluteIfPath(String word) {
        File file = new File(word);
        return file.exists() && (file.getParent() != null || word.contains(".")) ? file.getAbsolutePath() : word;
    }

    String program() {
        return program;
    }

    boolean isOpen() {
        return RUNNING.contains(this);
    }

    void send(String line) throws EngineException {
        try {
            input.write(line + "\n");
            input.flush();
        } catch (IOException e) {
            throw died();
        }
    }

    /** The next line, or nothing if none came in time. */
    Optional<String> poll(long millis) throws EngineException {
        try {
            boolean ended = !reader.isAlive();
            String line = lines.poll(millis, TimeUnit.MILLISECONDS);
            if (line == null && ended) {
                throw died();
            }
            return Optional.ofNullable(line);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new EngineException(Messages.get("solver.engine.interrupted", program));
        }
    }

    private EngineException died() {
        return new EngineException(
                hasEnded()
                        ? Messages.get("solver.engine.endedWithStatus", program, process.exitValue())
                        : Messages.get("solver.engine.ended", program));
    }

    /** Cuts lines short, since a program that is no engine may never send a line break. */
    private void readLines() {
        StringBuilder line = new StringBuilder();
        try (Reader output = process.inputReader(StandardCharsets.UTF_8)) {
            for (int next = output.read(); next >= 0; next = output.read()) {
                if (next == '\n') {
                    lines.put(line.toString());
                    line.setLength(0);
                } else if (line.length() < LONGEST_LINE) {
                    line.append((char) next);
                }
            }
        } catch (IOException | InterruptedException closed) {
            // poll notices that this thread has ended.
        }
    }

    private boolean hasEnded() {
        try {
            return process.waitFor(QUIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @Override
    public synchronized void close() {
        if (!isOpen()) {
            return;
        }
        List<ProcessHandle> children = process.descendants().toList();
        try (Writer closing = input) {
            closing.write("stop\nquit\n");
        } catch (IOException alreadyGone) {
            // The engine has ended already, so it needs no "quit".
        }
        if (!hasEnded()) {
            process.toHandle().destroyForcibly();
            process.onExit()
                    .completeOnTimeout(process, KILL_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
        children.forEach(ProcessHandle::destroyForcibly);
        reader.interrupt();
        RUNNING.remove(this);
    }
}
