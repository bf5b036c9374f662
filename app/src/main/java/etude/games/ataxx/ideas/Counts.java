package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Side;
import etude.game.Verdict;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The evidence that the ideas share: a count in both lines, with a sentence for each. Each is empty unless it favours the better line. */
record Counts(Comparison lines) {
    /** A smaller difference in the lead would not convince. */
    private static final int PLAIN_LEAD = 2;

    /** What the refutation turns, against the most that any reply to the better move could. */
    Optional<Evidence> exposure() {
        AtaxxMove refutation = AtaxxMove.of(lines.worse(), 2);
        int most = SideStatistics.EXPOSED.of(lines.better().after(1), lines.mover());
        if (refutation.turns() <= most) {
            return Optional.empty();
        }
        String opponent = lines.name(lines.opponent());
        return of(
                SideStatistics.EXPOSED,
                lines.mover(),
                1,
                line -> line.equals(lines.worse())
                        ? refutation()
                        : Sentence.message(
                                "ataxx.evidence.turnsAtMost", name(line), opponent, Sentence.number(most), most));
    }

    /** What the refutation turns, against what a move to its square could turn after the better move. */
    Optional<Evidence> exposureOnSquare() {
        AtaxxMove refutation = AtaxxMove.of(lines.worse(), 2);
        if (!refutation.lands()) {
            return Optional.empty();
        }
        Cell square = refutation.target();
        Measure there = SideStatistics.measure("exposed-there", false, side -> side.exposedAt(square));
        return onSquare(there, square);
    }

    /** What happens on one square, with the score that comes of it if that differs plainly. */
    private Optional<Evidence> onSquare(Measure measure, Cell square) {
        Function<ComparedLine, Sentence> telling = line -> line.equals(lines.worse()) ? refutation() : guarded(square);
        Optional<Evidence> scored = lines.bothHave(4) && lines.netGain(SideStatistics.PIECES, 4) >= PLAIN_LEAD
                ? of(
                        SideStatistics.PIECES,
                        lines.mover(),
                        4,
                        line -> telling.apply(line).then(laterScore(line, 4)))
                : Optional.empty();
        return of(measure, lines.mover(), 1, telling).map(scored::orElse);
    }

    private Sentence laterScore(ComparedLine line, int turns) {
        int own = SideStatistics.PIECES.of(line.after(turns), lines.mover());
        int theirs = SideStatistics.PIECES.of(line.after(turns), lines.opponent());
        return Sentence.message(
                "ataxx.evidence.laterScore",
                lines.name(lines.mover()),
                Integer.signum(own - theirs),
                own,
                theirs,
                turns);
    }

    /** What the reply to the worse move turns. There must be one. */
    Sentence refutation() {
        AtaxxMove refutation = AtaxxMove.of(lines.worse(), 2);
        Sentence move = name(lines.worse());
        String opponent = lines.name(lines.opponent());
        Phrase turned = AtaxxIdea.number(refutation.turned());
        Phrase square = AtaxxIdea.square(refutation.target());
        if (refutation.turns() == 0) {
            return Sentence.message("ataxx.evidence.takes", move, opponent, square);
        }
        return refutation.ownAfter().safePieces().containsAll(refutation.turned())
                ? Sentence.message("ataxx.evidence.turnsSafely", move, opponent, turned, square, refutation.turns())
                : Sentence.message("ataxx.evidence.turns", move, opponent, turned, square);
    }

    /** Why the square is worth less to the opponent after the better move. */
    private Sentence guarded(Cell cell) {
        AtaxxMove better = AtaxxMove.of(lines.better(), 1);
        SideStatistics own = better.ownAfter();
        Sentence move = name(lines.better());
        String opponent = lines.name(lines.opponent());
        Phrase square = AtaxxIdea.square(cell);
        if (better.landsOn(cell)) {
            return Sentence.message(
                    "ataxx.evidence.takesFirst",
                    move,
                    lines.name(lines.mover()),
                    AtaxxIdea.number(better.turned()),
                    better.turns());
        }
        if (!own.emptySquares().contains(cell)) {
            return Sentence.message("ataxx.evidence.staysFilled", move, square);
        }
        return own.attackersOf(cell).isEmpty()
                ? Sentence.message("ataxx.evidence.outOfReach", move, opponent, square)
                : Sentence.message(
                        "ataxx.evidence.turnsFewer",
                        move,
                        opponent,
                        AtaxxIdea.number(own.piecesBeside(cell)),
                        own.exposedAt(cell));
    }

    /** The score after so many turns. */
    Optional<Evidence> score(int turns) {
        return lines.netGain(SideStatistics.PIECES, turns) > 0
                ? of(SideStatistics.PIECES, lines.mover(), turns, line -> score(line, turns))
                : Optional.empty();
    }

    /** The plainest count that shows what the refutation does. */
    Optional<Evidence> ofRefutation() {
        return exposure()
                .or(() -> lines.netGain(SideStatistics.PIECES, 2) >= PLAIN_LEAD ? score(2) : Optional.empty())
                .or(this::exposureOnSquare)
                .or(this::firstOnSquare)
                .or(() -> score(2));
    }

    /** The same or, failing that, any count or proof. */
    Optional<Evidence> any() {
        return ofRefutation()
                .or(() -> proof(lines.mover()))
                .or(() -> proof(lines.opponent()))
                .or(() -> score(4))
                .or(() -> score(3))
                .or(() -> safe(lines.mover(), 2));
    }

    /** A clone against a jump to the same square. */
    Optional<Evidence> pieceAdded() {
        return of(SideStatistics.PIECES, lines.mover(), 1, line -> {
            AtaxxMove move = AtaxxMove.of(line, 1);
            AtaxxMove reply = AtaxxMove.of(line, 2);
            if (move.isClone()) {
                return Sentence.message("ataxx.evidence.cloneAdds", name(line));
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

    /** What each first move turns, and the score after the reply or, if that does not tell them apart, the next. */
    Optional<Evidence> capture() {
        return Stream.of(2, 4)
                .filter(turns -> lines.bothHave(turns) && lines.netGain(SideStatistics.PIECES, turns) > 0)
                .flatMap(turns -> of(SideStatistics.PIECES, lines.mover(), turns, line -> {
                            List<Cell> turned = AtaxxMove.of(line, 1).turned();
                            return Sentence.message(
                                            "ataxx.evidence.captures",
                                            name(line),
                                            AtaxxIdea.number(turned),
                                            turned.size())
                                    .then(laterScore(line, turns));
                        })
                        .stream())
                .findFirst();
    }

    private Sentence score(ComparedLine line, int turns) {
        String mover = lines.name(lines.mover());
        int own = SideStatistics.PIECES.of(line.after(turns), lines.mover());
        int theirs = SideStatistics.PIECES.of(line.after(turns), lines.opponent());
        int sign = Integer.signum(own - theirs);
        AtaxxMove last = AtaxxMove.of(line, turns);
        if (turns == 1 || last.turns() == 0) {
            return Sentence.message("ataxx.evidence.score", names(line, turns), mover, sign, own, theirs);
        }
        Phrase turned = AtaxxIdea.number(last.turned());
        Phrase square = AtaxxIdea.square(last.target());
        return turns % 2 == 0
                ? Sentence.message(
                        "ataxx.evidence.scoreAfterReply",
                        names(line, turns - 1),
                        mover,
                        sign,
                        own,
                        theirs,
                        turned,
                        square,
                        lines.name(lines.opponent()))
                : Sentence.message(
                        "ataxx.evidence.scoreAfterAnswer",
                        names(line, turns - 1),
                        mover,
                        sign,
                        own,
                        theirs,
                        turned,
                        square);
    }

    /** A side's pieces that cannot be turned. */
    Optional<Evidence> safe(Side side, int turns) {
        return of(SideStatistics.SAFE, side, turns, line -> {
            List<Cell> safe = new SideStatistics(line.after(turns), side).safePieces();
            return Sentence.message(
                    "ataxx.evidence.safe", names(line, turns), lines.name(side), AtaxxIdea.number(safe), safe.size());
        });
    }

    Optional<Evidence> clones(Side side, int turns) {
        return of(SideStatistics.CLONES, side, turns, line -> {
            List<Cell> clones = new SideStatistics(line.after(turns), side).clones();
            return Sentence.message(
                    "ataxx.evidence.clones",
                    names(line, turns),
                    lines.name(side),
                    AtaxxIdea.number(clones),
                    clones.size());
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

    /** The mover's clones that the opponent cannot take away. */
    Optional<Evidence> spareClones(int turns) {
        return of(SideStatistics.SPARE, lines.mover(), turns, line -> {
            List<Cell> spare = new SideStatistics(line.after(turns), lines.mover()).spareClones();
            return Sentence.message(
                    "ataxx.evidence.spare",
                    names(line, turns),
                    lines.name(lines.mover()),
                    AtaxxIdea.number(spare),
                    spare.size());
        });
    }

    /** Who gets the better move's square, if the refutation lands there too. */
    Optional<Evidence> firstOnSquare() {
        AtaxxMove better = AtaxxMove.of(lines.better(), 1);
        if (!AtaxxMove.of(lines.worse(), 2).landsWith(better)) {
            return Optional.empty();
        }
        Measure held =
                SideStatistics.measure("square", true, side -> side.pieces().contains(better.target()) ? 1 : 0);
        return onSquare(held, better.target());
    }

    /** The proven loss of a side in one line, where the other line has none. */
    Optional<Evidence> proof(Side loser) {
        ComparedLine lost = lines.worseFor(loser);
        ComparedLine other = lines.worseFor(loser.opponent());
        Verdict.Kind losing = loser == lines.mover() ? Verdict.Kind.LOSS : Verdict.Kind.WIN;
        if (lost.provenEnd().filter(end -> Measure.LOST.of(end, loser) == 1).isEmpty()
                || other.verdict().kind() == losing) {
            return Optional.empty();
        }
        Function<ComparedLine, Sentence> telling = line -> line.equals(lost)
                ? Sentence.message("ataxx.proof.loses", name(line), lines.name(loser))
                        .then(ProvenEnd.of(line).orElseThrow().sentence())
                : switch (line.verdict().kind()) {
                    case WIN, LOSS -> Sentence.message("ataxx.proof.wins", name(line), lines.name(loser));
                    case DRAW -> Sentence.message("ataxx.proof.draws", name(line));
                    case UNKNOWN -> Sentence.message("ataxx.proof.open", name(line), lines.name(loser));
                };
        return Optional.of(lines.proofEvidence(loser, telling.apply(lines.worse()), telling.apply(lines.better())));
    }

    Optional<Evidence> of(Measure measure, Side side, int turns, Function<ComparedLine, Sentence> telling) {
        return lines.gain(measure, side, turns) > 0
                ? Optional.of(lines.evidence(measure, side, turns, line -> withEnd(line, telling.apply(line))))
                : Optional.empty();
    }

    /** A count does not say how a game ends, so a proven end of the played line follows it. */
    Sentence withEnd(ComparedLine line, Sentence count) {
        Side loser = line.equals(lines.worse()) ? lines.mover() : lines.opponent();
        return ProvenEnd.of(line)
                .filter(end -> line.isPlayed() && end.loser() == loser)
                .map(end -> count.then(end.sentence()))
                .orElse(count);
    }

    static Sentence name(ComparedLine line) {
        return names(line, 1);
    }

    /** So many turns, such as "d2-f3, g6 and a5". */
    static Sentence names(ComparedLine line, int turns) {
        return Sentence.listing(IntStream.rangeClosed(1, turns)
                .filter(line::hasTurn)
                .mapToObj(turn -> AtaxxMove.of(line, turn).lands()
                        ? Phrase.of(line.turn(turn))
                        : Messages.get("ataxx.evidence.pass"))
                .toList());
    }
}
