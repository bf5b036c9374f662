package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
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

    /**
     * Of a stack that the reply threatens.
     *
     * @param prey like {@code hunter}, where it stands after the line's first turn
     */
    static Heading ofHunter(ComparedLine line, Cell prey, Cell hunter) {
        Line reply = line.turn(2);
        Stacks enemy = Stacks.of(line.after(0), reply.mover());
        Sentence name = enemy.stackOn(hunter);
        Optional<Slide> opener = Slide.allIn(reply).stream()
                .filter(slide -> slide.clears(hunter, prey)
                        && StackPaths.follow(reply, hunter).equals(Optional.of(hunter)))
                .findFirst();
        if (opener.isPresent()) {
            return new Heading(
                    TzaarIdeas.OPENING_A_LINE,
                    Leads.screened(name, prey, opener.get().from()));
        }
        boolean grows = StackPaths.stacking(reply)
                .filter(built -> StackPaths.parts(reply, built.to()).contains(hunter))
                .isPresent();
        return !grows
                        || enemy.at(hunter).height()
                                > Stacks.of(line.after(1), reply.mover())
                                        .at(prey)
                                        .height()
                ? new Heading(TzaarIdeas.STACK_IN_REACH, Sentence.message("tzaar.lead.hunter", name))
                : new Heading(TzaarIdeas.HEIGHT_RACE, Sentence.message("tzaar.lead.growingHunter", name));
    }
}
