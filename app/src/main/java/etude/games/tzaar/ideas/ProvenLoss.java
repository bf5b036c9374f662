package etude.games.tzaar.ideas;

import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The proven end of the game that tells two lines apart.
 *
 * @param loser on the board from which the lines start
 */
record ProvenLoss(Comparison comparison, Stacks loser) {

    /** In a win of more turns than this, both sides' together, what the first ones show may be an accident. */
    private static final int SHORT = 5;

    /**
     * If one line wins and the other loses, it is the played one's, since the rival may be a secret. But a best turn's win is told as a
     * defence if it is long, or if the next best turn loses at once.
     */
    static Optional<ProvenLoss> of(Comparison comparison) {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        boolean defends = comparison.better().hasTurn(worse.hasTurn(3) ? SHORT + 1 : 4);
        Stream<Side> losers = worse.isIdle()
                ? Stream.of(mover)
                : worse.isPlayed() || defends ? Stream.of(mover, mover.opponent()) : Stream.of(mover.opponent(), mover);
        return losers.filter(side -> loses(comparison.worseFor(side), side))
                .findFirst()
                .map(side -> new ProvenLoss(comparison, Stacks.of(comparison.position(), side)));
    }

    private static boolean loses(ComparedLine line, Side side) {
        return line.provenEnd().filter(end -> Measure.LOST.of(end, side) == 1).isPresent();
    }

    /** Whether the winner's play could be a puzzle on the board on show. */
    private boolean isShortWin() {
        return startsOnTheBoard() && winningLine().line().turns().size() <= SHORT;
    }

    /** Whether there is no more to say than how the lines end: in a short win, unless the turn that was played loses, or where both turns win. */
    boolean speaksForItself() {
        ComparedLine worse = comparison.worse();
        return (isShortWin() && !(worse.isPlayed() && loses(worse, comparison.mover())))
                || loses(worse, comparison.opponent());
    }

    /** Where the played turn loses to the reply, only what that takes matters. Where it misses a win, what it loses later does not. */
    boolean leavesRoomFor(Argument argument) {
        ComparedLine worse = comparison.worse();
        Side mover = comparison.mover();
        boolean losesAtOnce = worse.isPlayed() && !worse.hasTurn(3) && loses(worse, mover);
        if (loser.side() != mover
                && argument.isFault()
                && argument.fall().filter(fall -> fall.number() > 2).isPresent()) {
            return false;
        }
        return !losesAtOnce
                || (argument.isFault() && argument.fall().isPresent())
                || argument.isAbout(mover, lostType(worse, mover));
    }

    private boolean startsOnTheBoard() {
        return loser.side() != comparison.mover() || comparison.worse().isIdle();
    }

    /** From the winner's first turn on. */
    private Solution winningLine() {
        ComparedLine line = comparison.worseFor(loser.side());
        return new Solution(startsOnTheBoard() ? line.whole() : line.stretch(2, Integer.MAX_VALUE));
    }

    /** Empty if the loser runs out of captures. */
    private Optional<PieceType> lostType() {
        return lostType(comparison.worseFor(loser.side()), loser.side());
    }

    private static Optional<PieceType> lostType(ComparedLine line, Side side) {
        return TzaarPosition.missingType((TzaarPosition) line.whole().end(), side);
    }

    /** A short win is headed as the puzzle that it would make is themed. Any other end is headed by what the loser runs out of. */
    Heading heading() {
        return TzaarIdeas.ALL.stream()
                .filter(idea -> isShortWin())
                .flatMap(idea -> idea.shownIn(winningLine()).map(lead -> new Heading(idea, lead)).stream())
                .findFirst()
                .or(this::race)
                .orElseGet(() -> Heading.ofEnd(loser, lostType(), comparison.mover()));
    }

    /** Where one line loses and the other wins, a lead about either side alone would be half the truth. */
    private Optional<Heading> race() {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        if (!worse.isPlayed()
                || worse.isIdle()
                || !loses(worse, mover)
                || !loses(better, mover.opponent())
                || (lostType(worse, mover).equals(lostType(better, mover.opponent())) && better.hasTurn(4))) {
            return Optional.empty();
        }
        String own = TzaarWords.lack(lostType(worse, mover));
        String enemy = TzaarWords.lack(lostType(better, mover.opponent()));
        Sentence lead = own.equals(enemy)
                ? Sentence.message("tzaar.lead.bothShortOfOne", own)
                : Sentence.message(
                        "tzaar.lead.bothShort", comparison.name(mover), own, comparison.name(mover.opponent()), enemy);
        return Optional.of(new Heading(Heading.ofEnd(loser, lostType(), mover).idea(), lead));
    }

    /**
     * The proof as a whole reason.
     *
     * @param defence what the better turn does about it, which is told unless that turn wins quickly
     * @param ruledOut how a quick win takes away what saves the opponent in the worse line
     */
    Finding alone(Optional<Sentence> defence, Optional<Sentence> ruledOut) {
        ComparedLine worse = comparison.worse();
        boolean winsQuickly = loser.side() != comparison.mover() && isShortWin();
        Optional<Sentence> deed = winsQuickly ? ruledOut : defence;
        return finding(
                winsQuickly && deed.isPresent()
                        ? Sentence.message("tzaar.proof.missesWinTo", name(worse), Phrase.of(worse.turn(2)))
                        : fate(worse),
                deed.or(this::threats)
                        .map(told -> told.then(endOfBetter(told)))
                        .orElseGet(() -> fate(comparison.better())));
    }

    /** What a turn that wins threatens, which is why the replies are forced. */
    private Optional<Sentence> threats() {
        ComparedLine better = comparison.better();
        return loses(better, comparison.opponent()) && better.hasTurn(3) && !better.hasTurn(SHORT + 1)
                ? new WinningThreats(comparison).made().map(claim -> claim.of(new Sentence(List.of(name(better)))))
                : Optional.empty();
    }

    /** For two lines that end alike. */
    Finding shared() {
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        return worse.isPlayed()
                ? finding(fate(worse), Sentence.message("tzaar.proof.losesToo", name(better)))
                : finding(Sentence.message("tzaar.proof.winsToo", name(worse)), fate(better));
    }

    private Finding finding(Sentence ofWorse, Sentence ofBetter) {
        Sentence lead = heading().lead();
        return new Finding(1, lead, lead, comparison.proofEvidence(loser.side(), ofWorse, ofBetter));
    }

    /** The winner's play, if it is a short refutation of the worse turn. */
    Optional<Solution> shortRefutation() {
        return Optional.of(winningLine())
                .filter(win -> !startsOnTheBoard() && win.line().turns().size() <= SHORT);
    }

    /**
     * How the worse line ends, to follow an argument. A loss at once is spelt out, unless that has named its last capture.
     *
     * @param isCounted whether the argument has told what the turn leaves of the type
     */
    Sentence endOfWorse(Sentence told, boolean isCounted) {
        ComparedLine worse = comparison.worse();
        if (!loses(worse, comparison.mover())) {
            return Sentence.NONE;
        }
        List<Slide> reply = Slide.allIn(worse.stretch(2, 2));
        if (!worse.hasTurn(3)
                && !reply.isEmpty()
                && !told.cells().contains(reply.get(reply.size() - 1).to())) {
            return Sentence.message(
                            "tzaar.proof.thatLosesTo", Phrase.of(worse.turn(2)), ending(worse, comparison.mover()))
                    .then(isCounted ? Sentence.NONE : lastCaptures(worse, comparison.mover()));
        }
        String lack = TzaarWords.lack(lostType(worse, comparison.mover()));
        return worse.hasTurn(3)
                ? Sentence.message("tzaar.proof.thenLoses", comparison.name(comparison.mover()), lack)
                : Sentence.message("tzaar.proof.thatLoses", comparison.name(comparison.mover()), lack);
    }

    /** A short win is spelt out, unless what has been told of the turn already has its moves. */
    Sentence endOfBetter(Sentence told) {
        ComparedLine better = comparison.better();
        if (loses(better, comparison.opponent())
                && !better.hasTurn(4)
                && (!better.hasTurn(3)
                        || !told.cells().containsAll(Phrase.of(better.turn(3)).cells()))) {
            return win(better, Phrase.of(Messages.get("tzaar.proof.that"), List.of()));
        }
        if (loses(better, comparison.opponent())) {
            return Sentence.message(
                    "tzaar.proof.thenWins",
                    comparison.name(comparison.opponent()),
                    TzaarWords.lack(lostType(better, comparison.opponent())));
        }
        return loses(better, comparison.mover()) ? Sentence.message("tzaar.proof.losesLater") : Sentence.NONE;
    }

    private Sentence fate(ComparedLine line) {
        Side mover = comparison.mover();
        boolean isWorse = line.equals(comparison.worse());
        if (loses(line, mover)) {
            if (isWorse && loser.side() != mover && !line.isPlayed()) {
                return Sentence.message("idea.fate.losesByForce", name(line));
            }
            return isWorse ? loss(line) : Sentence.message("idea.fate.holdsOut", name(line));
        }
        if (loses(line, mover.opponent())) {
            return isWorse ? Sentence.message("idea.fate.winsLater", name(line)) : win(line, name(line));
        }
        return isWorse
                ? Sentence.message("tzaar.proof.missesWin", name(line))
                : Sentence.message("idea.fate.keepsGoing", name(line));
    }

    private Sentence loss(ComparedLine line) {
        if (!line.hasTurn(2)) {
            return Sentence.message("idea.fate.losesAtOnce", name(line), rule(line));
        }
        Phrase reply = Phrase.of(line.turn(2));
        if (line.hasTurn(4) && !line.hasTurn(5)) {
            return Sentence.message(
                    "tzaar.proof.losesNextTurn",
                    name(line),
                    reply,
                    Phrase.of(line.turn(3)),
                    Phrase.of(line.turn(4)),
                    ending(line, comparison.mover()));
        }
        return line.hasTurn(3)
                ? Sentence.message("tzaar.proof.loses", name(line), reply, ending(line, comparison.mover()))
                        .then(lastCaptures(line, comparison.mover()))
                : Sentence.message("idea.fate.losesTo", name(line), reply, rule(line));
    }

    private Sentence win(ComparedLine line, Phrase name) {
        if (!line.hasTurn(2)) {
            return Sentence.message("idea.fate.winsAtOnce", name, rule(line));
        }
        return line.hasTurn(4) || !line.hasTurn(3)
                ? Sentence.message("tzaar.proof.wins", name, ending(line, comparison.opponent()))
                        .then(lastCaptures(line, comparison.opponent()))
                : Sentence.message(
                        "tzaar.proof.winsNextTurn",
                        name,
                        Phrase.of(line.turn(2)),
                        Phrase.of(line.turn(3)),
                        ending(line, comparison.opponent()));
    }

    /** The captures that take the type on which a side loses, if they are few enough to name. */
    private static Sentence lastCaptures(ComparedLine line, Side side) {
        if (lostType(line, side).isEmpty()) {
            return starving(line, side);
        }
        List<Slide> gone = Slide.allIn(line.whole()).stream()
                .filter(slide -> slide.target().side() == side
                        && lostType(line, side).equals(Optional.of(PieceType.of(slide.target()))))
                .toList();
        List<Phrase> captures =
                gone.stream().filter(Slide::isCapture).map(TzaarWords::move).toList();
        int covered = gone.size() - captures.size();
        if (captures.isEmpty() || captures.size() > Stacks.SCARCE) {
            return Sentence.NONE;
        }
        Sentence falls = covered == 0
                ? Sentence.message("tzaar.proof.falls", Sentence.listing(captures), captures.size())
                : Sentence.message(
                        "tzaar.proof.coversAndFalls",
                        Stacks.of(line.after(0), side).name(),
                        Sentence.number(covered),
                        Sentence.listing(captures));
        return falls.then(outgrowing(line, gone.get(gone.size() - 1)));
    }

    /** How the last of a type can be taken, if it is taller than any stack that the winner has now. */
    private static Sentence outgrowing(ComparedLine line, Slide last) {
        Stacks winner = Stacks.of(line.after(0), last.mover());
        return last.isCapture() && last.target().height() > winner.tallest()
                ? Sentence.message(
                        "tzaar.proof.buildsUp",
                        winner.name(),
                        last.stack().height(),
                        last.target().height())
                : Sentence.NONE;
    }

    /** How a side comes to have no capture: it loses the stacks that had some, or the enemy leaves it no target that is low enough. */
    private static Sentence starving(ComparedLine line, Side side) {
        Stacks left = Stacks.of(line.whole().end(), side);
        List<Phrase> captures = Slide.allIn(line.whole()).stream()
                .filter(slide -> slide.isCapture()
                        && slide.target().side() == side
                        && slide.target().height() > 1)
                .map(TzaarWords::move)
                .toList();
        boolean seesAnEnemy = left.where(stack -> true).stream()
                .anyMatch(point -> !left.attackersOf(point).isEmpty());
        Sentence end = Sentence.message("tzaar.proof.starved", left.name(), seesAnEnemy ? 1 : 0);
        return captures.isEmpty()
                ? end
                : Sentence.message("tzaar.proof.stacksFall", left.name(), Sentence.listing(captures), captures.size())
                        .then(end);
    }

    private static Phrase name(ComparedLine line) {
        return line.isIdle() ? line.name() : Phrase.of(line.turn(1));
    }

    private String ending(ComparedLine line, Side side) {
        String name = comparison.name(side);
        return lostType(line, side)
                .map(type -> Messages.get("tzaar.ending.type", name, type.index()))
                .orElseGet(() -> Messages.get("tzaar.ending.captures", name));
    }

    private static String rule(ComparedLine line) {
        return line.whole().end().outcome().orElseThrow().reason();
    }
}
