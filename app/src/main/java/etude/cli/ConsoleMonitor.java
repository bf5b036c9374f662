package etude.cli;

import etude.task.Monitor;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Watches a command's long job: it says how far that is on standard error, and lets it tidy up after Ctrl+C. */
final class ConsoleMonitor implements Monitor, AutoCloseable {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(5);
    private static final Duration TO_TIDY_UP = Duration.ofSeconds(10);

    private final Terminal terminal;
    private final Thread onInterrupt = new Thread(this::interrupted, "Stop on Ctrl+C");
    private final CountDownLatch ended = new CountDownLatch(1);
    private final long beganNanos = System.nanoTime();
    private Duration reportedAt = Duration.ZERO;
    private int reportedPercent;
    private volatile boolean cancelled;

    ConsoleMonitor(Terminal terminal) {
        this.terminal = terminal;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    @Override
    public synchronized void progress(double fraction) {
        Duration spent = Duration.ofNanos(System.nanoTime() - beganNanos);
        int percent = (int) (100 * fraction);
        if (percent > reportedPercent
                && percent < 100
                && spent.minus(reportedAt).compareTo(BETWEEN_REPORTS) >= 0) {
            reportedPercent = percent;
            reportedAt = spent;
            terminal.warn(report(fraction, spent));
        }
    }

    static String report(double fraction, Duration spent) {
        long minutes = Math.round(spent.toSeconds() * (1 - fraction) / fraction / 60);
        return (int) (100 * fraction) + "% done, "
                + (minutes < 2 ? "a minute or less" : "about " + minutes + " minutes") + " to go";
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void post(Runnable update) {
        update.run();
    }

    private void interrupted() {
        cancelled = true;
        try {
            if (!ended.await(TO_TIDY_UP.toSeconds(), TimeUnit.SECONDS)) {
                terminal.warn("stopped");
            }
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        ended.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // The hook has cancelled the job, and is ending.
        }
    }
}
