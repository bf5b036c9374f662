package etude.games.ataxx.reasons;

import static etude.games.ataxx.reasons.AtaxxWording.after;
import static etude.games.ataxx.reasons.AtaxxWording.isJump;
import static etude.games.ataxx.reasons.AtaxxWording.move;
import static etude.games.ataxx.reasons.AtaxxWording.square;
import static etude.games.ataxx.reasons.Survey.CLONES;
import static etude.games.ataxx.reasons.Survey.SPARE;

import etude.analysis.explain.Comparison;
import etude.analysis.explain.Course;
import etude.analysis.explain.Phrase;
import etude.analysis.explain.Reason;
import etude.analysis.explain.Sentence;
import etude.analysis.explain.Shortlist;
import etude.game.Cell;
import etude.game.Side;
import java.util.List;
import java.util.function.Function;

/** Reasons about who runs out of clones first, and must open a hole by jumping. Endings turn on it. */
record Tempo(Comparison lines) {
    /** With more empty squares than this, nobody is short of moves. */
    private static final int ENDING = 12;

    private static final double NO_CLONE = 8;
    private static final double SPARE_CLONE = 3;

    void offerTo(Shortlist shortlist) {
        for (int turns = 1; turns <= Comparison.MOST_TURNS; turns++) {
            int counted = turns;
            Side next = turns % 2 == 0 ? lines.mover() : lines.opponent();
            Course stuck = next == lines.mover() ? lines.worse() : lines.better();
            boolean goesOn = lines.worse().hasTurn(turns + 1) && lines.better().hasTurn(turns + 1);
            if (goesOn && lines.gain(CLONES, next, turns) > 0 && CLONES.of(stuck.after(turns), next) == 0) {
                shortlist.offer(this, NO_CLONE - turns, () -> clones(next, counted));
            }
        }
        if (new Survey(lines.better().after(0), lines.mover()).emptySquares() <= ENDING
                && lines.worse().hasTurn(3)
                && lines.better().hasTurn(3)) {
            for (Side side : Side.values()) {
                double kept = lines.lasting(turns -> lines.gain(SPARE, side, turns), 2);
                if (lines.netGain(SPARE, 2) > 0 && kept >= 1) {
                    shortlist.offer(this, SPARE_CLONE * Math.min(2, kept), () -> spareClones(side));
                }
            }
        }
    }

    private Reason clones(Side side, int turns) {
        Function<Course, Sentence> tell = course -> {
            List<Cell> clones = new Survey(course.after(turns), side).clones();
            Sentence plight;
            if (!clones.isEmpty()) {
                plight = Sentence.of("still has {}", Phrase.of(Sentence.counted(clones.size(), "clone"), clones));
            } else if (isJump(course, turns + 1)) {
                plight = Sentence.of(
                        "has no clone left and must jump, which opens {}",
                        square(move(course, turns + 1).from()));
            } else {
                plight = Sentence.of("is shut out and must pass");
            }
            return Sentence.of("{}, {} {}", after(course, turns), lines.name(side), plight);
        };
        return lines.reason(CLONES, side, turns, tell.apply(lines.worse()), tell.apply(lines.better()));
    }

    private Reason spareClones(Side side) {
        Function<Course, Sentence> tell = course -> {
            List<Cell> spare = new Survey(course.after(2), side).spareClones();
            return Sentence.of(
                    "{}, {} has {} in reserve{}",
                    after(course, 2),
                    lines.name(side),
                    Phrase.of(Sentence.counted(spare.size(), "clone"), spare),
                    spare.isEmpty() ? "" : ", out of " + lines.name(side.opponent()) + "'s reach");
        };
        return lines.reason(SPARE, side, 2, tell.apply(lines.worse()), tell.apply(lines.better()));
    }
}
