package etude.games.ataxx.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.board.Grid;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A corner and the three squares around it, which the mover holds better after four moves of one line than of the other. */
record CornerFight(ComparedMoves moves, Cell corner) {
    /** The corner itself counts double, so turning the piece there makes a difference of four. */
    private static final int PLAIN = 3;

    private static final int TURNS = 4;

    /** A smaller rise in the forecast's share of the corner is within the luck of its games. */
    private static final double LEAST_RISE = 0.12;

    Optional<Finding> finding() {
        Comparison lines = moves.lines();
        boolean isAtOnce = difference(2) >= PLAIN;
        // The way to a square hardly decides a corner two moves later.
        if ((!isAtOnce && moves.shareTarget())
                || (moves.better().isJump() && moves.better().origin().equals(corner))
                || moves.worse().landsOn(corner)
                || (moves.worseTakesACorner() && moves.better().won().contains(corner))
                || (moves.comeback().landsWith(moves.better()) && !changesHandsAtOnce())
                || Objects.equals(moves.comeback().move(), moves.better().move())
                || moves.givesUpACorner()
                || (!isAtOnce && moves.refutation().retaken(moves.worse()).size() >= PLAIN)
                || !lines.bothHave(TURNS)
                || difference(TURNS) < PLAIN
                || (lines.reaches(TURNS + 2) && difference(TURNS + 2) < (isAtOnce ? 1 : PLAIN))) {
            return Optional.empty();
        }
        Optional<Integer> lost = decisiveTurn(lines.worse(), 2).filter(turn -> isAtOnce == (turn == 2));
        if (lost.map(turn -> AtaxxMove.of(lines.worse(), turn))
                .filter(blow -> isAllowedAnyway(blow) || blow.landsBehind(moves.comeback()))
                .isPresent()) {
            return Optional.empty();
        }
        if (lost.isEmpty() && moves.own().safePieces().contains(corner)) {
            return Optional.empty();
        }
        if (lost.isEmpty() ? !isHeldInTheEnd() : moves.reply().turned().contains(corner)) {
            return Optional.empty();
        }
        Optional<Integer> won = decisiveTurn(lines.better(), 1);
        if (isTheOpponentsAnyway() || (lost.isEmpty() && won.equals(Optional.of(3)) && !isPrepared())) {
            return Optional.empty();
        }
        Exchange exchange = lost.map(turn -> Exchange.blaming(moves, turn, gain(AtaxxMove.of(lines.worse(), turn))))
                .orElseGet(() -> Exchange.of(moves));
        Optional<Exchange> told = won.map(turn -> turn == 1
                        ? (moves.purpose().secures().isEmpty()
                                        || (taken(moves.better()).contains(corner)
                                                && !moves.better().madeSafe().contains(corner))
                                ? exchange.withMerit(gain(moves.better()))
                                : exchange)
                        : exchange.followedBy(Sentence.message(
                                "ataxx.corner.next",
                                Phrase.of(lines.better().turn(2)),
                                moves.mover(),
                                AtaxxWords.doings(moves.answer(), List.of(gain(moves.answer()))))))
                .or(() -> lost.flatMap(turn -> moves.purpose().against(AtaxxMove.of(lines.worse(), turn)))
                        .map(purpose -> exchange));
        Phrase square = AtaxxIdea.square(corner);
        Sentence lead = lost.isPresent() || moves.own().pieces().contains(corner)
                ? Sentence.message("ataxx.corner.atStake", square)
                : Sentence.message("ataxx.corner.toBeHad", square, moves.mover());
        int least = Math.min(2 * PLAIN, isAtOnce ? Math.min(difference(2), difference(TURNS)) : difference(TURNS));
        return told.filter(found -> changesHandsAtOnce() || isBorneOut())
                .flatMap(found -> AtaxxIdea.finding(
                        isAtOnce ? 1.6 + 0.35 * least : 1.1 + 0.2 * least,
                        lead,
                        lead,
                        evidence(found, isAtOnce ? 2 : TURNS)));
    }

    /** Whether the refutation could take the corner, or as much beside it, after the better move too. */
    private boolean isAllowedAnyway(AtaxxMove blow) {
        return blow.equals(moves.refutation())
                && moves.sameRefutation()
                        .filter(same -> taken(blow).contains(corner)
                                ? taken(same).contains(corner)
                                : taken(same).containsAll(taken(blow)))
                        .isPresent()
                && moves.purpose().guards(blow).isEmpty();
    }

    private boolean isTheOpponentsAnyway() {
        Comparison lines = moves.lines();
        return Stream.of(0, LineSearch.TURNS)
                .allMatch(turns -> new SideStatistics(lines.better().after(turns), lines.opponent())
                        .pieces()
                        .contains(corner));
    }

    /** Whether the better line's second move starts from what its first has won. */
    private boolean isPrepared() {
        AtaxxMove answer = moves.answer();
        return moves.better().won().containsAll(answer.enemyBefore().attackersOf(answer.target()));
    }

    /** Pieces beside a corner are no hold on it unless they win it, and not because the opponent leaves it. */
    private boolean isHeldInTheEnd() {
        Comparison lines = moves.lines();
        boolean isLeft = moves.reply().isJump() && moves.reply().origin().equals(corner);
        SideStatistics own = new SideStatistics(lines.better().after(LineSearch.TURNS), lines.mover());
        boolean isOpen = own.emptySquares().contains(corner)
                && Grid.distance(moves.better().target(), corner) <= 1;
        return !isLeft && (own.pieces().contains(corner) || isOpen);
    }

    private boolean changesHandsAtOnce() {
        return moves.better().turned().contains(corner)
                || moves.refutation().turned().contains(corner);
    }

    /** What happens near a corner later in one line may be an accident. */
    private boolean isBorneOut() {
        Side mover = moves.lines().mover();
        return moves.lines()
                .forecast(1)
                .map(change -> change.to().share(corner, mover) - change.from().share(corner, mover) >= LEAST_RISE)
                .orElse(true);
    }

    private Optional<Evidence> evidence(Exchange exchange, int turns) {
        Measure held = new Measure("corner", true, this::held);
        return Stream.of(Side.values())
                .flatMap(side -> moves.counts().of(held, side, turns, exchange::told).stream())
                .findFirst();
    }

    /** Of one side's first two moves in a line, the one that does most for it in the corner. */
    private Optional<Integer> decisiveTurn(ComparedLine line, int first) {
        Side side = line.turn(first).mover();
        ToIntFunction<Integer> gained = turn -> lead(line.after(turn), side) - lead(line.after(turn - 1), side);
        return Stream.of(first, first + 2)
                .filter(turn -> gained.applyAsInt(turn) >= 2 && isKept(line, turn))
                .max(Comparator.comparingInt(gained));
    }

    /** Whether the move takes something there, and the corner itself, if it takes that, for the rest of the line. */
    private boolean isKept(ComparedLine line, int turn) {
        List<Cell> taken = taken(AtaxxMove.of(line, turn));
        Side side = line.turn(turn).mover();
        return taken.contains(corner)
                ? IntStream.iterate(turn, line::hasTurn, later -> later + 1)
                        .allMatch(later -> new SideStatistics(line.after(later), side)
                                .pieces()
                                .contains(corner))
                : !taken.isEmpty();
    }

    private List<Cell> taken(AtaxxMove move) {
        return move.won().stream()
                .filter(square -> Grid.distance(square, corner) <= 1)
                .toList();
    }

    private Sentence gain(AtaxxMove move) {
        List<Cell> taken = taken(move);
        return taken.contains(corner)
                ? Sentence.message("ataxx.corner.wins")
                : Sentence.message("ataxx.corner.gainsBeside", AtaxxIdea.squares(taken));
    }

    private int difference(int turns) {
        Comparison lines = moves.lines();
        return lead(lines.better().after(turns), lines.mover())
                - lead(lines.worse().after(turns), lines.mover());
    }

    private int lead(Position position, Side side) {
        return held(position, side) - held(position, side.opponent());
    }

    private int held(Position position, Side side) {
        return new SideStatistics(position, side)
                .pieces().stream()
                        .mapToInt(piece -> Math.max(0, 2 - Grid.distance(piece, corner)))
                        .sum();
    }
}
