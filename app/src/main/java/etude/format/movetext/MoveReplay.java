package etude.format.movetext;

import etude.format.movetext.MoveFinder.Found;
import etude.format.movetext.Token.Certainty;
import etude.format.movetext.Token.Kind;
import etude.format.record.SourceText;
import etude.format.record.Spellings;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Step;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Notes;
import etude.text.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays the tokens of one game into its tree. Each becomes a move, a note, or part of a comment. A line ends at its first
 * faulty move, with a warning, and its remaining text is kept as a comment.
 */
public final class MoveReplay {
    /** How many moves back a variation's number may point. */
    private static final int FURTHEST_BACK = 1000;

    /** The line that is being read, or one that waits for its variation to end. */
    private static final class OpenLine {
        final int from;
        Step step;
        boolean begun;

        /** Whether it was the first to add its last move, so that its next move is the main one after it. */
        boolean ownsLastMove;

        /** The step of the main line after which it branches off, if it does. */
        @Nullable
        Step leftMainLine;

        @Nullable
        Token number;

        /** Notes before a variation's first own move, which go to that move. */
        final List<Notes> leadingNotes = new ArrayList<>(0);

        OpenLine(Step step, int from) {
            this.step = step;
            this.from = from;
        }
    }

    /** A variation's text, and the step of the main line that it goes on from. */
    private record ContinuedStudy(Step after, int from, int to) {}

    private final Movetext movetext;
    private final List<Token> tokens;
    private final SourceText source;
    private final TreeDraft tree;
    private final Function<String, Notes> comments;
    private final MoveFinder finder;
    private final MoveNumbers numbers;
    private final Ambiguities ambiguities;
    private final Deque<OpenLine> outerLines = new ArrayDeque<>();
    private final List<ContinuedStudy> continuations = new ArrayList<>();
    private final OpenLine main;
    private OpenLine line;
    private boolean givenUp;
    private int at;

    /** The index at which the current run of prose began, or -1. */
    private int proseFrom = -1;

    public MoveReplay(
            Movetext movetext,
            SourceText source,
            TreeDraft tree,
            Spellings spellings,
            Function<String, Notes> comments,
            boolean usualStart) {
        this.movetext = movetext;
        this.tokens = movetext.tokens();
        this.source = source;
        this.tree = tree;
        this.comments = comments;
        finder = new MoveFinder(movetext, spellings);
        numbers = new MoveNumbers(tree.root().position(), usualStart);
        ambiguities = new Ambiguities();
        main = new OpenLine(tree.root(), 0);
        line = main;
    }

    public MoveFinder finder() {
        return finder;
    }

    public MoveNumbers numbers() {
        return numbers;
    }

    public Ambiguities ambiguities() {
        return ambiguities;
    }

    public void playAll(ProseFilter prose) {
        takeAll(prose);
        finish();
    }

    private void takeAll(ProseFilter prose) {
        for (; at < tokens.size(); at++) {
            if (prose.isProse(at, line.step, isMain(), line.begun)) {
                proseFrom = proseFrom < 0 ? at : proseFrom;
            } else {
                take(tokens.get(at));
            }
        }
    }

    private void finish() {
        endProse();
        if (!isMain()) {
            tree.fault(
                    outerLines.size() == 1 ? line.from : tokens.get(at - 1).start(),
                    Messages.get("reading.moves.unclosedVariation"));
        }
        while (!isMain()) {
            close(tokens.get(at - 1));
        }
        turnContinuationsIntoComments();
        ambiguities.report(tree);
    }

    /** The end of the main line, unless it had to be given up. */
    public Optional<Step> end() {
        return givenUp ? Optional.empty() : Optional.of(main.step);
    }

    private boolean isMain() {
        return outerLines.isEmpty();
    }

    private void take(Token token) {
        if (token.is(Kind.AMBIGUITY)) {
            if (main.begun) {
                ambiguities.addUntilNumbered(token.start(), "", unused -> token.text());
            }
            return;
        }
        endProse();
        switch (token.kind()) {
            case OPEN -> open(token);
            case CLOSE -> close(token);
            case NUMBER, SECOND_NUMBER -> line.number = token;
            case MOVE -> play(token);
            case GLYPH ->
                annotate(token.number() == 0 ? Notes.NONE : Notes.NONE.withGlyphs(List.of(token.number())), token);
            case COMMENT, PLAIN_COMMENT -> annotate(comments.apply(token.text()), token);
            case FAULT -> tree.fault(token.start(), token.text());
            default -> {}
        }
    }

    private void endProse() {
        if (proseFrom >= 0) {
            int last = at - 1;
            while (tokens.get(last).is(Kind.AMBIGUITY)) {
                last--;
            }
            Token first = tokens.get(proseFrom);
            annotate(
                    Notes.NONE.withComment(
                            source.words(first.start(), tokens.get(last).end())),
                    first);
            proseFrom = -1;
        }
    }

    private void annotate(Notes notes, Token token) {
        if (isMain() || line.begun) {
            line.step.annotate(notes, token.start());
        } else {
            line.leadingNotes.add(notes);
        }
    }

    private void open(Token bracket) {
        Step branchPoint = branchPoint();
        outerLines.push(line);
        line = new OpenLine(branchPoint, bracket.start());
    }

    /** A variation replaces the move before it, unless its number says that it replaces the next, or an earlier one. */
    private Step branchPoint() {
        Step usual = line.begun ? line.step.parent() : line.step;
        int first = movetext.nextNear(
                at, token -> token.isNumber() || (token.is(Kind.MOVE) && token.certainty() != Certainty.QUOTED));
        if (first < 0 || !tokens.get(first).isNumber()) {
            return usual;
        }
        List<Step> steps = new ArrayList<>(List.of(usual, line.step));
        for (Step step = usual; step.depth() > 0 && steps.size() < FURTHEST_BACK; step = step.parent()) {
            if (step.parent().turns() < step.turns() && numbers.fitsLikeliest(step, tokens.get(first))) {
                break;
            }
            steps.add(step.parent());
        }
        // A number fits each action of a turn, and then the moves must tell.
        List<Step> fitting = steps.stream()
                .filter(step -> numbers.fitsLikeliest(step, tokens.get(first)))
                .toList();
        return fitting.stream()
                .max(Comparator.comparingInt(step -> finder.playableMoves(step, first)))
                .orElse(usual);
    }

    private void close(Token bracket) {
        OpenLine closed = line;
        line = outerLines.pop();
        if (closed.leftMainLine != null) {
            continuations.add(new ContinuedStudy(closed.leftMainLine, closed.from, bracket.end()));
        }
        closed.leadingNotes.forEach(notes -> annotate(notes, bracket));
    }

    private void play(Token word) {
        Token number = line.number;
        line.number = null;
        Step from = line.step;
        Found found;
        try {
            found = finder.find(from, at, number != null);
            if (found.afterPass() && !from.position().startsTurn()) {
                // A pass that was not forced may stand for a move that was missed.
                ambiguities.keepAll();
            }
            if (number != null) {
                check(number, word, found);
            }
        } catch (NotationException error) {
            if (!isSeparatingDash(word, number)) {
                giveUp(number == null ? word : number, word, error);
            }
            return;
        }
        if (number == null && isMain() && !numbers.takeUnnumbered(from)) {
            ambiguities.add(word.start(), word.text(), words -> Messages.get("reading.moves.unnumbered", words));
        }
        if (found.last() > at
                && source.skipSpaces(word.end()) == tokens.get(found.last()).start()) {
            ambiguities.addUntilNumbered(
                    word.start(),
                    word.text() + " " + tokens.get(found.last()).text(),
                    words -> Messages.get("reading.moves.joined", words));
        }
        at = found.last();
        if (found.afterPass()) {
            add(found.step().parent());
        }
        add(found.step());
    }

    /** Two dashes between a move and the expected next number are punctuation, not a pass. */
    private boolean isSeparatingDash(Token word, @Nullable Token number) {
        return number == null
                && word.text().equals("--")
                && at + 1 < tokens.size()
                && tokens.get(at + 1).isNumber()
                && numbers.fitsLikeliest(line.step, tokens.get(at + 1));
    }

    /** A move goes to the side and the place that its number says, or there is a warning. */
    private void check(Token number, Token word, Found found) {
        Step step = found.step().parent();
        step = found.afterPass() && !numbers.fits(step, number) ? line.step : step;
        boolean fits = isMain() ? numbers.fits(step, number) : numbers.fitsLikeliest(step, number);
        if (!fits && (!isMain() || !numbers.fitsSide(step, number))) {
            throw new NotationException(Messages.get("reading.moves.numberUnfit", written(number)));
        }
        if (!fits) {
            tree.fault(number.start(), Messages.get("reading.moves.numberOutOfOrder", written(number)));
        }
        if (isMain() && numbers.take(step, number)) {
            if (number.number() > 0) {
                ambiguities.resolveBefore(number.start());
            }
        } else if (isMain() && fits && finder.suitsEitherSide(step, at)) {
            String mover = mover();
            ambiguities.addUntilNumbered(
                    number.start(), word.text(), words -> Messages.get("reading.moves.eitherSide", words, mover));
        }
    }

    private String written(Token token) {
        return NotationException.quote(source.text().substring(token.start(), token.end()));
    }

    private void add(Step attempt) {
        int known = tree.moves();
        Step before = line.step;
        line.step = before.add(attempt);
        boolean own = tree.moves() > known;
        // A variation that was written earlier may have added a move here; this one goes before it.
        if (isMain() || line.ownsLastMove) {
            line.step.promote();
        }
        if (own && before.equals(main.step) && !isMain()) {
            line.leftMainLine = before;
        }
        line.ownsLastMove = own;
        line.begun = true;
        if (own && !isMain()) {
            line.leadingNotes.forEach(notes -> line.step.annotate(notes, line.from));
            line.leadingNotes.clear();
        }
    }

    private void giveUp(Token first, Token word, NotationException error) {
        int number = first.isNumber() && first.number() > 0 ? first.number() : numberBefore();
        tree.illegal(word.start(), number + " (" + mover() + ")", error, !isMain());
        int last = at;
        for (int nesting = 0;
                at + 1 < tokens.size() && (nesting > 0 || !tokens.get(at + 1).is(Kind.CLOSE)); ) {
            Token token = tokens.get(++at);
            nesting += token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0;
            last = token.is(Kind.RESULT) ? last : at;
        }
        annotate(
                Notes.NONE.withComment("Not read: "
                        + source.words(first.start(), tokens.get(last).end())),
                first);
        givenUp |= isMain();
    }

    /** The number that the text gave last, or else the move's place in the line. */
    private int numberBefore() {
        for (int i = at; i >= Math.max(0, at - FURTHEST_BACK); i--) {
            if (tokens.get(i).isNumber() && tokens.get(i).number() > 0) {
                return tokens.get(i).number();
            }
        }
        return line.step.depth() + 1;
    }

    private String mover() {
        Position position = line.step.position();
        return position.game().sideName(position.sideToMove());
    }

    /** In a tree, whatever follows the main line's last move would become part of the main line. */
    private void turnContinuationsIntoComments() {
        main.step.prune();
        for (ContinuedStudy continuation : continuations) {
            if (continuation.after().equals(main.step)) {
                String text = source.words(continuation.from(), continuation.to());
                main.step.annotate(Notes.NONE.withComment(text), continuation.from());
                tree.fault(continuation.from(), Messages.get("reading.moves.beyondEnd", NotationException.quote(text)));
            }
        }
    }
}
