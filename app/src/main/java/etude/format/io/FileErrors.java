package etude.format.io;

import etude.text.Messages;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts the JDK's file exceptions, whose message is often just a path, into words. */
public final class FileErrors {
    private FileErrors() {}

    /** The file, if the exception knows it, and the cause. */
    public static String describe(IOException error) {
        return error instanceof FileSystemException failure && failure.getFile() != null
                ? Messages.get("files.fault.in", failure.getFile(), cause(error))
                : cause(error);
    }

    public static String cause(IOException error) {
        if (error instanceof NoSuchFileException) {
            return Messages.get("files.fault.missing");
        }
        if (error instanceof AccessDeniedException) {
            return Messages.get("files.fault.denied");
        }
        if (error instanceof FileAlreadyExistsException) {
            return Messages.get("files.fault.inTheWay");
        }
        String reason = error instanceof FileSystemException failure ? failure.getReason() : error.getMessage();
        return Objects.requireNonNullElse(reason, error.getClass().getSimpleName());
    }
}
