package etude.format.pgn;

import etude.format.json.JsonStudyWriter;
import etude.format.lists.PositionTextReader;
import etude.format.record.HouseRules;
import etude.format.record.RecordHeader;
import etude.format.record.Spellings;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.ResultText;
import etude.study.Study;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes chapters as PGN. A game's moves stand on one line, since some programs read no more than that. */
public final class PgnWriter {
    private static final String UNFINISHED = "*";

    /** What is yet to be written of a line: the moves to choose from next, and the position and number before them. */
    private record Remainder(List<Node> choice, Position position, int number, boolean opens, boolean isVariation) {}

    private final Writer out;

    /** Whether something stands between the next move and the one before it, so that it needs its number. */
    private boolean interrupted = true;

    private PgnWriter(Writer out) {
        this.out = out;
    }

    public static void write(Study study, PositionTextReader positions, Writer out) throws IOException {
        Optional<String> title = RecordHeader.ownTitle(study);
        for (int i = 0; i < study.chapters().size(); i++) {
            Chapter chapter = study.chapters().get(i);
            String result = Optional.ofNullable(chapter.tags().get(Chapter.RESULT))
                    .or(chapter::result)
                    .flatMap(ResultText::parse)
                    .orElse(UNFINISHED);
            Map<String, String> tags = tags(chapter, result, positions.spellingsOf(chapter.game()));
            title.ifPresent(text -> tags.put(PgnTags.TITLE, PgnText.writeTag(text)));
            RecordHeader.ownName(study, i).ifPresent(name -> tags.put(PgnTags.NAME, PgnText.writeTag(name)));
            for (Map.Entry<String, String> tag : tags.entrySet()) {
                out.write("[" + tag.getKey() + " \"" + tag.getValue() + "\"]\n");
            }
            out.write('\n');
            new PgnWriter(out).writeMoves(chapter);
            out.write(result + "\n\n");
        }
    }

    /** The tags as they are written, beginning with those that other programs require. */
    private static Map<String, String> tags(Chapter chapter, String result, Spellings spellings) {
        Side white = spellings.conventions("", "", List.of()).white();
        String first = white == Side.FIRST ? PgnTags.WHITE : PgnTags.BLACK;
        String second = white == Side.FIRST ? PgnTags.BLACK : PgnTags.WHITE;
        Map<String, String> byColour = Map.of(
                Chapter.FIRST_PLAYER,
                first,
                Chapter.SECOND_PLAYER,
                second,
                Chapter.FIRST_RATING,
                first + PgnTags.ELO,
                Chapter.SECOND_RATING,
                second + PgnTags.ELO);
        Map<String, String> tags = new LinkedHashMap<>();
        List.of(Chapter.EVENT, first, second).forEach(name -> tags.put(name, "?"));
        tags.put(Chapter.RESULT, result);
        chapter.tags().forEach((name, value) -> {
            String written = PgnText.writeTag(value);
            if (byColour.containsKey(name)) {
                tags.put(byColour.get(name), written);
            } else if (PgnTags.isPlain(name)) {
                tags.put(name, written);
            } else {
                tags.put(PgnTags.ANY_TAG + tags.size(), PgnText.writeTag(name).replace("=", "&#61;") + "=" + written);
            }
        });
        if (spellings
                        .conventions(chapter.tags().getOrDefault(PgnTags.SITE, ""), "", List.of())
                        .white()
                != white) {
            tags.put(PgnTags.FIRST_COLOUR, first);
        }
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

    private void writeMoves(Chapter chapter) throws IOException {
        writeNotes(chapter.root().notes());
        Deque<Remainder> waiting = new ArrayDeque<>();
        waiting.push(new Remainder(
                chapter.root().children(), chapter.start(), chapter.start().moveNumber(), false, false));
        while (!waiting.isEmpty()) {
            Remainder line = waiting.pop();
            List<Node> choice = line.choice();
            if (choice.isEmpty()) {
                out.write(line.isVariation() ? ") " : "");
                interrupted = true;
                continue;
            }
            Node node = choice.get(0);
            writeMove(node, line);
            Position after = line.position().play(node.requireMove());
            boolean roundEnds = line.position().sideToMove() == Side.SECOND && after.startsTurn();
            waiting.push(new Remainder(
                    node.children(), after, line.number() + (roundEnds ? 1 : 0), false, line.isVariation()));
            for (int i = choice.size() - 1; i > 0; i--) {
                waiting.push(new Remainder(List.of(choice.get(i)), line.position(), line.number(), true, true));
            }
        }
    }

    private void writeMove(Node node, Remainder line) throws IOException {
        boolean first = line.position().sideToMove() == Side.FIRST;
        boolean numbered = (first && line.position().startsTurn()) || line.opens() || interrupted;
        out.write((line.opens() ? "( " : "") + (numbered ? line.number() + (first ? ". " : "... ") : "")
                + node.requireMove() + " ");
        interrupted = false;
        writeNotes(node.notes());
    }

    private void writeNotes(Notes notes) throws IOException {
        for (int glyph : notes.glyphs()) {
            out.write("$" + glyph + " ");
        }
        String comment = notes.equals(Notes.NONE) ? "" : PgnText.writeComment(notes);
        if (!comment.isEmpty()) {
            out.write("{ " + comment + " } ");
            interrupted = true;
        }
    }
}
