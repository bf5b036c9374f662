package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a stack does in a line after the first turn.
 *
 * @param point where that turn leaves it
 */
record StackRole(Ledger ledger, ComparedLine line, Cell point) {
    private static final double PER_TARGET = 0.4;

    /** More points than this are a list that nobody reads. */
    private static final int MOST_NAMED = 4;

    /** A stack may take four turns to reach its prey. */
    static final int FOLLOWED = 7;

    /** Of the mover's stacks that a line's turn leaves otherwise than the other line's does, or places with other targets. */
    static List<StackRole> allIn(Ledger ledger, ComparedLine line) {
        Comparison comparison = ledger.comparison();
        Stacks own = Stacks.of(line.after(1), comparison.mover());
        Stacks other = Stacks.of(comparison.otherThan(line).after(1), own.side());
        return own.where(stack -> stack.height() > 1).stream()
                .map(point -> new StackRole(ledger, line, point))
                .filter(role -> role.isOnlyHere()
                        || (role.placing() > 0 && !role.targets().equals(other.targetsOf(role.point))))
                .toList();
    }

    Stacks own() {
        return Stacks.of(line.after(1), ledger.comparison().mover());
    }

    Piece stack() {
        return own().at(point);
    }

    List<Cell> targets() {
        return own().targetsOf(point);
    }

    /** To attack what the other turn simply takes is no merit. */
    List<Cell> ownTargets() {
        Line other = ledger.comparison().otherThan(line).turn(1);
        return targets().stream()
                .filter(target -> !StackPaths.isTaken(other, target))
                .toList();
    }

    /** The stacks of the board on show that it is made of. */
    Set<Cell> parts() {
        return StackPaths.parts(line.turn(1), point);
    }

    boolean isBuilt() {
        return parts().size() > 1;
    }

    /** Whether the other turn leaves no such stack on its point. */
    boolean isOnlyHere() {
        return !stack().equals(
                        ((TzaarPosition) ledger.comparison().otherThan(line).after(1)).pieceAt(point));
    }

    /** Where its tallest part stands on the board on show. */
    Cell origin() {
        return StackPaths.mainPart(line.turn(1), point);
    }

    boolean wasAStack() {
        return Stacks.of(line.after(0), own().side()).at(origin()).height() > 1;
    }

    /** After the first turn, and up to that one. */
    List<Fall> captures(int turns) {
        Set<Cell> parts = parts();
        return Fall.allIn(line, turns).stream()
                .filter(fall -> fall.number() > 1
                        && fall.loser() != own().side()
                        && fall.takerParts().containsAll(parts))
                .toList();
    }

    /** Whether it is lost by the end of that turn. */
    boolean isTakenBy(int turn) {
        return StackPaths.followCovered(line.stretch(2, turn), point).isEmpty();
    }

    /** Whether its line loses it, however late, without a stack in return. */
    boolean isLost() {
        return isTakenBy(Integer.MAX_VALUE) && !takesAStack();
    }

    boolean takesAStack() {
        return StackPaths.takesAStack(line.stretch(2, Integer.MAX_VALUE), point);
    }

    /** To the end of the line. */
    List<Slide> allCaptures() {
        return StackPaths.captures(line.stretch(2, Integer.MAX_VALUE), point);
    }

    /** Its targets, but for those that the other turn attacks from the same point or takes. */
    List<Cell> newTargets() {
        return ownTargets().stream().filter(target -> !isAttackedAnyway(target)).toList();
    }

    /** Higher the more it attacks, and the more it goes on to take. */
    double score() {
        return PER_TARGET * (targets().size() + 2 * weakTargets().size())
                + captures(LineSearch.TURNS).stream()
                        .mapToDouble(fall -> 1 + (ledger.isOnlyHere(fall) ? ledger.worth(fall) / 2 : 0))
                        .sum();
    }

    /** A stack that it wins outright, where the other line wins none as tall. */
    Optional<Fall> prize() {
        return captures(FOLLOWED).stream()
                .filter(fall ->
                        fall.capture().takesStack() && !ledger.isEverMatched(fall) && !isTakenBy(fall.number() + 1))
                .filter(fall -> !StackPaths.takesAStack(line.stretch(2, fall.number()), fall.victimAfter(1)))
                .max(Comparator.comparingDouble(Fall::worth));
    }

    /** Its targets of the enemy's weakest type, if that is in any danger. */
    List<Cell> weakTargets() {
        Stacks enemy = own().enemy();
        return enemy.danger(enemy.weakest()) > 1
                ? newTargets().stream()
                        .filter(enemy.topped(enemy.weakest())::contains)
                        .toList()
                : List.of();
    }

    /** The best that can be said of it: the weak type that it attacks, or else the lower stacks; and a stack that it wins. */
    Claim achievement() {
        List<Cell> lower = newTargets().stream()
                .filter(target -> own().at(target).height() < stack().height())
                .limit(MOST_NAMED)
                .toList();
        return (weakTargets().isEmpty() ? lower.isEmpty() ? placed() : attacking(lower) : hunting())
                .then(prize().isPresent() ? takings() : Sentence.NONE);
    }

    Claim attacking(List<Cell> targets) {
        return turn -> Sentence.message(
                "tzaar.role.attacks", turn, placing(), name(), TzaarWords.point(point), TzaarWords.points(targets));
    }

    /** Why the enemy cannot take it, unless the line does. */
    Sentence safety() {
        if (isTakenBy(LineSearch.TURNS) || Prevention.leavesInDanger(ledger.comparison(), point)) {
            return Sentence.NONE;
        }
        Stacks enemy = Stacks.of(line.after(2), own().enemy().side());
        return enemy.tallest() < stack().height()
                ? Sentence.message("tzaar.role.tooTall", enemy.name())
                : Sentence.message("tzaar.role.safe");
    }

    /** Whether the other turn leaves a stack on the same point, which attacks that too. */
    private boolean isAttackedAnyway(Cell target) {
        Stacks other = Stacks.of(ledger.comparison().otherThan(line).after(1), own().side());
        return other.holdsAStack(point) && other.targetsOf(point).contains(target);
    }

    /** That it takes the last of a type. */
    Claim finishing(Fall last) {
        if (weakTargets().contains(last.victimAfter(1))) {
            return hunting().then(Sentence.message("tzaar.role.catches"));
        }
        return turn -> Sentence.message(
                        "tzaar.role.finishes",
                        turn,
                        placing(),
                        name(),
                        TzaarWords.point(point),
                        last.capture().type().index(),
                        last.capture().moves())
                .then(tallEnough(last));
    }

    /** Where the last of a type tops a stack that the new one is tall enough for. */
    private Sentence tallEnough(Fall last) {
        int height = last.capture().target().height();
        return height > 1 && stack().height() >= height && isBuilt()
                ? Sentence.message("tzaar.role.tallEnough", height)
                : Sentence.NONE;
    }

    /** Which of the enemy's weakest type it attacks. */
    Claim hunting() {
        Stacks enemy = own().enemy();
        List<Cell> weak = weakTargets();
        PieceType type = enemy.weakest();
        if (enemy.count(type) == 1 && !weak.isEmpty()) {
            return turn -> Sentence.message(
                    "tzaar.role.huntsLast",
                    turn,
                    placing(),
                    name(),
                    TzaarWords.point(point),
                    TzaarWords.points(weak),
                    enemy.name(),
                    type.index());
        }
        return turn -> weak.isEmpty()
                ? Sentence.message(
                        "tzaar.role.huntsNone",
                        turn,
                        placing(),
                        name(),
                        TzaarWords.point(point),
                        enemy.name(),
                        type.index())
                : Sentence.message(
                        "tzaar.role.hunts",
                        turn,
                        placing(),
                        name(),
                        TzaarWords.point(point),
                        TzaarWords.points(weak),
                        Sentence.number(weak.size()),
                        enemy.name(),
                        TzaarWords.tops(enemy, type),
                        enemy.count(type) - weak.size());
    }

    Claim manyTargets() {
        return turn -> Sentence.message(
                "tzaar.role.manyTargets",
                turn,
                placing(),
                name(),
                TzaarWords.point(point),
                TzaarWords.points(targets()));
    }

    /** What it goes on to take, if anything. */
    Sentence takings() {
        return prize().map(Fall::takenLater)
                .or(() -> Optional.of(captures(FOLLOWED))
                        .filter(taken -> !taken.isEmpty())
                        .map(taken -> Sentence.message("tzaar.role.thenTakes", victims(taken))))
                .orElse(Sentence.NONE);
    }

    /** How its line loses it, if it does. */
    Sentence loss() {
        Set<Cell> parts = parts();
        return Fall.allIn(line, FOLLOWED + 1).stream()
                .filter(fall -> isLost()
                        && fall.loser() == own().side()
                        && fall.victimParts().containsAll(parts))
                .findFirst()
                .map(fall ->
                        Sentence.message("tzaar.role.lostTo", fall.capture().moves()))
                .orElse(Sentence.NONE);
    }

    static Sentence victims(List<Fall> falls) {
        return Sentence.listing(
                falls.stream().limit(MOST_NAMED).map(Fall::victimOnShow).toList());
    }

    Claim taking(List<Fall> falls) {
        return turn ->
                Sentence.message("tzaar.role.takes", turn, placing(), name(), TzaarWords.point(point), victims(falls));
    }

    Claim fewTargets() {
        List<Cell> targets = targets();
        return turn -> Sentence.message(
                "tzaar.role.fewTargets",
                turn,
                placing(),
                name(),
                TzaarWords.point(point),
                TzaarWords.targets(targets),
                targets.size());
    }

    Claim placed() {
        return turn -> Sentence.message("tzaar.loss.placed", turn, placing(), name(), TzaarWords.point(point));
    }

    private int placing() {
        return StackPaths.placing(line.turn(1), point);
    }

    private Sentence name() {
        return TzaarWords.placed(line.turn(1), point);
    }
}
