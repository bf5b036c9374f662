package etude.cli;

import etude.library.Library;
import etude.workspace.DataFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --library} option. Use it as a {@code @Mixin}. */
final class LibraryOption {
    @Option(
            names = "--library",
            paramLabel = "PATH",
            description = "The library's file. Default: the window's, in the data folder.")
    private @Nullable Path file;

    Library in(Terminal terminal) {
        return new Library(
                file == null ? DataFolder.ofUser().data().resolve(Library.FILE_NAME) : file,
                terminal.modules().formats());
    }
}
