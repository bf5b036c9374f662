package etude.idea;

import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One of the two lines of a {@link Comparison}. Its turns count from 1, so the opponent's are the even ones. */
public final class ComparedLine {
    private final List<Line> turns = new ArrayList<>();
    private final Line line;
    private final Verdict verdict;
    private final double chance;
    private final boolean played;
    private final boolean idle;

    /** If the opponent begins the line, the mover has done nothing, and turn 1 is empty. */
    ComparedLine(ValuedLine value, Side mover, boolean played) {
        this.played = played;
        line = value.line();
        idle = line.mover() != mover;
        verdict = idle ? value.verdict().opposite() : value.verdict();
        chance = idle ? 1 - value.chance() : value.chance();
        if (idle) {
            turns.add(Line.at(line.start()));
        }
        line.turns().stream().filter(Line::endsTurn).forEach(turns::add);
    }

    /** Whether this is the turn that was asked about. */
    public boolean isPlayed() {
        return played;
    }

    /** Whether the mover does nothing, to show what is threatened. */
    public boolean isIdle() {
        return idle;
    }

    /** What is proven, for the mover. */
    public Verdict verdict() {
        return verdict;
    }

    /** The mover's expected score, from 0 to 1. */
    public double chance() {
        return chance;
    }

    /** All of it, however long. */
    public Line whole() {
        return line;
    }

    /** Where the line ends the game, if that end is proven, however far off it is. */
    public Optional<Position> provenEnd() {
        return verdict.isDecisive() && line.end().isOver() ? Optional.of(line.end()) : Optional.empty();
    }

    public boolean hasTurn(int number) {
        return number <= turns.size();
    }

    public Line turn(int number) {
        return turns.get(number - 1);
    }

    /** Whether the position after so many turns is known: the line is that long, or ends the game sooner. */
    public boolean reaches(int count) {
        return hasTurn(count) || line.end().isOver();
    }

    public Position after(int count) {
        return count == 0 ? line.start() : turn(Math.min(count, turns.size())).end();
    }

    /** The turns from one number to another, as far as there are any. */
    public Line stretch(int first, int last) {
        List<Move> moves = turns.stream()
                .limit(last)
                .skip(first - 1L)
                .flatMap(turn -> turn.moves().stream())
                .toList();
        return new Line(after(first - 1), moves);
    }

    /** What to call the first turn: "this", "doing nothing", or its moves. */
    public Phrase name() {
        if (idle) {
            return Phrase.of(Messages.get("idea.doingNothing"), List.of());
        }
        return played ? Phrase.of(Messages.get("idea.thisTurn"), Phrase.cellsOf(turn(1))) : Phrase.of(turn(1));
    }
}
