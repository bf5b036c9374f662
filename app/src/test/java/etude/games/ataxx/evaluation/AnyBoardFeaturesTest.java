package etude.games.ataxx.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Board;
import etude.game.MoveCode;
import etude.game.Position;
import etude.game.RandomGames;
import etude.game.Symmetry;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.rules.Ataxx;
import etude.search.Model;
import etude.search.RankedMove;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnyBoardFeaturesTest {
    private static final Model MODEL =
            Searchable.of(Ataxx.GAME.parse("x1o/3/3 x")).model();

    private static List<Position> positions(int count) {
        Random random = new Random(1);
        return Stream.generate(() -> RandomGames.ataxx(random, 11, random.nextDouble()))
                .filter(position -> !position.isOver())
                .limit(count)
                .toList();
    }

    private static AtaxxSearchBoard board(Position position) {
        return (AtaxxSearchBoard) Searchable.of(position).searchBoard(MODEL);
    }

    private static int[] moves(Board board) {
        int[] moves = new int[board.countMoves()];
        board.generate(moves);
        return moves;
    }

    private static int[] features(SearchBoard board) {
        int[] features = new int[SearchBoard.MAX_FEATURES];
        return Arrays.copyOf(features, board.features(features));
    }

    private static int gainByPlaying(AtaxxBoard board, int move) {
        int lead = board.lead();
        board.make(move);
        int gained = -board.lead() - lead;
        board.unmake();
        return move == MoveCode.PASS ? 0 : gained + 1;
    }

    @Test
    void greedFindsTheMostThatAMoveGains() {
        for (Position position : positions(2000)) {
            AtaxxBoard board = board(position);
            int most = Arrays.stream(moves(board))
                    .map(move -> gainByPlaying(board, move))
                    .max()
                    .orElseThrow();
            assertThat(GreedyPlayout.of(board).gains(1)).as("%s", position).isEqualTo(most);
        }
    }

    @Test
    void greedPlaysAlikeInOneWordAndSquareBySquare() {
        for (Position position : positions(2000)) {
            AtaxxBoard board = board(position);
            GreedyPlayout plain = new WideGreedyPlayout(board);
            assertThat(GreedyPlayout.of(board).gains(6)).as("%s", position).isEqualTo(plain.gains(6));
            int move = moves(board)[board.countMoves() - 1];
            if (move != MoveCode.PASS) {
                assertThat(GreedyPlayout.of(board).gainsAfter(move, 2))
                        .as("%s", position)
                        .isEqualTo(plain.gainsAfter(move, 2));
            }
        }
    }

    @Test
    void theUsualBoardHasTheStripsThatAnyBoardWould() {
        for (Position position : RandomGames.from(Ataxx.GAME.start(), 150, new Random(1))) {
            AtaxxBoard board = board(position);
            int[] plain = new int[48];
            int[] quick = new int[48];
            Strips.of(board.grid()).write(new Patterns(board).rows, new byte[Strips.SCRATCH], 5, plain, 0);
            UsualStrips.write(board.ownLow(), board.foeLow(), 5, quick);
            assertThat(quick).as("%s", position).containsExactlyInAnyOrder(plain);
        }
    }

    @Test
    void foreseesTheHashAfterAMove() {
        for (Position position : positions(200)) {
            AtaxxSearchBoard board = board(position);
            for (int move : moves(board)) {
                long foreseen = board.hashAfter(move);
                board.make(move);
                assertThat(foreseen).as("%s", position).isEqualTo(board.hash());
                board.unmake();
            }
        }
    }

    private static int[] holdings(String position) {
        int[] features = new int[3];
        new TerritoryFeatures(board(Ataxx.GAME.parse(position))).write(0, features, 0);
        return features;
    }

    @Test
    void holdingsTellTheLeadTheSafeLeadAndTheClaimsApart() {
        int[] cornered = holdings("xx3/xx3/5/5/4o x");
        int[] strung = holdings("xxxx1/5/5/5/4o x");
        assertThat(holdings("oo3/oo3/5/5/4x o")).as("with the colours swapped").isEqualTo(cornered);
        assertThat(strung[0]).as("the same lead").isEqualTo(cornered[0]);
        assertThat(cornered[1]).as("one safe piece more").isEqualTo(strung[1] + 1);
        assertThat(holdings("xx3/xx3/2o2/5/5 x")[2])
                .as("no square is Red's alone")
                .isNotEqualTo(cornered[2]);
    }

    /** An exchange is left out: of equal moves it takes the lowest square. */
    private static int[] patterns(Position position) {
        int holdings = AnyBoardFeatures.INPUTS.features() - TerritoryFeatures.FEATURES;
        return Arrays.stream(features(board(position)))
                .filter(feature -> feature < holdings - ExchangeFeatures.FEATURES || feature >= holdings)
                .sorted()
                .toArray();
    }

    @Test
    void rotationsAndReflectionsHaveTheSamePatterns() {
        // The middle strip of an even side has no nearer edge, and is read one way only.
        List<Position> odd = positions(200).stream()
                .filter(position -> position.setup().cells().size() % 2 == 1)
                .toList();
        assertThat(odd).hasSizeGreaterThan(20);
        for (Position position : odd) {
            for (Symmetry symmetry : position.setup().symmetries()) {
                Position turned = position.setup().transformed(symmetry).toPosition(position.rules());
                assertThat(patterns(turned)).as("%s", position).isEqualTo(patterns(position));
            }
        }
    }

    @Test
    void aBoardThatHasMovedSeesWhatANewOneSees() {
        for (Position position : positions(200)) {
            AtaxxSearchBoard board = board(position);
            int[] before = features(board);
            int move = moves(board)[0];
            board.make(move);
            assertThat(features(board)).isEqualTo(features(board(position.play(board.toMove(move)))));
            board.unmake();
            assertThat(features(board)).isEqualTo(before);
        }
    }

    @Test
    void ranksMovesCloselyByTheFeaturesThatAreTrained() {
        int[] ranked = new int[Board.MAX_MOVES];
        int[] features = new int[SearchBoard.MAX_FEATURES];
        for (Position position : positions(200)) {
            AtaxxSearchBoard board = board(position);
            int[] expected = Arrays.stream(moves(board))
                    .map(move -> RankedMove.of(
                            move,
                            Arrays.stream(features, 0, board.closeMoveFeatures(move, features))
                                    .map(MODEL::moveWeight)
                                    .sum()))
                    .toArray();
            int size = board.generateCloselyRanked(ranked, RankedMove.EVERY_MOVE);
            assertThat(size).isEqualTo(expected.length);
            if (size > 1) {
                assertThat(Arrays.copyOf(ranked, size)).containsExactlyInAnyOrder(expected);
            }
        }
    }
}
