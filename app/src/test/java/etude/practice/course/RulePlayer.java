package etude.practice.course;

import etude.analysis.selfplay.Player;
import etude.game.Board;
import etude.game.Move;
import etude.game.Position;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A quick player that chooses only among the moves that a rule likes best, unless that misses a win or walks into a loss. */
final class RulePlayer implements Player {
    private static final int CANDIDATES = 6;
    private static final int REPLIES = 3;
    private static final int DEPTH = 4;

    /** A piece of advice, as a number for each move: the higher, the better it is followed. */
    interface Rule {
        Rule NONE = (turn, position, move) -> 0;

        /** The player's own turns are counted from 1. */
        int liking(int turn, Position position, Move move);
    }

    private record Choice(int move, int score) {}

    private final Rule rule;
    private final int[][] ranked = new int[DEPTH + 2][Board.MAX_MOVES];
    private SearchBoard board;
    private int turn;
    long nodes;

    RulePlayer(Rule rule) {
        this.rule = rule;
    }

    @Override
    public void newGame() {
        turn = 0;
    }

    @Override
    public List<Move> choose(Position position) {
        turn += position.startsTurn() ? 1 : 0;
        Searchable game = Searchable.of(position);
        board = game.searchBoard(game.model());
        int size = board.generateRanked(ranked[0], RankedMove.EVERY_MOVE);
        List<Integer> all = IntStream.range(0, size)
                .mapToObj(index -> RankedMove.move(RankedMove.pick(ranked[0], index, size)))
                .toList();
        TreeMap<Integer, List<Integer>> byLiking = all.stream()
                .collect(Collectors.groupingBy(
                        move -> rule.liking(turn, position, board.toMove(move)), TreeMap::new, Collectors.toList()));
        Choice choice = board.winsInOne()
                ? best(all, all.size())
                : best(byLiking.lastEntry().getValue(), CANDIDATES);
        return List.of(board.toMove((choice.score <= -Score.WINNING ? best(all, CANDIDATES) : choice).move));
    }

    private Choice best(List<Integer> moves, int most) {
        Choice best = new Choice(moves.get(0), -Score.INFINITE);
        for (int move : moves.subList(0, Math.min(most, moves.size()))) {
            int score = scoreOf(move, 0, best.score, Score.INFINITE);
            best = score > best.score ? new Choice(move, score) : best;
        }
        return best;
    }

    private int scoreOf(int move, int ply, int alpha, int beta) {
        int side = board.side();
        board.make(move);
        int score = board.side() == side ? search(ply + 1, alpha, beta) : -search(ply + 1, -beta, -alpha);
        board.unmake();
        return score;
    }

    private int search(int ply, int alpha, int beta) {
        nodes++;
        int result = board.result();
        if (result != Board.ONGOING) {
            return result == Board.DRAW ? 0 : (result == board.side() ? 1 : -1) * (Score.WINNING + 2 * DEPTH - ply);
        }
        if (board.winsInOne()) {
            return Score.WINNING + DEPTH - ply;
        }
        if (ply == DEPTH) {
            return board.evaluate();
        }
        int size = board.generateRanked(ranked[ply], 4 * RankedMove.PER_LOGIT);
        int best = -Score.INFINITE;
        for (int index = 0; index < Math.min(size, REPLIES) && best < beta; index++) {
            best = Math.max(
                    best,
                    scoreOf(
                            RankedMove.move(RankedMove.pick(ranked[ply], index, size)),
                            ply,
                            Math.max(alpha, best),
                            beta));
        }
        return best;
    }
}
