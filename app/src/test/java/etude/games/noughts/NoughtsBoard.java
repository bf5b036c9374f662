package etude.games.noughts;

import etude.game.Cell;
import etude.game.Move;
import etude.search.Hashes;
import etude.search.RankedMove;
import etude.search.SearchBoard;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;

/** Noughts and crosses, as the rules and the solver see it. A move's code is its square, from 0 to 8. */
final class NoughtsBoard implements SearchBoard {
    static final int SQUARES = 9;
    private static final int[] ROWS = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

    final int[] marks;
    private final Deque<Integer> played = new ArrayDeque<>();
    private int side;

    NoughtsBoard(int first, int second, int side) {
        this.marks = new int[] {first, second};
        this.side = side;
    }

    static Cell cell(int square) {
        return new Cell(square % 3, square / 3);
    }

    @Override
    public int side() {
        return side;
    }

    @Override
    public boolean startsTurn() {
        return true;
    }

    @Override
    public int result() {
        for (int player = 0; player < 2; player++) {
            if (hasRow(marks[player])) {
                return player;
            }
        }
        return Integer.bitCount(marks[0] | marks[1]) == SQUARES ? DRAW : ONGOING;
    }

    private static boolean hasRow(int squares) {
        return Arrays.stream(ROWS).anyMatch(row -> (squares & row) == row);
    }

    private IntStream empty() {
        return IntStream.range(0, SQUARES).filter(this::isLegal);
    }

    @Override
    public int generate(int[] moves) {
        int[] squares = empty().toArray();
        System.arraycopy(squares, 0, moves, 0, squares.length);
        return squares.length;
    }

    @Override
    public int countMoves() {
        return result() == ONGOING ? (int) empty().count() : 0;
    }

    @Override
    public void make(int move) {
        played.push(move);
        marks[side] |= 1 << move;
        side ^= 1;
    }

    @Override
    public void unmake() {
        side ^= 1;
        marks[side] ^= 1 << played.pop();
    }

    @Override
    public Move toMove(int move) {
        return new Move(null, cell(move), cell(move).name());
    }

    @Override
    public long hash() {
        return Hashes.combine(Hashes.combine(side + 1, marks[0]), marks[1]);
    }

    @Override
    public boolean isLegal(int move) {
        return move < SQUARES && ((marks[0] | marks[1]) >> move & 1) == 0;
    }

    @Override
    public int evaluate() {
        return 0;
    }

    @Override
    public int generateRanked(int[] ranked, int margin) {
        int size = generate(ranked);
        rank(ranked, size);
        return size;
    }

    @Override
    public int features(int[] features) {
        return 0;
    }

    @Override
    public int stage() {
        return 0;
    }

    @Override
    public int moveFeatures(int move, int[] features) {
        return 0;
    }

    @Override
    public Object keySpace() {
        return Noughts.GAME;
    }

    @Override
    public int keyWords() {
        return 1;
    }

    @Override
    public void writeKey(long[] key, int turns) {
        key[0] = ((long) marks[0] << SQUARES | marks[1]) << 1 | side;
    }

    @Override
    public boolean winsInOne() {
        return empty().anyMatch(square -> hasRow(marks[side] | 1 << square));
    }

    @Override
    public boolean mayWin(int player, int turns) {
        return true;
    }

    @Override
    public int generateDefences(int[] moves) {
        return generate(moves);
    }

    @Override
    public void rank(int[] moves, int size) {
        for (int i = 0; i < size; i++) {
            moves[i] = RankedMove.of(moves[i], 0);
        }
    }
}
