package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import etude.task.Failure;
import etude.task.Worker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ErrorLogTest {
    @TempDir
    Path folder;

    @Test
    void aWorkersFailureIsNotedWithItsStackTrace() {
        CompletableFuture<Failure> told = new CompletableFuture<>();
        ErrorLog log = new ErrorLog(DataFolder.at(folder.resolve("not yet made"))).attach();
        try (Worker worker = new Worker("Counting", Runnable::run)) {
            worker.start(monitor -> List.of().iterator().next(), result -> {}, told::complete);
            assertThat(told.join().isExpected()).isFalse();
        } finally {
            log.close();
        }
        assertThat(log.file())
                .hasFileName("errors.log")
                .content()
                .contains("Counting failed", "NoSuchElementException", "at etude.workspace.ErrorLogTest");
    }

    @Test
    void aLargeLogIsPutAside() throws IOException {
        ErrorLog log = new ErrorLog(DataFolder.at(folder));
        log.append("main", new IllegalStateException("x".repeat(1 << 20)));
        log.append("main", new IllegalStateException("second"));

        assertThat(log.file()).content().contains("second").doesNotContain("xxx");
        assertThat(folder.resolve("errors.old.log")).isNotEmptyFile();
    }
}
