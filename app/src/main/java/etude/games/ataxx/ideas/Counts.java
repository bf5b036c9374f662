package etude.games.ataxx.ideas;

import static etude.games.ataxx.ideas.AtaxxWords.name;
import static etude.games.ataxx.ideas.AtaxxWords.names;

import etude.game.Cell;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Evidence that is one count in both lines, with a sentence for each. Each is empty unless it favours the better line. */
record Counts(Comparison lines) {
    /** A smaller difference in the lead would not convince. */
    private static final int PLAIN_LEAD = 4;

    /** So many squares are named, and more are only counted. */
    private static final int NAMED = 4;

    /** A clone against a jump to the same square. */
    Optional<Evidence> pieceAdded() {
        return of(SideStatistics.PIECES, lines.mover(), 1, line -> {
            AtaxxMove move = AtaxxMove.of(line, 1);
            AtaxxMove reply = AtaxxMove.of(line, 2);
            if (move.isClone()) {
                return Sentence.message("ataxx.evidence.cloneAdds", name(line), AtaxxWords.turned(move), move.turns());
            }
            return reply.landsBehind(move) && reply.turns() > 0
                    ? Sentence.message(
                            "ataxx.evidence.jumpOpens",
                            name(line),
                            lines.name(lines.opponent()),
                            AtaxxIdea.number(reply.turned()),
                            AtaxxIdea.square(move.origin()))
                    : Sentence.message("ataxx.evidence.jumpAddsNone", name(line));
        });
    }

    /** The score after two moves of each side, if it differs plainly and goes on doing so. */
    Optional<Evidence> score() {
        int turns = 4;
        if (!lines.bothHave(turns)
                || IntStream.rangeClosed(turns, turns + 2)
                        .filter(lines::reaches)
                        .anyMatch(later -> lines.netGain(SideStatistics.PIECES, later) < PLAIN_LEAD)) {
            return Optional.empty();
        }
        return of(SideStatistics.PIECES, lines.mover(), turns, line -> {
            int own = SideStatistics.PIECES.of(line.after(turns), lines.mover());
            int theirs = SideStatistics.PIECES.of(line.after(turns), lines.opponent());
            return Sentence.message(
                    "ataxx.evidence.score",
                    names(line, turns),
                    lines.name(lines.mover()),
                    Integer.signum(own - theirs),
                    own,
                    theirs);
        });
    }

    /** What the mover can do with its second move in each line. */
    Optional<Evidence> secondMove() {
        if (Stream.of(lines.worse(), lines.better())
                .anyMatch(line ->
                        !AtaxxMove.of(line, 1).lands() || !AtaxxMove.of(line, 3).lands())) {
            return Optional.empty();
        }
        Function<ComparedLine, Sentence> telling = line -> Sentence.message(
                "ataxx.evidence.second",
                names(line, 2),
                lines.name(lines.mover()),
                AtaxxWords.doings(AtaxxMove.of(line, 3), List.of()),
                line.isPlayed() ? 0 : 1);
        return of(SideStatistics.PIECES, lines.mover(), 3, telling)
                .or(() -> of(SideStatistics.EXPOSED, lines.opponent(), 2, telling));
    }

    Optional<Evidence> clones(Side side, int turns) {
        return of(SideStatistics.CLONES, side, turns, line -> {
            List<Cell> clones = new SideStatistics(line.after(turns), side).clones();
            return clones.size() <= NAMED
                    ? Sentence.message(
                            "ataxx.evidence.clones",
                            names(line, turns),
                            lines.name(side),
                            AtaxxIdea.squares(clones),
                            clones.size())
                    : Sentence.message(
                            "ataxx.evidence.manyClones",
                            names(line, turns),
                            lines.name(side),
                            AtaxxIdea.number(clones));
        });
    }

    /** The squares that the opponent can reply on. */
    Optional<Evidence> targets() {
        return of(SideStatistics.TARGETS, lines.opponent(), 1, line -> {
            List<Cell> targets = new SideStatistics(line.after(1), lines.opponent()).targets();
            return Sentence.message(
                    "ataxx.evidence.reach",
                    name(line),
                    lines.name(lines.opponent()),
                    AtaxxIdea.squares(targets),
                    targets.size());
        });
    }

    /** The squares that each move brings within the mover's reach. Both must land. */
    Optional<Evidence> room() {
        return of(SideStatistics.TARGETS, lines.mover(), 1, line -> {
            List<Cell> reached = AtaxxMove.of(line, 1).newlyReached();
            return Sentence.message(
                    "ataxx.evidence.room",
                    name(line),
                    lines.name(lines.mover()),
                    AtaxxIdea.number(reached),
                    reached.size(),
                    AtaxxIdea.squares(reached));
        });
    }

    /** The mover's clones that the opponent cannot take away. */
    Optional<Evidence> spareClones() {
        return of(SideStatistics.SPARE, lines.mover(), 1, line -> {
            List<Cell> spare = new SideStatistics(line.after(1), lines.mover()).spareClones();
            return Sentence.message(
                    "ataxx.evidence.spare",
                    name(line),
                    lines.name(lines.mover()),
                    AtaxxIdea.squares(spare),
                    spare.size());
        });
    }

    Optional<Evidence> of(Measure measure, Side side, int turns, Function<ComparedLine, Sentence> telling) {
        return lines.gain(measure, side, turns) > 0
                ? Optional.of(lines.evidence(
                        measure, side, turns, line -> telling.apply(line).then(new Proofs(lines).end(line))))
                : Optional.empty();
    }
}
