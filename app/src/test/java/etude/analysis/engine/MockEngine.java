package etude.analysis.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** A UAI engine for the usual Ataxx start, which misbehaves as it is told. */
public final class MockEngine {
    public enum Manner {
        /** Claims a mate that there is not, among noise. */
        BOASTS,
        /** Gives moves, and no lines. */
        TERSE,
        /** Gives as its depth the hash that was set before the first isready, and as its nodes the clock. */
        ECHOES,
        NEVER_GREETS,
        /** Gives one line, and then reads nothing more, not even quit. */
        HANGS,
        DIES,
        CHEATS
    }

    private MockEngine() {}

    public static List<String> command(Manner manner) {
        try {
            Path classes = Path.of(MockEngine.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            Path java = Path.of(System.getProperty("java.home"), "bin", "java");
            return List.of(
                    java.toString(), "-Xint", "-cp", classes.toString(), MockEngine.class.getName(), manner.name());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** How many of this test run's mock engines are alive. */
    public static long alive() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains(MockEngine.class.getName()))
                .count();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Manner manner = Manner.valueOf(args[0]);
        boolean ready = false;
        String hash = "1";
        String clock = "0";
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null && !line.equals("quit"); line = in.readLine()) {
            if (line.equals("uai") && manner != Manner.NEVER_GREETS) {
                System.out.println("id name <html>Mock\noption name hash type spin default 1 min 1 max 9999\nuaiok");
            } else if (line.equals("isready")) {
                ready = true;
                System.out.println("readyok");
            } else if (line.startsWith("setoption") && !line.startsWith("setoption name hash ")) {
                Runtime.getRuntime().halt(9);
            } else if (line.startsWith("setoption") && !ready) {
                hash = line.split(" ", -1)[4];
            } else if (line.startsWith("position fen")) {
                clock = line.split(" ", -1)[4];
            } else if (line.startsWith("go") && manner == Manner.ECHOES) {
                System.out.println("info depth " + hash + " nodes " + clock + " score cp 0 pv f2\nbestmove f2");
            } else if (line.startsWith("go")) {
                go(manner);
            }
        }
    }

    private static void go(Manner manner) throws InterruptedException {
        if (manner == Manner.TERSE) {
            System.out.println("bestmove g1g2");
            return;
        }
        System.out.println(
                "info depth x score\ninfo string score cp 1 pv b7\ninfo depth 7 score mate 2 nodes 9 pv f2 a2 d4");
        switch (manner) {
            case HANGS -> new CountDownLatch(1).await();
            case DIES -> Runtime.getRuntime().halt(3);
            case CHEATS -> System.out.println("bestmove d4");
            default -> System.out.println("bestmove f2");
        }
    }
}
