package etude.game;

/** Counts move sequences, to compare the rules with other programs'. */
public final class Perft {
    private final Board board;
    private final int[][] moves;

    private Perft(Board board, int depth) {
        this.board = board;
        this.moves = new int[depth + 1][Board.MAX_MOVES];
    }

    /** The number of sequences of exactly {@code depth} moves. The last move is counted, not made. */
    public static long count(Position position, int depth) {
        Board board = position.board();
        return switch (depth) {
            case 0 -> 1;
            case 1 -> board.countMoves();
            default -> new Perft(board, depth).count(depth);
        };
    }

    private long count(int depth) {
        if (board.result() != Board.ONGOING) {
            return 0;
        }
        int[] list = moves[depth];
        int size = board.generate(list);
        long total = 0;
        for (int i = 0; i < size; i++) {
            board.make(list[i]);
            total += depth == 2 ? board.countMoves() : count(depth - 1);
            board.unmake();
        }
        return total;
    }
}
