package etude.search;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Board;
import etude.game.MoveCode;
import etude.game.Position;
import etude.game.RandomGames;
import etude.game.Symmetry;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds each game's shortcuts against its plain rules. */
class SearchBoardTest {
    private static SearchBoard board(Position position) {
        Searchable game = Searchable.of(position);
        return game.searchBoard(game.model());
    }

    private static int[] moves(Board board) {
        int[] moves = new int[board.countMoves()];
        board.generate(moves);
        return moves;
    }

    private static List<Position> variedPositions() {
        Random random = new Random(1);
        List<Position> positions = new ArrayList<>(SmallPositions.tzaar(40, 40));
        positions.addAll(RandomGames.from(TzaarSetup.tournament().toPosition(Set.of()), 70, random));
        IntStream.range(0, 80).forEach(unused -> positions.add(RandomGames.ataxx(random, 11, random.nextDouble())));
        positions.removeIf(Position::isOver);
        return positions;
    }

    @Test
    void knowsExactlyWhenATurnWins() {
        List<Position> positions = new ArrayList<>(SmallPositions.tzaar(6000, 20));
        positions.addAll(SmallPositions.ataxx(500));
        String noWhiteTzaar = "ttttT/TrrrRT/TRzzTRT/TRTtTTRT/TRTTtzrt/trztTzrt/trzTTrt/trRRRt/";
        for (String ending : List.of(".TTTT b", "..TTT w", "..TTT b", "t.TTT w")) {
            positions.add(Tzaar.GAME.parse(noWhiteTzaar + ending + " place"));
            positions.add(Tzaar.GAME.parse(noWhiteTzaar.replace('R', 'T').replace("Trrr", "Zrrr") + ending + " place"));
        }
        for (Position position : positions) {
            SearchBoard board = board(position);
            assertThat(board.winsInOne())
                    .as("%s", position)
                    .isEqualTo(NaiveProver.succeeds(board, board.side(), 1, false));
        }
    }

    @Test
    void leavesOutOnlyDefencesThatLoseAtOnce() {
        int leftOut = 0;
        for (Position position : SmallPositions.tzaar(3000, 18)) {
            SearchBoard board = board(position);
            int[] defences = new int[Board.MAX_MOVES];
            int size = board.generateDefences(defences);
            int attacker = board.side() ^ 1;
            for (int move : moves(board)) {
                if (Arrays.stream(defences, 0, size).noneMatch(kept -> kept == move)) {
                    leftOut++;
                    board.make(move);
                    assertThat(NaiveProver.succeeds(board, attacker, 1, false))
                            .as("%s", position)
                            .isTrue();
                    board.unmake();
                }
            }
        }
        assertThat(leftOut).isGreaterThan(1000);
    }

    @Test
    void acceptsJustTheLegalCodes() {
        for (Position position : variedPositions()) {
            SearchBoard board = board(position);
            assertThat(IntStream.range(0, MoveCode.LIMIT).filter(board::isLegal).toArray())
                    .as("%s", position)
                    .isEqualTo(Arrays.stream(moves(board)).sorted().toArray());
        }
    }

    @Test
    void ranksMovesByTheFeaturesThatAreTrainedOncePlayHasBegun() {
        int[] ranked = new int[Board.MAX_MOVES];
        int[] features = new int[SearchBoard.MAX_FEATURES];
        for (Position position : variedPositions()) {
            SearchBoard board = board(position);
            if (board.isLayingOut()) {
                continue;
            }
            Model model = Searchable.of(position).model();
            int[] expected = Arrays.stream(moves(board))
                    .map(move -> RankedMove.of(
                            move,
                            Arrays.stream(features, 0, board.moveFeatures(move, features))
                                    .map(model::moveWeight)
                                    .sum()))
                    .sorted()
                    .toArray();
            int size = board.generateRanked(ranked, RankedMove.EVERY_MOVE);
            assertThat(Arrays.stream(ranked, 0, size).sorted().toArray()).isEqualTo(expected);
        }
    }

    @Test
    void judgesTzaarsRotationsAndReflectionsAlike() {
        List<Position> positions = variedPositions();
        positions.removeIf(position -> position.setup() instanceof AtaxxSetup);
        for (Position position : positions) {
            for (Symmetry symmetry : position.setup().symmetries()) {
                Position turned = position.setup().transformed(symmetry).toPosition(position.rules());
                assertThat(board(turned).evaluate())
                        .as("%s", position)
                        .isEqualTo(board(position).evaluate());
            }
        }
    }

    @Test
    void anEvenPositionIsNotAFlatOne() {
        for (Position start : List.of(Ataxx.GAME.start(), Tzaar.GAME.start())) {
            List<Position> opening = RandomGames.from(start, 10, new Random(1));
            assertThat(opening.stream()
                            .map(position -> board(position).evaluate() / 10)
                            .distinct())
                    .hasSizeGreaterThan(4);
        }
    }

    @Test
    void aKeyStandsForOnePosition() {
        for (Position start : SmallPositions.tzaar(6, 10)) {
            collectKeys(start, board(start), 4, new HashMap<>());
        }
    }

    private static void collectKeys(Position position, SearchBoard board, int depth, Map<String, Position> seen) {
        long[] key = new long[board.keyWords()];
        board.writeKey(key, 1);
        assertThat(seen.computeIfAbsent(Arrays.toString(key), unused -> position))
                .isEqualTo(position);
        for (int move : depth == 0 || position.isOver() ? new int[0] : moves(board)) {
            board.make(move);
            collectKeys(position.play(board.toMove(move)), board, depth - 1, seen);
            board.unmake();
        }
    }
}
