package etude.games.tzaar.ideas;

import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.Sentence;
import java.util.Optional;

/** An idea, and the sentence that applies it to the board on show. */
record Heading(TzaarIdea idea, Sentence lead) {
    /** Of an end in which a side runs out of a type, or else of captures. */
    static Heading ofEnd(Stacks loser, Optional<PieceType> lostType, Side mover) {
        return lostType.map(type -> loser.side() == mover
                        ? new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.scarce(loser, type))
                        : new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(loser, type)))
                .orElseGet(() -> new Heading(TzaarIdeas.OUT_OF_CAPTURES, Leads.captures(loser)));
    }
}
