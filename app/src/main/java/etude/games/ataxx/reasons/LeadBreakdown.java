package etude.games.ataxx.reasons;

import static etude.games.ataxx.reasons.AtaxxWording.isJump;
import static etude.games.ataxx.reasons.AtaxxWording.move;

import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a difference in the lead after so many turns comes from: one side's clones, or the pieces that it turns. */
record LeadBreakdown(Comparison lines, int turns) {
    private record Item(Side side, boolean clones) {}

    /** The item that makes most of the difference, as it stands in one line: "Blue turns nine on d7 and c4". */
    Sentence decisiveItem(ComparedLine course) {
        Item item = decisive();
        String name = lines.name(item.side);
        int amount = amount(item, course);
        String only = course.equals(lines.worseFor(item.side)) ? "only " : "";
        if (item.clones) {
            return Sentence.of(
                    "{} {}", name, amount == 0 ? "never clones" : "clones " + only + (amount == 1 ? "once" : "twice"));
        }
        List<Phrase> squares = turnsOf(item.side, course)
                .filter(turn -> !SideStatistics.turnedBy(course.turn(turn)).isEmpty())
                .mapToObj(turn -> AtaxxWording.square(move(course, turn).to()))
                .distinct()
                .toList();
        return amount == 0
                ? Sentence.of("{} turns nothing", name)
                : Sentence.of("{} turns {}{} on {}", name, only, Sentence.number(amount), Sentence.listing(squares));
    }

    Side decisiveSide() {
        return decisive().side;
    }

    private Item decisive() {
        return Stream.of(lines.opponent(), lines.mover())
                .flatMap(side -> Stream.of(new Item(side, false), new Item(side, true)))
                .max(Comparator.comparingInt(this::difference))
                .orElseThrow();
    }

    /** A turned piece changes the lead by two, and a clone by one. */
    private int difference(Item item) {
        int more = amount(item, lines.worseFor(item.side.opponent())) - amount(item, lines.worseFor(item.side));
        return item.clones ? more : 2 * more;
    }

    private int amount(Item item, ComparedLine course) {
        return turnsOf(item.side, course)
                .map(turn -> item.clones
                        ? (isJump(course, turn) || move(course, turn).isPass() ? 0 : 1)
                        : SideStatistics.turnedBy(course.turn(turn)).size())
                .sum();
    }

    private IntStream turnsOf(Side side, ComparedLine course) {
        return IntStream.rangeClosed(1, turns)
                .filter(turn -> course.hasTurn(turn) && course.turn(turn).mover() == side);
    }
}
