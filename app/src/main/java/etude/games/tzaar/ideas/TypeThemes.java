package etude.games.tzaar.ideas;

import etude.games.tzaar.board.PieceType;
import etude.idea.Sentence;
import java.util.Optional;

/** The themes about types. Each gives its lead, if a solution shows it. */
final class TypeThemes {
    private TypeThemes() {}

    /** Short of a win, the key stops a threat to take the last of a type, or stacks a weak type. */
    static Optional<Sentence> typeToSafety(Solution solution) {
        Stacks hero = solution.hero();
        if (solution.line().endsInWin()
                || !solution.heroAfterKey().threatenedTypes().isEmpty()) {
            return Optional.empty();
        }
        return hero.threatenedTypes().stream()
                .findFirst()
                .or(() -> StackPaths.stacking(solution.key())
                        .map(built -> PieceType.of(built.stack()))
                        .filter(hero::isWeak))
                .filter(type -> !hero.isOneAttackedStack(type))
                .map(type -> Leads.scarce(hero, type));
    }

    /** To save a stack that the key attacks, the reply covers one of the type that then falls. */
    static Optional<Sentence> coveringAType(Solution solution) {
        Stacks enemy = solution.enemy();
        return StackPaths.stacking(solution.turn(2))
                .map(cover -> PieceType.of(cover.target()))
                .filter(type -> solution.fallenType().equals(Optional.of(type)))
                .filter(type ->
                        !solution.heroAfterKey().enemy().threatenedTypes().isEmpty())
                .map(type -> Sentence.message(
                        "tzaar.lead.forcedToCover", enemy.name(), TzaarWords.topsOnBoard(enemy, type)));
    }

    /** The key threatens one type, and the game is won on another. */
    static Optional<Sentence> twoWeakTypes(Solution solution) {
        return solution.fallenType()
                .flatMap(fallen ->
                        otherThreatened(solution).map(other -> Leads.twoWeak(solution.enemy(), fallen, other)));
    }

    /** A type that the key threatens to take the last of, though the game is won on another. */
    static Optional<PieceType> otherThreatened(Solution win) {
        return win.fallenType()
                .filter(fallen -> !win.key().end().isOver())
                .flatMap(fallen -> win.heroAfterKey().enemy().threatenedTypes().stream()
                        .filter(type -> type != fallen)
                        .findFirst());
    }

    /** The key takes one of the type head on, or the line pursues a lone piece, or one type over several turns. */
    static Optional<Sentence> huntedType(Solution solution) {
        Stacks enemy = solution.enemy();
        Optional<PieceType> pursued = solution.fallenType()
                .filter(type -> solution.line().turns().size() > 3
                        || (!solution.key().end().isOver()
                                && (enemy.count(type) == 1
                                        ? enemy.tallest(type) == 1
                                        : StackPaths.stacking(solution.key()).isEmpty())));
        return Capture.allIn(solution.key())
                .filter(capture -> capture.route() == Capture.Route.DIRECT
                        && solution.matters(capture.slide())
                        && (solution.fallenType().isPresent() || enemy.isWeak(capture.type())))
                .findFirst()
                .map(Capture::type)
                .or(() -> pursued)
                .map(type -> Leads.hunted(enemy, type));
    }
}
