package etude.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import etude.text.Messages;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file beside its target, syncs it and renames it, so that the target is always the old file or the new. */
public final class SafeFiles {
    private static final String TEMPORARY_PREFIX = ".etude-";
    private static final String TEMPORARY_SUFFIX = ".saving";
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);
    private static final int MAX_LINKS = 40;

    /** What goes into a file. It must not close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private SafeFiles() {}

    /** Writes text as UTF-8. */
    public static void write(Path target, String text) throws FormatException {
        write(target, out -> out.write(text.getBytes(UTF_8)));
    }

    /**
     * Replaces or creates a file in an existing folder. A symbolic link is written through, and permissions are kept.
     *
     * @throws FormatException if the file is as it was before, saying why
     */
    public static void write(Path target, Content content) throws FormatException {
        try {
            replace(followLinks(target.toAbsolutePath()), content);
        } catch (IOException error) {
            String cause = FileErrors.cause(error);
            throw new FormatException(
                    Files.isRegularFile(target)
                            ? Messages.get("files.fault.notReplaced", target, cause)
                            : Messages.get("files.fault.notSaved", target, cause),
                    error);
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new IOException(
                    Files.isDirectory(file)
                            ? Messages.get("files.fault.folder")
                            : Messages.get("files.fault.notOrdinary"));
        }
        if (exists && isReadOnly(file)) {
            throw new IOException(Messages.get("files.fault.readOnly"));
        }
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            throw new IOException(Messages.get("files.fault.noFolder", folder));
        }
        long unique = ThreadLocalRandom.current().nextLong();
        Path temporary = folder.resolve(TEMPORARY_PREFIX + Long.toHexString(unique) + TEMPORARY_SUFFIX);
        try {
            try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
                if (exists) {
                    copyAccess(file, temporary);
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(temporary, file, ATOMIC_MOVE);
        } finally {
            if (Files.exists(temporary)) {
                Files.delete(temporary);
            }
        }
        sync(folder);
        removeAbandonedFiles(folder);
    }

    /** A rename would get past this protection, as would an administrator. */
    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || (view != null
                        && !PosixFilePermissions.toString(view.readAttributes().permissions())
                                .contains("w"));
    }

    /** Unlike {@link Path#toRealPath}, also follows a link whose target does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path file = path;
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MAX_LINKS) {
                throw new IOException(Messages.get("files.fault.linkCircle"));
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException ignored) {
            // Only an administrator may give a file away, and a memory stick has no permissions to set.
        }
    }

    /** Makes the rename itself survive a power cut. */
    private static void sync(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        } catch (IOException ignored) {
            // Windows cannot open a folder, and the file is saved all the same.
        }
    }

    /** A process that is killed while it saves leaves its temporary file behind. */
    private static void removeAbandonedFiles(Path folder) {
        Instant cutOff = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> temporaries =
                Files.newDirectoryStream(folder, TEMPORARY_PREFIX + "*" + TEMPORARY_SUFFIX)) {
            for (Path temporary : temporaries) {
                if (Files.getLastModifiedTime(temporary).toInstant().isBefore(cutOff)) {
                    Files.delete(temporary);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // Tidying up is no part of the save, which has succeeded.
        }
    }
}
