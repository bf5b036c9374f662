package etude.ui;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.workspace.DataFolder;
import etude.workspace.ErrorLog;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class ErrorJourneyTest extends Journey {
    @Test
    void anUnexpectedErrorIsShownAndLoggedAndTheStudyCanBeSaved() {
        ErrorLog log = new ErrorLog(DataFolder.at(home));
        Thread.setDefaultUncaughtExceptionHandler(new ErrorReporter(log));
        act(() -> onStudyChange(() -> {
            throw new IllegalStateException("planted");
        }));
        openStudy(Ataxx.GAME.start(), "f2");

        assertThat(answer("OK")).contains("planted", log.file().toString());
        assertThat(log.file()).content().contains("planted", "ErrorJourneyTest");
        menu("file.save");
        chooseFile(home.resolve("rescued"));
        waitUntil("it is saved", () -> Files.exists(home.resolve("rescued.etude.json")));
    }
}
