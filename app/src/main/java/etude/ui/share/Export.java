package etude.ui.share;

import etude.format.io.FormatException;
import etude.task.Job;
import etude.task.Monitor;
import java.awt.datatransfer.Transferable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Something that is ready to be exported. Making one costs nothing; its preview, saving and copying are for a worker. */
interface Export {
    /** A suggestion for the file's name, which may be any text. */
    String name();

    /** With their dots. The first is added to a name that has none of them. */
    List<String> endings();

    /** It proves nothing and reads only the beginning. {@code pixels} is the room for all of its boards together. */
    Preview preview(int pixels) throws FormatException;

    void save(Path file, Monitor monitor) throws FormatException;

    /** Empty if it can only be a file. */
    default Optional<Job<Transferable>> forClipboard() {
        return Optional.empty();
    }
}
