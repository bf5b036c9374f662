package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Position;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;

/** The sentences about the board on show that themes and arguments share. */
final class Leads {
    private Leads() {}

    static Sentence attacked(Stacks own, Cell point) {
        return Sentence.message("tzaar.lead.attacked", own.stackOn(point), TzaarWords.points(own.attackersOf(point)));
    }

    static Sentence canBeWon(Stacks prey, Cell point, boolean atOnce) {
        int left = prey.count(PieceType.of(prey.at(point)));
        return atOnce
                ? Sentence.message("tzaar.lead.canBeTaken", prey.stackOn(point), left)
                : Sentence.message("tzaar.lead.canBeHunted", prey.stackOn(point), left);
    }

    static Sentence outgrown(Stacks prey, Cell point) {
        return Sentence.message(
                "tzaar.lead.outgrown", prey.stackOn(point), prey.enemy().name());
    }

    static Sentence secondHunter(Stacks prey, Cell point) {
        return Sentence.message("tzaar.lead.secondHunter", prey.stackOn(point));
    }

    static Sentence twoCapturesAway(Capture capture) {
        return Sentence.message(
                "tzaar.lead.twoCapturesAway",
                TzaarWords.stackOn(capture.turn().start(), capture.slide().to()),
                TzaarWords.point(capture.attacker()));
    }

    static Sentence blocked(Position position, Slide opener, Slide capture) {
        return Sentence.message(
                "tzaar.lead.blocked",
                TzaarWords.point(opener.from()),
                TzaarWords.point(capture.from()),
                TzaarWords.stackOn(position, capture.to()));
    }

    static Sentence screened(Sentence hunter, Cell prey, Cell screen) {
        return Sentence.message("tzaar.lead.screened", hunter, TzaarWords.point(prey), TzaarWords.point(screen));
    }

    static Sentence decoy(Stacks forced, Cell point) {
        return Sentence.message("tzaar.lead.decoy", forced.name(), forced.stackOn(point));
    }

    static Sentence canBuild(Stacks own) {
        return Sentence.message(
                "tzaar.lead.canBuild",
                own.name(),
                own.where(stack -> stack.height() > 1).size());
    }

    static Sentence race(Stacks own) {
        Stacks enemy = own.enemy();
        return own.tallest() == enemy.tallest()
                ? Sentence.message("tzaar.lead.raceLevel", own.tallest(), height(own))
                : Sentence.message("tzaar.lead.race", own.name(), height(own), enemy.name(), height(enemy));
    }

    private static Phrase height(Stacks stacks) {
        return Phrase.of(String.valueOf(stacks.tallest()), stacks.tallest() > 1 ? stacks.towers() : List.of());
    }

    static Sentence shutIn(Stacks stacks, Cell tower) {
        List<Cell> targets = stacks.targetsOf(tower);
        return targets.isEmpty()
                ? Sentence.message("tzaar.lead.noTarget", stacks.stackOn(tower))
                : Sentence.message("tzaar.lead.fewTargets", stacks.stackOn(tower), TzaarWords.points(targets));
    }

    static Sentence captures(Stacks stacks) {
        List<Cell> attackers = stacks.where(stack -> true).stream()
                .filter(point -> !stacks.targetsOf(point).isEmpty())
                .toList();
        return stacks.captures() <= Stacks.FEW_CAPTURES
                ? Sentence.message(
                        "tzaar.lead.fewCaptures",
                        stacks.name(),
                        Phrase.of(TzaarWords.captures(stacks.captures()), attackers))
                : Sentence.message("tzaar.lead.dwindlingCaptures", stacks.name());
    }

    /** Of the player's own type. */
    static Sentence scarce(Stacks own, PieceType type) {
        if (own.count(type) > Ledger.COUNTED) {
            return Sentence.message("tzaar.lead.plentyInDanger", own.name(), TzaarWords.topsOnBoard(own, type));
        }
        return own.tallest(type) == 1 && own.count(type) > 1
                ? Sentence.message("tzaar.lead.allSingle", own.name(), TzaarWords.topsOnBoard(own, type))
                : Sentence.message("tzaar.lead.scarce", own.name(), TzaarWords.topsOnBoard(own, type), own.count(type));
    }

    static Sentence oneAttacked(Stacks own, Cell point) {
        return Sentence.message(
                "tzaar.lead.oneAttacked",
                own.name(),
                TzaarWords.topsOnBoard(own, PieceType.of(own.at(point))),
                TzaarWords.point(point));
    }

    static Sentence lastThreatened(Stacks own, PieceType type) {
        return Sentence.message(
                "tzaar.lead.lastThreatened",
                own.enemy().name(),
                own.name(),
                TzaarWords.type(own, type),
                TzaarWords.points(own.topped(type)));
    }

    /** Of the enemy's type. */
    static Sentence hunted(Stacks hunted, PieceType type) {
        Phrase name = TzaarWords.type(hunted, type);
        int count = hunted.count(type);
        return hunted.tallest(type) == 1
                ? Sentence.message("tzaar.lead.huntedSingles", hunted.name(), name, count, Sentence.number(count))
                : Sentence.message("tzaar.lead.hunted", hunted.name(), name, count, Sentence.number(count));
    }

    static Sentence twoWeak(Stacks stacks, PieceType one, PieceType other) {
        return Sentence.message(
                "tzaar.lead.twoWeak",
                stacks.name(),
                TzaarWords.topsOnBoard(stacks, one),
                TzaarWords.topsOnBoard(stacks, other));
    }
}
