package etude.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class VersionTest {
    @Test
    void theVersionIsThePomsAndHeadsTheChangelog() throws IOException {
        assertThat(Version.TITLE).matches("Etude \\d+\\.\\d+\\.\\d+");
        String number = Version.TITLE.substring("Etude ".length());

        assertThat(Files.readString(Path.of("../pom.xml"))).contains("<revision>" + number + "</revision>");
        assertThat(Files.readAllLines(Path.of("docs/changelog.md")))
                .filteredOn(line -> line.startsWith("## "))
                .first()
                .isEqualTo("## " + number);
    }
}
