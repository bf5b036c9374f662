package etude.library;

import static org.assertj.core.api.Assertions.assertThat;

import etude.ForkedJava;
import etude.study.Chapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;

/** A process that changes a library with so small a cache that the change reaches the file, and dies before it commits. */
final class KilledWriter {
    private KilledWriter() {}

    /** Adds the games of a file; or, given none, upgrades the library. */
    static void run(Path library, Path scratch, String... games) throws IOException, InterruptedException {
        byte[] before = Files.readAllBytes(library);
        ProcessBuilder builder = ForkedJava.of(KilledWriter.class, "-Dorg.sqlite.tmpdir=" + scratch);
        builder.command().add(library.toUri().toString());
        builder.command().addAll(List.of(games));
        Process writer = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            assertThat(writer.inputReader().readLine()).isEqualTo("writing");
        } finally {
            writer.destroyForcibly().waitFor();
        }
        assertThat(Files.readAllBytes(library))
                .as("half a change is in the file")
                .isNotEqualTo(before);
    }

    public static void main(String[] args) throws IOException, SQLException {
        GameRows rows = new GameRows(Path.of(""), SampleGames.FORMATS);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + args[0])) {
            Sql sql = new Sql(connection);
            sql.script("PRAGMA cache_size = 1; BEGIN IMMEDIATE");
            if (args.length == 1) {
                SchemaUpgrade.run(sql, rows);
            } else {
                ImportBatch batch = new ImportBatch(rows);
                for (Chapter game : SampleGames.FORMATS
                        .reader()
                        .read(Path.of(args[1]))
                        .study()
                        .chapters()) {
                    batch.add(IndexedGame.of(game));
                }
                batch.store(sql);
            }
            System.out.println("writing");
            System.exit(System.in.read());
        }
    }
}
