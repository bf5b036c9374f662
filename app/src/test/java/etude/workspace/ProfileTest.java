package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileTest {
    @TempDir
    Path folder;

    private Profile load() {
        return Profile.load(DataFolder.at(folder));
    }

    @Test
    void twoWindowsKeepEachOthersSettingsAndRecentFiles() throws IOException {
        Profile one = load();
        Profile two = load();
        one.settings().put("theme", "dark");
        new RecentFiles(one.settings()).add(folder.resolve("a"));
        two.settings().put("lines", 3);
        new RecentFiles(two.settings()).add(folder.resolve("b"));
        one.storeSettings();
        two.storeSettings();

        Settings merged = load().settings();
        assertThat(merged.get("theme", "")).isEqualTo("dark");
        assertThat(merged.getInt("lines", 0)).isEqualTo(3);
        assertThat(new RecentFiles(merged).list()).containsExactlyInAnyOrder(folder.resolve("a"), folder.resolve("b"));
    }

    @Test
    void onlyTheNewestFilesAreRemembered() throws IOException {
        Profile profile = load();
        IntStream.range(0, 15).forEach(i -> new RecentFiles(profile.settings()).add(folder.resolve("f" + i)));
        profile.storeSettings();
        assertThat(load().settings().keys()).hasSize(10);
        assertThat(new RecentFiles(load().settings()).list())
                .startsWith(folder.resolve("f14"))
                .endsWith(folder.resolve("f5"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "\0\0\0", "{\"version\": 1, \"sett", "[]", "{\"version\": 1, \"settings\": {\"a\": null}}"})
    void damagedSettingsArePutAside(String damaged) throws IOException {
        Files.writeString(folder.resolve("settings.json"), damaged);
        assertThat(load().notices()).singleElement().asString().contains("put aside");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.toList())
                    .singleElement()
                    .satisfies(aside -> assertThat(aside).hasContent(damaged));
        }
        assertThat(load().notices()).isEmpty();
    }

    @Test
    void settingsOfANewerVersionAreNeverRewritten() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.json"), "{\"version\": 2}");
        Profile profile = load();
        profile.settings().put("theme", "dark");
        assertThatThrownBy(profile::storeSettings).hasMessageContaining("newer");
        assertThat(file).hasContent("{\"version\": 2}");

        Files.delete(file);
        profile.storeSettings();
        assertThat(load().settings().get("theme", "")).isEqualTo("dark");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void settingsSavedByAnEditorReadTheSame(String charset) throws IOException {
        String text = "{\"version\": 1,\r\n\"settings\": {\"files.folder\": \"Mes études\"}}";
        Files.writeString(folder.resolve("settings.json"), text, Charset.forName(charset));

        assertThat(load().settings().get("files.folder", "")).isEqualTo("Mes études");
    }
}
