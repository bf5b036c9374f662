package etude.analysis.values;

import etude.analysis.ScoreText;
import etude.game.Line;
import etude.game.Margin;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import java.util.List;
import java.util.Optional;

/**
 * A line of best play after its first turn, and what it is worth to the side that begins it.
 *
 * @param chance the expected score from 0 to 1; exactly 0 or 1 only when proven
 * @param verdict with its turns counted from the line's start
 * @param margin empty in a game that is not decided by counting
 */
public record ValuedLine(Line line, double chance, Verdict verdict, Optional<Margin> margin) {
    /** Estimates that lie closer than this say nothing about which turn is better. */
    private static final double NOISE = 0.02;

    /** The same while pieces are laid out, where no search adds its noise. */
    private static final double LAYOUT_NOISE = 0.005;

    public static ValuedLine of(Analysis analysis) {
        return of(analysis.position(), analysis.best());
    }

    public static ValuedLine of(Position start, ScoredLine line) {
        return new ValuedLine(new Line(start, line.moves()), line.winChance(), line.verdict(), line.margin());
    }

    /** A line whose verdict is known already, such as a puzzle's. */
    public static ValuedLine proven(Line line, Verdict verdict) {
        return new ValuedLine(line, 0.5, Verdict.UNKNOWN, Optional.empty()).withProof(verdict);
    }

    public Line turn() {
        return line.firstTurn();
    }

    public Optional<Margin> exactMargin() {
        return margin.filter(Margin::exact);
    }

    /**
     * Whether the count of turns may be the position's and not the first turn's: a line with an exact margin plays for
     * that, and may win later or lose sooner than the best in turns.
     */
    public boolean playsForMargin() {
        return verdict.isDecisive() && !line.isEmpty() && exactMargin().isPresent();
    }

    /** Such as "White wins in 3" or "Black 62%". */
    public String describe() {
        return ScoreText.of(line.start(), verdict, line.mover() == Side.FIRST ? chance : 1 - chance);
    }

    /** Short enough for a cell, such as "62", "W3" or "+3". */
    public String label() {
        return exactMargin()
                .filter(exact -> exact.pieces() != 0)
                .map(ScoreText::label)
                .orElseGet(() -> ScoreText.label(verdict, chance));
    }

    /** The same line, seen from the start of {@code lead}: a turn, or a part of one, that ends where this starts. */
    public ValuedLine precededBy(Line lead) {
        ValuedLine seen = seenIn(lead.then(line.moves()));
        boolean tookATurn = seen.verdict.kind() == Verdict.Kind.WIN && !lead.isEmpty() && lead.endsTurn();
        return tookATurn ? seen.withProof(Verdict.win(verdict.turns() + 1, verdict.shortest())) : seen;
    }

    /** What is left of the line once {@code played} is on the board: its first turn in any order, or a part of it. */
    public ValuedLine remainderAfter(Line played) {
        List<Move> moves = line.moves();
        ValuedLine seen =
                seenIn(new Line(played.end(), moves.subList(played.moves().size(), moves.size())));
        boolean tookATurn = verdict.kind() == Verdict.Kind.WIN && played.endsTurn();
        return tookATurn
                ? seen.withProof(new Verdict(seen.verdict.kind(), verdict.turns() - 1, verdict.shortest()))
                : seen;
    }

    /** These figures on another line, turned round if the other side begins it. */
    public ValuedLine seenIn(Line other) {
        return other.mover() == line.mover()
                ? new ValuedLine(other, chance, verdict, margin)
                : new ValuedLine(other, 1 - chance, verdict.opposite(), margin.map(Margin::opposite));
    }

    /** With a verdict that follows from elsewhere. An estimated margin that contradicts it is brought into line. */
    public ValuedLine withProof(Verdict proof) {
        return switch (proof.kind()) {
            case WIN -> new ValuedLine(line, 1, proof, margin.map(old -> old.pieces() > 0 ? old : Margin.about(1)));
            case LOSS -> new ValuedLine(line, 0, proof, margin.map(old -> old.pieces() < 0 ? old : Margin.about(-1)));
            case DRAW -> new ValuedLine(line, 0.5, proof, margin.map(old -> Margin.exactly(0)));
            case UNKNOWN -> this;
        };
    }

    /** This, or another finding about the same thing if that proves more. An exact margin is never given up. */
    public ValuedLine sharpenedBy(ValuedLine other) {
        ValuedLine sharper = other.provesMoreThan(this) ? other : this;
        Optional<Margin> known = exactMargin().or(other::exactMargin).or(sharper::margin);
        return new ValuedLine(sharper.line, sharper.chance, sharper.verdict, known);
    }

    /** Of two lines from one position: by result, then by exact margin, then by turns, or by more than an estimate's noise. */
    public boolean isWorseThan(ValuedLine other) {
        Verdict theirs = other.verdict;
        if (verdict.kind() != theirs.kind() && (verdict.isDecisive() || theirs.isDecisive())) {
            return chance < other.chance;
        }
        Optional<Integer> piecesLost =
                exactMargin().flatMap(mine -> other.exactMargin().map(most -> most.pieces() - mine.pieces()));
        if (piecesLost.isPresent() && piecesLost.get() != 0) {
            return piecesLost.get() > 0;
        }
        return switch (verdict.kind()) {
            case WIN -> verdict.shortest() && verdict.turns() > theirs.turns();
            case LOSS -> theirs.shortest() && verdict.turns() < theirs.turns();
            case DRAW, UNKNOWN -> chance < other.chance - (line.start().isLayingOut() ? LAYOUT_NOISE : NOISE);
        };
    }

    /** Whether this has a proof that the other lacks, a lower count of turns, or the least one. */
    public boolean provesMoreThan(ValuedLine other) {
        if (!verdict.isProven() || !other.verdict.isProven()) {
            return verdict.isProven();
        }
        return verdict.turns() == other.verdict.turns()
                ? verdict.shortest() && !other.verdict.shortest()
                : verdict.turns() < other.verdict.turns();
    }

    /** Given that the position is lost in so many turns, so is every line from it. */
    public ValuedLine lostWithin(int turns) {
        return sharpenedBy(withProof(Verdict.loss(turns, false)));
    }
}
