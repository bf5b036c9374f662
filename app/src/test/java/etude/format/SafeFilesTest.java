package etude.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import etude.format.io.SafeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SafeFilesTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeOldFile() throws IOException {
        file = Files.writeString(folder.resolve("study.json"), "old");
    }

    @Test
    void aFullDiskLeavesTheOldFileAndNothingElse() {
        assertThatThrownBy(() -> SafeFiles.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage("Could not save " + file + ": No space left on device. The file is as it was.");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("study.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAndPermissionsAreKept() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling"), Path.of("fresh"));

        SafeFiles.write(link, "new");
        SafeFiles.write(dangling, "first");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
        assertThat(dangling).isSymbolicLink();
        assertThat(folder.resolve("fresh")).hasContent("first");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));

        assertThatThrownBy(() -> SafeFiles.write(file, "new")).hasMessageContaining("it is read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFolderIsReported() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-xr-xr-x"));
        assumeFalse(Files.isWritable(folder), "an administrator may write anywhere");

        assertThatThrownBy(() -> SafeFiles.write(file, "new")).hasMessageContaining("permission is denied");
        assertThat(file).hasContent("old");
    }

    @Test
    void aTargetThatCannotBeAFileIsReported() {
        assertThatThrownBy(() -> SafeFiles.write(folder, "new")).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> SafeFiles.write(folder.resolve("a/b"), "new"))
                .hasMessageContaining("there is no folder");
    }

    @Test
    void onlyOldDraftsAreTidiedAway() throws IOException {
        Path abandoned =
                Files.setLastModifiedTime(Files.createFile(folder.resolve(".etude-1.saving")), FileTime.fromMillis(0));
        Path inUse = Files.createFile(folder.resolve(".etude-2.saving"));

        SafeFiles.write(file, "new");

        assertThat(abandoned).doesNotExist();
        assertThat(inUse).exists();
    }
}
