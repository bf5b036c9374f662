package etude.format;

import etude.game.Outcome;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Study;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes Ataxx chapters in the PGN of cuteataxx and python-ataxx, where the side that moves first is Black. */
final class PgnWriter {
    private static final int WIDTH = 80;
    private static final String DRAW = "1/2-1/2";
    private static final String UNFINISHED = "*";

    /** What is yet to be written of a line: the moves to choose from next, and the position before them. */
    private record Line(List<Node> choice, Position position, boolean opens, boolean isVariation) {}

    private final Writer out;
    private int column;

    /** Whether something stands between the next move and the one before it, so that it needs its number. */
    private boolean interrupted;

    private PgnWriter(Writer out) {
        this.out = out;
    }

    static void write(Study study, Writer out) throws IOException {
        Optional<String> title = RecordHeader.ownTitle(study);
        for (int i = 0; i < study.chapters().size(); i++) {
            Chapter chapter = study.chapters().get(i);
            PgnWriter game = new PgnWriter(out);
            String result = result(chapter);
            Map<String, String> tags = tags(chapter, result);
            title.ifPresent(text -> tags.put(PgnTags.TITLE, PgnText.writeTag(text)));
            RecordHeader.ownName(study, i).ifPresent(name -> tags.put(PgnTags.NAME, PgnText.writeTag(name)));
            for (Map.Entry<String, String> tag : tags.entrySet()) {
                out.write("[" + tag.getKey() + " \"" + tag.getValue() + "\"]\n");
            }
            out.write('\n');
            game.writeMoves(chapter);
            game.writeWord(result);
            out.write("\n\n");
        }
    }

    /** The tags as they are written, beginning with those that other programs count on. */
    private static Map<String, String> tags(Chapter chapter, String result) {
        Map<String, String> tags = new LinkedHashMap<>();
        List.of(Chapter.EVENT, PgnTags.BLACK, PgnTags.WHITE).forEach(name -> tags.put(name, "?"));
        tags.put(Chapter.RESULT, result);
        chapter.tags().forEach((name, value) -> {
            String written = PgnText.writeTag(value);
            if (name.equals(Chapter.FIRST_PLAYER) || name.equals(Chapter.SECOND_PLAYER)) {
                tags.put(name.equals(Chapter.FIRST_PLAYER) ? PgnTags.BLACK : PgnTags.WHITE, written);
            } else if (PgnTags.isPlain(name)) {
                tags.put(name, written);
            } else {
                tags.put(PgnTags.ANY_TAG + tags.size(), PgnText.writeTag(name).replace("=", "&#61;") + "=" + written);
            }
        });
        tags.put(PgnTags.FEN, chapter.start().text());
        if (!chapter.start().rules().isEmpty()) {
            tags.put(PgnTags.RULES, String.join(" ", HouseRules.ids(chapter.start())));
        }
        PuzzleSpec puzzle = chapter.puzzle();
        if (puzzle != null) {
            tags.put(PgnTags.PUZZLE, PgnText.writeTag(JsonStudyWriter.puzzleText(puzzle)));
        }
        return tags;
    }

    private static String result(Chapter chapter) {
        String tag = chapter.tags().get(Chapter.RESULT);
        if (tag != null) {
            return tag.matches("1-0|0-1|" + DRAW) ? tag : UNFINISHED;
        }
        Optional<Outcome> outcome =
                chapter.start().playAll(chapter.root().mainLine()).outcome();
        return outcome.isEmpty()
                ? UNFINISHED
                : outcome.map(Outcome::winner).map(RecordHeader::winOf).orElse(DRAW);
    }

    private void writeMoves(Chapter chapter) throws IOException {
        writeNotes(chapter.root().notes());
        interrupted = true;
        Deque<Line> waiting = new ArrayDeque<>();
        waiting.push(new Line(chapter.root().children(), chapter.start(), false, false));
        while (!waiting.isEmpty()) {
            Line line = waiting.pop();
            List<Node> choice = line.choice();
            if (choice.isEmpty()) {
                if (line.isVariation()) {
                    writeWord(")");
                    interrupted = true;
                }
                continue;
            }
            Node node = choice.get(0);
            writeMove(node, line.position(), line.opens());
            waiting.push(
                    new Line(node.children(), line.position().play(node.requireMove()), false, line.isVariation()));
            for (int i = choice.size() - 1; i > 0; i--) {
                waiting.push(new Line(List.of(choice.get(i)), line.position(), true, true));
            }
        }
    }

    private void writeMove(Node node, Position before, boolean opens) throws IOException {
        boolean first = before.sideToMove() == Side.FIRST;
        String number = first || opens || interrupted ? before.moveNumber() + (first ? ". " : "... ") : "";
        writeWord((opens ? "( " : "") + number + node.requireMove());
        interrupted = false;
        writeNotes(node.notes());
    }

    private void writeNotes(Notes notes) throws IOException {
        for (int glyph : notes.glyphs()) {
            writeWord("$" + glyph);
        }
        String comment = notes.equals(Notes.NONE) ? "" : PgnText.writeComment(notes);
        if (!comment.isEmpty()) {
            for (String word : ("{ " + comment + " }").split(" ", -1)) {
                writeWord(word);
            }
            interrupted = true;
        }
    }

    private void writeWord(String word) throws IOException {
        if (column > 0) {
            boolean fits = column + 1 + word.length() <= WIDTH;
            out.write(fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        out.write(word);
        column += word.length();
    }
}
