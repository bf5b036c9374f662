package etude.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/**
 * Loads on another core the classes that the event thread is about to need for the first window. It initialises none, so
 * it cannot deadlock with that thread, and a list that is out of date costs only time.
 */
final class Preloader {
    private Preloader() {}

    static void start() {
        Thread thread = new Thread(() -> names().forEach(Preloader::load), "Preloader");
        thread.setDaemon(true);
        thread.start();
    }

    /** In the order in which a start needs them. */
    static List<String> names() {
        try (InputStream list = Objects.requireNonNull(Preloader.class.getResourceAsStream("start.classlist"))) {
            return new String(list.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** False for a class of another system or another version of Java. */
    static boolean load(String name) {
        try {
            // Asking for a class's members has it verified and linked too.
            var unused =
                    Class.forName(name, false, Preloader.class.getClassLoader()).getDeclaredConstructors();
            return true;
        } catch (ClassNotFoundException | LinkageError absent) {
            return false;
        }
    }
}
