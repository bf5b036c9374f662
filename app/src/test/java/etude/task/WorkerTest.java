package etude.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorkerTest {
    private final BlockingQueue<Runnable> owner = new LinkedBlockingQueue<>();
    private final Worker worker = new Worker("Test", owner::add);
    private final List<Object> heard = new ArrayList<>();

    @AfterEach
    void close() {
        worker.close();
    }

    private void start(Job<?> job) {
        worker.start(job, heard::add, failure -> heard.add(failure.message()));
    }

    private void awaitJobs() {
        CompletableFuture.runAsync(() -> {}, worker::afterwards).join();
    }

    private void deliverAll() {
        awaitJobs();
        while (!owner.isEmpty()) {
            owner.remove().run();
        }
    }

    @Test
    void partialResultsProgressAndTheResultArriveInOrder() {
        start(monitor -> {
            monitor.progress(0.5);
            monitor.post(() -> heard.add("part"));
            return "whole";
        });
        awaitJobs();
        assertThat(worker.progress()).hasValue(0.5);
        assertThat(worker.isBusy()).isTrue();

        deliverAll();
        assertThat(heard).containsExactly("part", "whole");
        assertThat(worker.isBusy()).isFalse();
    }

    @Test
    void aResultThatIsOvertakenOnItsWayIsDropped() {
        start(monitor -> {
            monitor.post(() -> heard.add("old part"));
            return "old";
        });
        awaitJobs();
        start(monitor -> "new");
        deliverAll();
        assertThat(heard).containsExactly("new");
    }

    @Test
    void aRunningJobLearnsOfItsCancellationAndAWaitingOneNeverRuns() {
        CompletableFuture<Monitor> running = new CompletableFuture<>();
        CountDownLatch let = new CountDownLatch(1);
        start(monitor -> {
            running.complete(monitor);
            let.await();
            throw new CancellationException();
        });
        assertThat(running.join().isCancelled()).isFalse();
        start(monitor -> heard.add("ran"));
        worker.cancel();
        let.countDown();
        deliverAll();
        assertThat(running.join().isCancelled()).isTrue();
        assertThat(heard).isEmpty();
    }

    @Test
    void aFailedJobOrStepIsToldAndTheNextStillRuns() {
        worker.afterwards(
                () -> {
                    throw new UncheckedIOException(new IOException("No such file"));
                },
                failure -> heard.add(failure.message()));
        start(monitor -> {
            throw new IOException("Disk full");
        });
        deliverAll();
        assertThat(heard).containsExactly("No such file", "Disk full");
    }

    @Test
    void aClosedWorkerTakesNoJob() {
        worker.close();
        start(monitor -> "late");
        assertThat(worker.isBusy()).isFalse();
    }
}
