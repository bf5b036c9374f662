package etude.library;

import etude.format.StudyReader;
import etude.format.io.FileErrors;
import etude.format.io.FormatException;
import etude.study.Chapter;
import etude.task.Monitor;
import etude.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** One run of adding games to a library. */
final class Importer {
    /**
     * A transaction rewrites most pages of the visits however few games it adds, so each batch is as large as all before it,
     * as far as memory allows.
     */
    private static final int FIRST_BATCH = 500;

    private static final long MOST_BATCH_BYTES = 64L << 20;

    private final Database database;
    private final GameRows rows;
    private final Monitor monitor;
    private final Consumer<ImportResult> stored;
    private final List<String> warnings = new ArrayList<>();
    private final List<ImportResult.MergedCopy> merged = new ArrayList<>();
    private ImportBatch batch;
    private int added;
    private int known;
    private int others;
    private int unread;

    Importer(Database database, GameRows rows, Monitor monitor, Consumer<ImportResult> stored) {
        this.database = database;
        this.monitor = monitor;
        this.rows = rows;
        this.stored = stored;
        batch = new ImportBatch(rows);
    }

    ImportResult add(List<Chapter> chapters) throws IOException {
        database.requireSound();
        for (int i = 0; i < chapters.size() && !monitor.isCancelled(); i++) {
            monitor.progress(i / (double) chapters.size());
            take(chapters.get(i));
        }
        return store();
    }

    ImportResult addFiles(List<Path> sources) throws IOException {
        database.requireSound();
        List<Path> files = new ArrayList<>();
        sources.forEach(source -> files.addAll(filesIn(source)));
        double total =
                1 + files.stream().mapToLong(file -> file.toFile().length()).sum();
        long done = 0;
        try {
            for (Path file : files) {
                long before = done;
                long size = file.toFile().length();
                StudyReader reader = rows.formats()
                        .reader(share -> monitor.progress((before + share * size) / total), monitor::isCancelled);
                read(file, reader, sources.contains(file));
                done += size;
            }
        } catch (CancellationException cancelled) {
            // What has been read is kept.
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        }
        return store();
    }

    /** The file itself, or all below a folder that are not hidden, in order. */
    private List<Path> filesIn(Path source) {
        if (!Files.isDirectory(source)) {
            return List.of(source);
        }
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(
                    source, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new FileCollector(source, files));
        } catch (IOException failure) {
            warnings.add(FileErrors.describe(failure));
        }
        if (files.isEmpty()) {
            warnings.add(Messages.get("library.fault.emptyFolder", source));
            unread++;
        }
        Collections.sort(files);
        return files;
    }

    private void read(Path file, StudyReader reader, boolean askedFor) {
        if (monitor.isCancelled()) {
            throw new CancellationException();
        }
        try {
            if (isLibrary(file)) {
                throw new FormatException(Messages.get("library.fault.itself", file));
            }
            reader.readEach(file, this::takeUnchecked)
                    .forEach(warning -> warnings.add(Messages.get("files.fault.in", file, warning)));
        } catch (IOException failure) {
            warnings.add(FileErrors.describe(failure));
            unread += askedFor ? 1 : 0;
        }
    }

    private boolean isLibrary(Path file) throws IOException {
        return Files.exists(file) && Files.isSameFile(file, rows.file());
    }

    /** The reader would blame its own file for a checked exception. */
    private void takeUnchecked(Chapter chapter) {
        try {
            take(chapter);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void take(Chapter chapter) throws IOException {
        if (!GameEntry.isGame(chapter)) {
            others++;
            return;
        }
        batch.add(IndexedGame.of(chapter));
        if (batch.size() >= Math.max(FIRST_BATCH, added + merged.size() + known) || batch.bytes() >= MOST_BATCH_BYTES) {
            store();
        }
    }

    private ImportResult store() throws IOException {
        if (batch.size() > 0) {
            ImportBatch.Stored outcome = database.write(batch::store);
            added += outcome.added();
            merged.addAll(outcome.merged());
            known += batch.size() - outcome.added() - outcome.merged().size();
            batch = new ImportBatch(rows);
        }
        ImportResult totals =
                new ImportResult(added, List.copyOf(merged), known, others, List.copyOf(warnings), unread);
        stored.accept(totals);
        return totals;
    }

    private final class FileCollector extends SimpleFileVisitor<Path> {
        private final Path top;
        private final List<Path> files;

        FileCollector(Path top, List<Path> files) {
            this.top = top;
            this.files = files;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return monitor.isCancelled() || isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            if (attributes.isRegularFile() && !isHidden(file) && !isLibrary(file)) {
                files.add(file);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (!(failure instanceof FileSystemLoopException)) {
                warnings.add(FileErrors.describe(failure));
            }
            return FileVisitResult.CONTINUE;
        }

        private boolean isHidden(Path path) {
            return !path.equals(top) && path.toFile().isHidden();
        }
    }
}
