package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The platform and the environment are read once by a process, so each case has its own. */
class DataFolderTest {
    @TempDir
    Path home;

    public static void main(String[] args) {
        DataFolder folder = DataFolder.ofUser();
        Path home = Path.of(System.getProperty("user.home"));
        System.out.print((home.relativize(folder.config()) + "|" + home.relativize(folder.data()))
                .replace(File.separatorChar, '/'));
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, UNUSED, x, .config/etude|.local/share/etude",
        "Linux, XDG_DATA_HOME, ~/other, .config/etude|other/etude",
        "FreeBSD, XDG_CONFIG_HOME, ~/other, other/etude|.local/share/etude",
        "Linux, XDG_CONFIG_HOME, relative, .config/etude|.local/share/etude",
        "Mac OS X, XDG_DATA_HOME, ~/other, Library/Application Support/Etude|Library/Application Support/Etude",
        "Windows 11, APPDATA, ~/other, other/Etude|other/Etude",
        "Windows 11, UNUSED, x, AppData/Roaming/Etude|AppData/Roaming/Etude"
    })
    void eachPlatformHasItsUsualPlace(String system, String variable, String value, String expected)
            throws IOException {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xint",
                "-Dos.name=" + system,
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                DataFolderTest.class.getName());
        java.environment().keySet().removeAll(Set.of("XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"));
        java.environment().put(variable, value.replace("~", home.toString()));

        assertThat(java.start().inputReader().readLine()).isEqualTo(expected);
    }
}
