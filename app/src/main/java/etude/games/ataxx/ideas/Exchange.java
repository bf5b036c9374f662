package etude.games.ataxx.ideas;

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
import java.util.stream.Stream;

/**
 * The usual evidence: what is wrong with the worse move, and what the better one does instead. It tells only what differs, and is
 * empty unless a count favours the better line, or if it blames a refutation that the better move only puts off.
 *
 * @param blamed the move of the opponent's in the worse line that is told, if any
 * @param harm what that move does besides turning pieces
 * @param merits what the better move does besides turning pieces
 * @param aftermath a clause on what follows the better move, or nothing
 */
record Exchange(ComparedMoves moves, int blamed, List<Sentence> harm, List<Sentence> merits, Sentence aftermath) {
    private static final int NO_TURN = 0;
    private static final int REFUTATION = 2;
    private static final int SECOND_REPLY = 4;

    /** A refutation that does so much more harm is told, whatever the idea. */
    private static final double PLAIN_HARM = 2;

    private static final int PLAIN = 2;

    /** The two first moves, and their replies if those differ plainly. */
    static Exchange of(ComparedMoves moves) {
        int less = moves.refutation().turns() - moves.reply().turns();
        boolean repliesDiffer =
                moves.blow() >= (less >= PLAIN || moves.refutation().answerTo(moves.worse()) > 0 ? 1 : PLAIN_HARM);
        boolean speaksForItself = moves.better().turns() - moves.worse().turns() > Math.max(PLAIN, less);
        return moves.isContested() || moves.isThreat() || (repliesDiffer && !speaksForItself)
                ? ofRefutation(moves)
                : ofFirstMoves(moves);
    }

    private static Exchange ofFirstMoves(ComparedMoves moves) {
        return new Exchange(moves, NO_TURN, List.of(), moves.purpose().merits(Optional.empty()), price(moves, NO_TURN));
    }

    static Exchange ofRefutation(ComparedMoves moves) {
        if (!moves.refutation().lands()) {
            return ofFirstMoves(moves);
        }
        ReplyContrast contrast = moves.contrast();
        boolean isToldAlready = moves.reply().landsWith(moves.refutation())
                && moves.purpose().withdraws(moves.refutation()).isPresent();
        boolean needsContrast = moves.isContested()
                ? moves.reply().turns() >= moves.refutation().turns()
                : !isToldAlready;
        return blaming(
                moves,
                REFUTATION,
                moves.isContested() ? secures(moves, moves.refutation()) : contrast.ofRefutation(),
                ReadyAnswer.in(moves)
                        .filter(any -> !moves.reply().landsWith(moves.refutation())
                                && moves.reply().turns() == moves.refutation().turns() - 1)
                        .filter(any ->
                                moves.purpose().guards(moves.refutation()).isEmpty())
                        .map(ReadyAnswer::clause)
                        .orElseGet(() ->
                                needsContrast && contrast.harm() > 0 ? contrast.ofReply() : price(moves, REFUTATION)));
    }

    /** One piece fewer to turn says little, if the better move also has an answer to the refutation. */
    static Exchange withReadyAnswer(ComparedMoves moves) {
        Exchange exchange = ofRefutation(moves);
        return ReadyAnswer.in(moves)
                .filter(ready -> moves.shareTarget()
                        && ready.isStronger()
                        && moves.reply().turns() < moves.refutation().turns())
                .map(ready -> exchange.followedBy(ready.clause()))
                .orElse(exchange);
    }

    /** A refutation that is blamed for the pieces that it makes safe. */
    static Exchange ofSafeRefutation(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        return blaming(moves, REFUTATION, AtaxxWords.secures(refutation.madeSafe(), refutation.start()));
    }

    /** The opponent's second move in the worse line, which must land. */
    static Exchange ofSecondReply(ComparedMoves moves) {
        return blaming(moves, SECOND_REPLY, secures(moves, moves.secondReply()), price(moves, SECOND_REPLY));
    }

    /** That turn of the worse line must land. */
    static Exchange blaming(ComparedMoves moves, int turn, Sentence harm) {
        return blaming(moves, turn, List.of(harm), price(moves, turn));
    }

    private static Exchange blaming(ComparedMoves moves, int turn, List<Sentence> harm, Sentence aftermath) {
        Purpose purpose = moves.purpose();
        return new Exchange(
                moves,
                turn,
                harm,
                purpose.merits(purpose.against(AtaxxMove.of(moves.lines().worse(), turn))),
                aftermath);
    }

    /** On a square that both want, what either side makes safe is told once, of the better move. */
    private static List<Sentence> secures(ComparedMoves moves, AtaxxMove blow) {
        List<Cell> safe = blow.madeSafe();
        boolean isTold =
                blow.landsWith(moves.better()) && moves.purpose().secures().isPresent();
        return safe.size() < PLAIN || isTold ? List.of() : List.of(AtaxxWords.secures(safe, blow.start()));
    }

    /** A reply that seems to argue against the better move must not go untold. */
    private static Sentence price(ComparedMoves moves, int blamed) {
        AtaxxMove reply = moves.reply();
        int toBeat = blamed == NO_TURN
                ? moves.refutation().turns() + 1
                : AtaxxMove.of(moves.lines().worse(), blamed).turns();
        boolean takesTheGap = blamed != NO_TURN && reply.landsBehind(moves.better()) && reply.turns() >= toBeat - 1;
        boolean undoes = moves.isContested()
                && reply.turns() >= AtaxxIdea.HOLE
                && reply.turned().contains(moves.better().target());
        return reply.turns() >= Math.max(PLAIN + 1, toBeat) || takesTheGap || undoes
                ? ReplyContrast.conceded(moves)
                : moves.purpose().postpones().orElse(Sentence.NONE);
    }

    /** With an idea's own account of what the better move does, which comes first. */
    Exchange withMerit(Sentence merit) {
        return new Exchange(moves, blamed, harm, moves.purpose().merits(Optional.of(merit)), aftermath);
    }

    Exchange followedBy(Sentence clause) {
        return new Exchange(moves, blamed, harm, merits, clause);
    }

    Optional<Evidence> evidence() {
        return evidence(this::told);
    }

    /** The same counts, in other words. */
    Optional<Evidence> evidence(Function<ComparedLine, Sentence> telling) {
        if (blamed == REFUTATION && moves.isOnlyPutOff()) {
            return Optional.empty();
        }
        Comparison lines = moves.lines();
        Counts counts = moves.counts();
        Side mover = lines.mover();
        return counts.of(SideStatistics.PIECES, mover, Math.max(1, blamed), telling)
                .or(() -> blamed == NO_TURN ? Optional.empty() : counts.of(SideStatistics.EXPOSED, mover, 1, telling))
                .or(() -> counts.of(SideStatistics.SAFE, mover, 1, telling))
                .or(() -> counts.of(SideStatistics.PIECES, mover, 3, telling))
                .or(() -> counts.of(SideStatistics.PIECES, mover, 1, telling))
                .or(() -> counts.of(SideStatistics.SAFE, mover.opponent(), 2, telling))
                .or(() -> counts.of(SideStatistics.TARGETS, mover.opponent(), 1, telling))
                .or(() -> onBlamedSquare(telling))
                .or(() -> counts.of(SideStatistics.EXPOSED, mover.opponent(), 2, telling))
                .or(() -> counts.of(SideStatistics.PIECES, mover.opponent(), 3, telling))
                .or(() -> counts.of(SideStatistics.PIECES, mover, 4, telling));
    }

    private Optional<Evidence> onBlamedSquare(Function<ComparedLine, Sentence> telling) {
        if (blamed == NO_TURN) {
            return Optional.empty();
        }
        AtaxxMove blow = AtaxxMove.of(moves.lines().worse(), blamed);
        Cell square = blow.target();
        Measure measure = blow.landsWith(moves.better())
                ? SideStatistics.holding(square)
                : SideStatistics.measure("exposed-there", false, side -> side.exposedAt(square));
        return moves.counts().of(measure, moves.lines().mover(), 1, telling);
    }

    Sentence told(ComparedLine line) {
        if (line.equals(moves.lines().worse())) {
            return ofWorse().then(weakAnswer());
        }
        return ofBetter()
                .then(
                        blamed == REFUTATION && merits.isEmpty()
                                ? moves.compensation().orElse(Sentence.NONE)
                                : Sentence.NONE);
    }

    /** Where the better move is credited with its answer, the most that the worse has for one. */
    private Sentence weakAnswer() {
        int most = moves.refutation().mostTurnedInReply();
        return blamed == REFUTATION
                        && !moves.isThreat()
                        && most < moves.answer().turns()
                        && moves.reply().lands()
                        && aftermath.equals(ReplyContrast.answered(moves))
                ? Sentence.message("ataxx.hittingBack.atMost", moves.mover(), Sentence.number(most), most)
                : Sentence.NONE;
    }

    private Sentence ofWorse() {
        ComparedLine line = moves.lines().worse();
        AtaxxMove worse = moves.worse();
        if (blamed == SECOND_REPLY || (blamed == REFUTATION && worse.turns() == 0 && fault().isEmpty())) {
            return line.isIdle() && blamed == REFUTATION
                    ? Sentence.message("ataxx.worse.threat", moves.opponent(), blow())
                    : Sentence.message(
                            "ataxx.worse.after", AtaxxWords.names(line, blamed - 1), moves.opponent(), blow());
        }
        if (!worse.lands()) {
            return Sentence.message("ataxx.worse.nothing");
        }
        Sentence start = AtaxxWords.subject(moves.lines(), line).then(AtaxxWords.turns(worse, moves.better()));
        boolean turnsAsMany = worse.turns() >= Math.max(1, moves.better().turns());
        if (blamed == NO_TURN) {
            return fault().or(this::addsNoPiece)
                    .map(fault -> joined(start, fault, turnsAsMany))
                    .orElse(start)
                    .finished()
                    .then(spoilt());
        }
        Sentence reply = Sentence.message("ataxx.worse.reply", moves.opponent(), blow());
        return fault().map(fault -> joined(start, fault, turnsAsMany).finished().then(reply.finished()))
                .orElseGet(() -> joined(
                                start, reply, worse.turns() >= moves.better().turns())
                        .finished());
    }

    private Sentence blow() {
        return AtaxxWords.doings(AtaxxMove.of(moves.lines().worse(), blamed), harm);
    }

    private Optional<Sentence> addsNoPiece() {
        return moves.worse().isJump() && moves.better().isClone() && !merits.contains(Purpose.addsAPiece())
                ? Optional.of(Sentence.message("ataxx.worse.addsNoPiece"))
                : Optional.empty();
    }

    /** Why the better move's square cannot wait, or else why the worse move's larger capture comes to nothing. */
    private Sentence spoilt() {
        AtaxxMove refutation = moves.refutation();
        if (refutation.undoes(moves.worse()) && !moves.reply().undoes(moves.better())) {
            return Sentence.message("ataxx.worse.undone", moves.opponent(), AtaxxWords.target(refutation));
        }
        if (moves.isOnlyPutOff()
                || (moves.reply().landsWith(refutation) && moves.reply().turns() >= refutation.turns())) {
            return Sentence.NONE;
        }
        List<Sentence> corner = ReplyContrast.outerGain(moves, false);
        if (moves.isSpoilt()) {
            return Sentence.message("ataxx.worse.spoilt", moves.opponent(), AtaxxWords.doings(refutation, corner));
        }
        boolean fillsTheGap = refutation.isClone()
                && refutation.landsBehind(moves.worse())
                && moves.better().isClone();
        boolean isTelling = moves.worse().turns() > moves.better().turns()
                ? (fillsTheGap
                        ? refutation.turns() >= PLAIN
                        : refutation.hitsBack(moves.worse())
                                && refutation.turns() > moves.reply().turns())
                : refutation.answerTo(moves.worse()) > 0
                        && refutation.gain() >= moves.reply().gain();
        boolean isHeavy = !moves.betterLineHas(refutation)
                && (!corner.isEmpty()
                        || refutation.turns()
                                >= Math.max(AtaxxIdea.HOLE, moves.reply().turns() + 1));
        return isTelling || isHeavy
                ? Sentence.message("ataxx.worse.takenBack", moves.opponent(), AtaxxWords.doings(refutation, corner))
                : Sentence.NONE;
    }

    private Optional<Sentence> fault() {
        List<Cell> exposed =
                AtaxxMove.without(moves.worse().madeUnsafe(), moves.better().madeUnsafe());
        boolean isEntered = blamed == REFUTATION && moves.refutation().landsBehind(moves.worse());
        return !isEntered
                        && exposed.size()
                                >= Math.max(PLAIN, moves.better().madeUnsafe().size() + 1)
                ? Optional.of(Sentence.message("ataxx.worse.exposes", AtaxxWords.pieces(exposed)))
                : Optional.of(Sentence.message("ataxx.worse.couldClone"))
                        .filter(any -> moves.worse().skipsAClone()
                                && !moves.better().skipsAClone()
                                && !moves.shareTarget()
                                && !moves.own().isEnding()
                                && moves.lines().isEstimated());
    }

    private Sentence ofBetter() {
        AtaxxMove better = moves.better();
        Sentence subject = AtaxxWords.subject(moves.lines(), moves.lines().better());
        Sentence turns = AtaxxWords.turns(better, moves.worse());
        boolean concedes = better.turns() < moves.worse().turns();
        if (merits.isEmpty()) {
            boolean isQuiet = better.turns() == 0 && better.isClone();
            Sentence start = subject.then(isQuiet ? Sentence.message("ataxx.move.quiet") : turns);
            return aftermath.equals(moves.contrast().ofReply()) && !aftermath.equals(Sentence.NONE)
                    ? joined(start, aftermath, concedes && !isQuiet).finished()
                    : start.finished().then(aftermath.finished());
        }
        Sentence doings = concedes && better.turns() < AtaxxIdea.HOLE
                ? joined(turns, Sentence.listing(merits), true)
                : Sentence.listing(Stream.concat(Stream.of(turns).filter(told -> better.turns() > 0), merits.stream())
                        .toList());
        return subject.then(doings).finished().then(aftermath.finished());
    }

    private static Sentence joined(Sentence one, Sentence other, boolean isContrast) {
        return isContrast
                ? Sentence.message("ataxx.clauses.but", one, other)
                : Sentence.message("ataxx.clauses.and", one, other);
    }
}
