package etude.games.ataxx.ideas;

import etude.games.ataxx.rules.Ataxx;
import etude.idea.ComparedLine;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.stream.IntStream;

/** What the moves of one line do, told in the same way for the worse line and the better. */
final class MoveSentences {
    private MoveSentences() {}

    static Sentence name(ComparedLine line) {
        return names(line, 1);
    }

    /** So many turns, such as "d2-f3, g6 and a5". */
    static Sentence names(ComparedLine line, int turns) {
        return Sentence.listing(IntStream.rangeClosed(1, turns)
                .filter(line::hasTurn)
                .mapToObj(turn -> AtaxxMove.of(line, turn).lands()
                        ? Phrase.of(line.turn(turn))
                        : Messages.get("ataxx.evidence.pass"))
                .toList());
    }

    /** The first move, which must land. That of the line that was not played is told second, and says "instead". */
    static Sentence first(ComparedLine line) {
        AtaxxMove move = AtaxxMove.of(line, 1);
        int rival = line.isPlayed() ? 0 : 1;
        return move.isClone()
                ? Sentence.message("ataxx.move.clone", name(line), turned(move), move.turns(), rival)
                : Sentence.message("ataxx.move.jump", name(line), turned(move), move.turns(), rival);
    }

    /** The reply, to follow {@link #first}. */
    static Sentence reply(ComparedLine line) {
        AtaxxMove reply = AtaxxMove.of(line, 2);
        if (!reply.lands()) {
            return line.hasTurn(2) ? Sentence.message("ataxx.reply.passes", side(reply)) : Sentence.NONE;
        }
        int jumps = reply.isJump() ? 1 : 0;
        if (reply.turns() == 0) {
            return Sentence.message("ataxx.reply.quiet", side(reply), target(reply), jumps);
        }
        return reply.turnsForGood()
                ? Sentence.message("ataxx.reply.turnsForGood", side(reply), target(reply), jumps, turned(reply))
                : Sentence.message("ataxx.reply.turns", side(reply), target(reply), jumps, turned(reply));
    }

    /** A later turn, which must land, with the moves that lead to it. */
    static Sentence later(ComparedLine line, int turn) {
        AtaxxMove move = AtaxxMove.of(line, turn);
        return Sentence.message(
                "ataxx.move.later", names(line, turn - 1), side(move), target(move), turned(move), move.turns());
    }

    static String side(AtaxxMove move) {
        return Ataxx.GAME.sideName(move.start().sideToMove());
    }

    static Phrase target(AtaxxMove move) {
        return AtaxxIdea.square(move.target());
    }

    static Phrase turned(AtaxxMove move) {
        return AtaxxIdea.number(move.turned());
    }
}
