package etude.workspace.puzzle;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import etude.puzzle.PuzzleProgress.AttemptResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressLogTest {
    @TempDir
    Path folder;

    @Test
    void readsVersionOne() throws IOException {
        Files.writeString(file(), """
                {"version":1,"puzzle":"a","difficulty":1200,"solved":true}
                {"version":1,"puzzle":"b","difficulty":0,"solved":false}""");

        assertThat(new ProgressLog(folder).read().rating()).isEqualTo(1232);
        assertThat(new ProgressLog(folder).read().missedQueue()).containsExactly("b");
    }

    @Test
    void aWriteTornAtAnyByteLosesNothingElse() throws IOException {
        ProgressLog log = new ProgressLog(folder);
        log.append(new AttemptResult("before", 0, false, null));
        String whole = Files.readString(file());
        for (int length = 0; length < whole.length(); length++) {
            Files.writeString(file(), whole.replace("before", "broken").substring(0, length), APPEND);
        }
        log.append(new AttemptResult("after", 0, false, null));

        assertThat(log.read().missedQueue()).containsExactly("before", "after");
    }

    @Test
    void keepsWhatItCannotRead() throws IOException {
        String foreign = "{\"version\":2,\"puzzle\":\"new\"}\n[1]\nnull\n{\"version\":1}\n\0\0";
        Files.writeString(file(), foreign);

        new ProgressLog(folder).append(new AttemptResult("a", 0, false, null));

        assertThat(new ProgressLog(folder).read().missedQueue()).containsExactly("a");
        assertThat(Files.readString(file())).startsWith(foreign);
    }

    @Test
    void twoWritersKeepEachOthersResults() throws Exception {
        List<Callable<Path>> writes = new ArrayList<>();
        Path missing = folder.resolve("not yet made");
        for (int i = 0; i < 40; i++) {
            AttemptResult result = new AttemptResult("puzzle " + i, 0, false, null);
            writes.add(() -> {
                new ProgressLog(missing).append(result);
                return missing;
            });
        }
        ExecutorService windows = Executors.newFixedThreadPool(2);
        for (Future<Path> write : windows.invokeAll(writes)) {
            write.get();
        }
        windows.shutdown();

        assertThat(new ProgressLog(missing).read().missedQueue()).hasSize(40);
    }

    private Path file() {
        return folder.resolve("puzzle-progress.jsonl");
    }
}
