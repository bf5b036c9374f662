package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.function.Function;

/** The usual evidence: what each move does, and what the opponent does about it. It is empty unless a count favours the better. */
record Exchange(ComparedMoves moves) {
    /** With what the better move does about the refutation. */
    Optional<Evidence> evidence() {
        return evidence(usualPurpose());
    }

    /** With an idea's own account of what the better move does. */
    Optional<Evidence> evidence(Sentence purpose) {
        Function<ComparedLine, Sentence> telling = line -> told(line, purpose);
        return withLaterScore(telling)
                .or(() -> counted(SideStatistics.PIECES, 2, telling))
                .or(() -> counted(SideStatistics.EXPOSED, 1, telling))
                .or(() -> onSquare(moves.refutation(), telling))
                .or(() -> counted(SideStatistics.PIECES, 1, telling))
                .or(() -> counted(SideStatistics.PIECES, 3, telling))
                .or(() -> counted(SideStatistics.SAFE, 1, telling));
    }

    /** Where the first moves and their replies seem to favour the worse line, the score shows that this does not last. */
    private Optional<Evidence> withLaterScore(Function<ComparedLine, Sentence> telling) {
        return moves.lines().netGain(SideStatistics.PIECES, 2) <= 0 && moves.ofBlow(1) < 1
                ? moves.counts().score(telling)
                : Optional.empty();
    }

    /** The opponent's second move in the worse line, and what the better move does about it. */
    Optional<Evidence> ofSecondReply() {
        Comparison lines = moves.lines();
        AtaxxMove blow = AtaxxMove.of(lines.worse(), 4);
        Function<ComparedLine, Sentence> telling = line -> line.equals(lines.worse())
                ? MoveSentences.later(line, 4)
                : MoveSentences.first(line).then(moves.purpose().against(blow).orElse(Sentence.NONE));
        return counted(SideStatistics.PIECES, 4, telling).or(() -> onSquare(blow, telling));
    }

    /** What the mover can do with its second move in each line. */
    Optional<Evidence> ofSecondMove() {
        return AtaxxMove.of(moves.lines().worse(), 3).lands() && moves.answer().lands()
                ? counted(
                        SideStatistics.PIECES,
                        3,
                        line -> opening(line)
                                .then(Sentence.message(
                                        "ataxx.move.second",
                                        moves.mover(),
                                        MoveSentences.target(AtaxxMove.of(line, 3)),
                                        MoveSentences.turned(AtaxxMove.of(line, 3)),
                                        AtaxxMove.of(line, 3).turns())))
                : Optional.empty();
    }

    Sentence told(ComparedLine line) {
        return told(line, usualPurpose());
    }

    Sentence told(ComparedLine line, Sentence purpose) {
        ReplyContrast contrast = ReplyContrast.of(moves);
        if (line.equals(moves.lines().worse())) {
            return opening(line).then(contrast.ofRefutation());
        }
        return MoveSentences.first(line)
                .then(purpose)
                .then(contrast.ofReply())
                .then(moves.purpose().postpones().orElse(Sentence.NONE));
    }

    /** A line's first move and the reply. */
    static Sentence opening(ComparedLine line) {
        if (AtaxxMove.of(line, 1).lands()) {
            return MoveSentences.first(line).then(MoveSentences.reply(line));
        }
        return AtaxxMove.of(line, 2).lands() ? MoveSentences.later(line, 2) : Sentence.message("ataxx.move.none");
    }

    private Sentence usualPurpose() {
        Purpose purpose = moves.purpose();
        return purpose.against(moves.refutation()).or(purpose::closes).orElse(Sentence.NONE);
    }

    private Optional<Evidence> onSquare(AtaxxMove blow, Function<ComparedLine, Sentence> telling) {
        if (!blow.lands()) {
            return Optional.empty();
        }
        Cell square = blow.target();
        Measure measure = blow.landsWith(moves.better())
                ? SideStatistics.measure("square", true, side -> side.pieces().contains(square) ? 1 : 0)
                : SideStatistics.measure("exposed-there", false, side -> side.exposedAt(square));
        return counted(measure, 1, telling);
    }

    private Optional<Evidence> counted(Measure measure, int turns, Function<ComparedLine, Sentence> telling) {
        return moves.counts().of(measure, moves.lines().mover(), turns, telling);
    }
}
