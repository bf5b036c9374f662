package etude.format;

import etude.format.MoveScanner.Token;
import etude.format.TreeDraft.Step;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.study.Chapter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Plays the tokens of one game from a start. A line ends at its first faulty move, and the other lines go on. */
final class MoveReplay {
    private static final int LONGEST_GLYPH = 3;

    /** The line that is being read, or one that waits for its variation to end. */
    private static final class Line {
        Step step;
        boolean begun;
        boolean broken;
        String number = "";

        /** Comments before a variation's first move, which belong to that move. */
        final List<String> foreword = new ArrayList<>(0);

        Line(Step step, boolean broken) {
            this.step = step;
            this.broken = broken;
        }
    }

    private final Intake intake;
    private final TreeDraft tree;
    private final Deque<Line> outerLines = new ArrayDeque<>();
    private final List<Token> endings = new ArrayList<>();
    private Line line;

    MoveReplay(Position start, List<Token> tokens, Intake intake) {
        this.intake = intake;
        tree = new TreeDraft(start, intake);
        line = new Line(tree.root(), false);
        for (Token token : tokens) {
            take(token);
        }
        line = outerLines.isEmpty() ? line : outerLines.getLast();
    }

    TreeDraft tree() {
        return tree;
    }

    /** Notes the result or resignation that follows the moves, unless the tags have said it already. */
    void finish(RecordHeader header, boolean whiteIsFirst) {
        for (Token ending : endings) {
            if (ending.kind() == MoveScanner.Kind.RESULT) {
                header.tagIfAbsent(Chapter.RESULT, ending.text());
            }
        }
        for (Token ending : endings) {
            if (ending.kind() == MoveScanner.Kind.RESIGNATION && !line.broken) {
                header.forfeit(resigner(ending.text(), whiteIsFirst), RecordHeader.RESIGNATION);
            }
        }
    }

    private Side resigner(String words, boolean whiteIsFirst) {
        return switch (words.toLowerCase(Locale.ROOT).split("\\h", 2)[0]) {
            case "x", "red" -> Side.FIRST;
            case "o", "blue" -> Side.SECOND;
            case "white" -> whiteIsFirst ? Side.FIRST : Side.SECOND;
            case "black" -> whiteIsFirst ? Side.SECOND : Side.FIRST;
            default -> line.step.position().sideToMove();
        };
    }

    private void take(Token token) {
        switch (token.kind()) {
            case OPEN -> {
                outerLines.push(line);
                line = new Line(line.begun ? line.step.parent() : line.step, line.broken);
            }
            case CLOSE -> line = outerLines.pop();
            case NUMBER, SECOND_NUMBER -> line.number = token.text();
            case MOVE -> play(token);
            case GLYPH -> addGlyph(token.text());
            case COMMENT -> addComment(token.text());
            case RESULT, RESIGNATION -> {
                if (outerLines.isEmpty()) {
                    endings.add(token);
                }
            }
            case FAULT -> tree.fault(token.offset(), token.text());
        }
    }

    private void play(Token move) {
        if (line.broken) {
            return;
        }
        Position position = line.step.position();
        try {
            line.step = follow(line.step, move.text());
            if (outerLines.isEmpty()) {
                // A variation that repeats the main line's move has already gone on from it.
                line.step.promote();
            }
            line.begun = true;
            line.foreword.forEach(this::addComment);
            line.foreword.clear();
        } catch (NotationException error) {
            line.broken = true;
            String number = line.number.isEmpty() ? Integer.toString(line.step.depth() + 1) : line.number;
            String mover = position.game().sideName(position.sideToMove());
            tree.illegal(move.offset(), number + " (" + mover + ")", error, !outerLines.isEmpty());
        }
    }

    /** People leave out a forced pass of Ataxx, or write it as dashes, which the scanner skips. */
    private static Step follow(Step step, String move) {
        try {
            return step.add(attempt(step, move));
        } catch (NotationException error) {
            if (!step.position().startsTurn()) {
                throw error;
            }
            try {
                Step pass = step.attempt("pass");
                Step reply = attempt(pass, move);
                return step.add(pass).add(reply);
            } catch (NotationException noForcedPass) {
                throw error;
            }
        }
    }

    private static Step attempt(Step step, String move) {
        return step.position() instanceof AtaxxPosition && PychessMoves.resembles(move)
                ? PychessMoves.attempt(step, move)
                : step.attempt(move);
    }

    private void addComment(String comment) {
        if (!line.begun && !outerLines.isEmpty()) {
            line.foreword.add(comment);
        } else if (!line.broken) {
            line.step.annotate(notes -> intake.withComment(notes, comment));
        }
    }

    private void addGlyph(String digits) {
        boolean hasOwner = line.begun || outerLines.isEmpty();
        if (hasOwner && !line.broken && !digits.isEmpty() && digits.length() <= LONGEST_GLYPH) {
            line.step.annotate(notes -> TreeDraft.addGlyph(notes, Integer.parseInt(digits)));
        }
    }
}
