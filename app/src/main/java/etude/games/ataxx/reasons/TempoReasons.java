package etude.games.ataxx.reasons;

import static etude.games.ataxx.reasons.AtaxxWording.after;
import static etude.games.ataxx.reasons.AtaxxWording.isJump;
import static etude.games.ataxx.reasons.AtaxxWording.move;
import static etude.games.ataxx.reasons.AtaxxWording.square;
import static etude.games.ataxx.reasons.SideStatistics.CLONES;
import static etude.games.ataxx.reasons.SideStatistics.SPARE;

import etude.game.Cell;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;

/** Reasons about who runs out of clones first, and must open a hole by jumping. Endings turn on it. */
record TempoReasons(Comparison lines) {
    /** With more empty squares than this, nobody is short of moves. */
    private static final int ENDING = 8;

    private static final double NO_CLONE = 8;
    private static final double SPARE_CLONE = 3;

    void offerTo(AtaxxSelector shortlist) {
        for (int turns : Comparison.HORIZONS) {
            Side next = turns % 2 == 0 ? lines.mover() : lines.opponent();
            if (lines.bothHave(turns + 1)
                    && lines.gain(CLONES, next, turns) > 0
                    && CLONES.of(lines.worseFor(next).after(turns), next) == 0) {
                shortlist.offer(
                        ReasonTopic.POSITION,
                        NO_CLONE - turns,
                        () -> lines.evidence(CLONES, next, turns, course -> clones(course, next, turns)));
            }
        }
        boolean ending = new SideStatistics(lines.better().after(0), lines.mover()).emptySquares() <= ENDING;
        if (ending && lines.bothHave(3) && lines.netGain(SPARE, 2) > 0) {
            for (Side side : Side.values()) {
                double kept = lines.lasting(turns -> lines.gain(SPARE, side, turns), 2);
                shortlist.offer(
                        ReasonTopic.POSITION,
                        SPARE_CLONE * Math.min(2, Math.floor(kept)),
                        () -> lines.evidence(SPARE, side, 2, course -> spareClones(course, side)));
            }
        }
    }

    private Sentence clones(ComparedLine course, Side side, int turns) {
        List<Cell> clones = new SideStatistics(course.after(turns), side).clones();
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
    }

    private Sentence spareClones(ComparedLine course, Side side) {
        List<Cell> spare = new SideStatistics(course.after(2), side).spareClones();
        if (!spare.isEmpty()) {
            return Sentence.of(
                    "{}, {} has {} in reserve, out of {}'s reach",
                    after(course, 2),
                    lines.name(side),
                    Phrase.of(Sentence.counted(spare.size(), "safe clone"), spare),
                    lines.name(side.opponent()));
        }
        boolean had =
                side == lines.mover() && SPARE.of(course.after(0), side) > 0 && SPARE.of(course.after(1), side) == 0;
        return had
                ? Sentence.of("{} gives up {}'s last safe clone", AtaxxWording.subject(course), lines.name(side))
                : Sentence.of("{}, {} has no safe clone in reserve", after(course, 2), lines.name(side));
    }
}
