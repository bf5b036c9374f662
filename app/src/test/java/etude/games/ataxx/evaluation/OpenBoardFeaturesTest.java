package etude.games.ataxx.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.RandomGames;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.games.ataxx.rules.Ataxx;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OpenBoardFeaturesTest {
    private static final int BLOCKS = 18;
    private static final int CONTENTS = 729;

    private static List<Position> positions() {
        List<Position> positions = RandomGames.from(Ataxx.GAME.start(), 150, new Random(1));
        positions.removeIf(Position::isOver);
        return positions;
    }

    private static SearchBoard board(Position position) {
        return Searchable.of(position).searchBoard(Searchable.of(position).model());
    }

    /** Square by square: three files and two ranks in base 3, the lower rank as the higher digits. */
    private static List<Integer> blocks(Setup setup) {
        List<Integer> blocks = new ArrayList<>();
        for (int block = 0; block < BLOCKS; block++) {
            int contents = 0;
            for (int digit = 0; digit < 6; digit++) {
                Piece piece = setup.pieces().get(new Cell(block % 3 * 2 + 2 - digit % 3, block / 3 + digit / 3));
                contents = 3 * contents + (piece == null ? 0 : piece.side() == setup.sideToMove() ? 1 : 2);
            }
            blocks.add(block * CONTENTS + contents);
        }
        return blocks;
    }

    @Test
    void theViewsAreTheBlocksOfTheEightImages() {
        for (Position position : positions()) {
            int[] features = new int[SearchBoard.MAX_FEATURES];
            board(position).features(features);
            List<List<Integer>> views = new ArrayList<>();
            for (int view = 0; view < 8; view++) {
                views.add(Arrays.stream(features, view * BLOCKS, (view + 1) * BLOCKS)
                        .boxed()
                        .toList());
            }
            Setup setup = position.setup();
            assertThat(views)
                    .as("%s", position)
                    .containsExactlyInAnyOrderElementsOf(setup.symmetries().stream()
                            .map(symmetry -> blocks(setup.transformed(symmetry)))
                            .toList());
        }
    }

    @Test
    void imagesGetTheSameEstimate() {
        for (Position position : positions()) {
            for (Symmetry symmetry : position.setup().symmetries()) {
                Position image = position.setup().transformed(symmetry).toPosition(position.rules());
                assertThat(board(image).evaluate())
                        .as("%s", position)
                        .isEqualTo(board(position).evaluate());
            }
        }
    }

    @Test
    void onlyTheOpenUsualBoardHasThem() {
        assertThat(Searchable.of(Ataxx.GAME.start()).model().inputs()).isEqualTo(OpenBoardFeatures.INPUTS);
        for (String other : List.of("x5o/7/7/3-3/7/7/o5x x", "x5o/7/7/7/7/o5x x", "x6o/8/8/8/8/8/o6x x")) {
            assertThat(Searchable.of(Ataxx.GAME.parse(other)).modelInputs()).containsExactly(AnyBoardFeatures.INPUTS);
        }
    }
}
