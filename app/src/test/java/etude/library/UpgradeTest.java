package etude.library;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.review.Review;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two files were written by the release with schema 1: seven games, of which Ann's four are reviewed; and none. */
class UpgradeTest {
    @TempDir
    Path folder;

    private Path copyOf(String name) throws IOException {
        Path file = folder.resolve(name);
        try (InputStream in = UpgradeTest.class.getResourceAsStream(name)) {
            Files.copy(in, file);
        }
        return file;
    }

    @Test
    void theGamesAndTheirReviewsAreThere() throws IOException {
        Library library = new Library(copyOf("version-1.sqlite"), SampleGames.FORMATS);
        List<GameEntry> games = library.entries(GameFilter.NONE);
        assertThat(games).extracting(GameEntry::moves).containsExactly(5, 4, 3, 2, 4, 2, 1);
        assertThat(library.chapters(games).stream().flatMap(game -> Review.storedIn(game).stream()))
                .hasSize(4);
    }
}
