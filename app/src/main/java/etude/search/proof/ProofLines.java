package etude.search.proof;

import etude.game.Board;
import etude.game.Move;
import etude.game.MoveCode;
import etude.search.SearchBoard;
import java.util.ArrayList;
import java.util.List;

/** Turns proofs into lines of play. A line stops short if the prover's budget runs out. */
final class ProofLines {
    private ProofLines() {}

    /** Plays out a proven win: the winner as fast, and the loser as slow, as a search of that effort can tell. */
    static List<Move> win(ForcedWinSearch attack, int provenTurns, int effort) {
        SearchBoard board = attack.board();
        List<Move> line = new ArrayList<>();
        int turns = provenTurns;
        while (board.result() == Board.ONGOING && turns >= 0) {
            boolean attacking = attack.isHeroToMove();
            int move = continuation(attack, attacking ? turns : turns - 1, effort, attacking);
            if (move != MoveCode.NONE) {
                line.add(board.toMove(move));
                board.make(move);
                turns -= attacking && board.startsTurn() ? 1 : 0;
            } else if (attacking || attack.gaveUp()) {
                break;
            } else {
                turns--;
            }
        }
        line.forEach(unused -> board.unmake());
        return line;
    }

    /** A move that succeeds for the hero in that many turns, or one that holds out against it for as long; or none. */
    private static int continuation(ForcedWinSearch attack, int turns, int effort, boolean attacking) {
        SearchBoard board = attack.board();
        for (int move : attack.likeliestFirst(Math.max(0, turns))) {
            board.make(move);
            int left = attacking && board.startsTurn() ? turns - 1 : turns;
            boolean success = left >= 0 && attack.succeeds(left, effort);
            board.unmake();
            if (attack.gaveUp()) {
                break;
            }
            if (success == attacking) {
                return move;
            }
        }
        return MoveCode.NONE;
    }
}
