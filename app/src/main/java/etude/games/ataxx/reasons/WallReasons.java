package etude.games.ataxx.reasons;

import static etude.games.ataxx.reasons.AtaxxWording.after;
import static etude.games.ataxx.reasons.AtaxxWording.isJump;
import static etude.games.ataxx.reasons.AtaxxWording.move;
import static etude.games.ataxx.reasons.AtaxxWording.square;
import static etude.games.ataxx.reasons.AtaxxWording.subject;
import static etude.games.ataxx.reasons.SideStatistics.SAFE;

import etude.game.Cell;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.function.Function;

/** Reasons about solid shape: pieces with no empty square beside them cannot be turned. */
record WallReasons(Comparison lines) {
    private static final int LEAST_PIECES = 3;
    private static final double PIECE = 0.5;

    /** Shape is worth less than any real loss of pieces. */
    private static final double MOST_WEIGHT = 2.5;

    void offerTo(AtaxxSelector shortlist) {
        if (lines.bothHave(3) && !lines.worse().isIdle()) {
            offer(shortlist, lines.mover(), 1, this::ownShape);
            offer(shortlist, lines.opponent(), 2, this::enemyShape);
        }
    }

    private void offer(AtaxxSelector shortlist, Side side, int turns, Function<ComparedLine, Sentence> telling) {
        double kept = Math.min(
                lines.lasting(later -> lines.gain(SAFE, side, later), turns),
                lines.lasting(later -> lines.netGain(SAFE, later), 2));
        if (kept >= LEAST_PIECES) {
            shortlist.offer(
                    ReasonTopic.POSITION,
                    Math.min(MOST_WEIGHT, PIECE * kept),
                    () -> lines.evidence(SAFE, side, turns, telling));
        }
    }

    private Sentence ownShape(ComparedLine course) {
        Side mover = lines.mover();
        int change = SAFE.of(course.after(1), mover) - SAFE.of(course.after(0), mover);
        boolean worse = course.equals(lines.worse());
        if (worse && change < 0 && isJump(course, 1)) {
            return Sentence.of(
                    "{} breaks up {}'s wall at {}: {}",
                    subject(course),
                    lines.name(mover),
                    square(move(course, 1).from()),
                    safe(course, 1, mover));
        }
        return !worse && change > 0
                ? Sentence.of("{} closes a wall: {}", subject(course), safe(course, 1, mover))
                : Sentence.of("{}, {}", after(course, 1), safe(course, 1, mover));
    }

    private Sentence enemyShape(ComparedLine course) {
        Side enemy = lines.opponent();
        boolean closes = course.equals(lines.worse())
                && SAFE.of(course.after(2), enemy) > SAFE.of(course.after(1), enemy)
                && !move(course, 2).isPass();
        return closes
                ? Sentence.of(
                        "{} lets {} close a wall on {}: {}",
                        subject(course),
                        lines.name(enemy),
                        square(move(course, 2).to()),
                        safe(course, 2, enemy))
                : Sentence.of("{}, {}", after(course, 2), safe(course, 2, enemy));
    }

    private Sentence safe(ComparedLine course, int turns, Side side) {
        List<Cell> safe = new SideStatistics(course.after(turns), side).safePieces();
        boolean fewer = course.equals(lines.worseFor(side));
        return Sentence.of(
                "{}{} {} {}",
                fewer && !safe.isEmpty() ? "only " : "",
                Phrase.of(Sentence.counted(safe.size(), lines.name(side) + " piece"), safe),
                safe.size() == 1 ? "is" : "are",
                course.equals(lines.worse()) ? "walled in and safe" : "safe");
    }
}
