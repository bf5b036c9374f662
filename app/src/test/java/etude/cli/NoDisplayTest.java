package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.ForkedJava;
import etude.Main;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class NoDisplayTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void aDisplayThatCannotBeOpenedGetsOneClearLine(@TempDir Path home) throws Exception {
        ProcessBuilder process = ForkedJava.of(Main.class, "-Duser.home=" + home);
        process.environment().put("DISPLAY", "none");
        Process running = process.redirectErrorStream(true).start();

        assertThat(running.getInputStream())
                .asString(UTF_8)
                .contains("there is no display for the window")
                .doesNotContain("Error");
        assertThat(running.waitFor()).isNotZero();
    }
}
