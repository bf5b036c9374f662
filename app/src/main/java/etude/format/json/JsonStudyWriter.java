package etude.format.json;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import etude.format.record.HouseRules;
import etude.format.record.ShapeText;
import etude.game.Verdict;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MoveTimes;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Shape;
import etude.study.Study;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a study file. A variation is a line of its own, which a move of another line names as its alternative, so the
 * JSON nests no deeper for any tree.
 */
public final class JsonStudyWriter {
    static final String FORMAT = "etude-study";
    static final int VERSION = 1;

    private static final int MOVES_A_ROW = 16;
    private static final FormattingStyle ONE_ROW = FormattingStyle.COMPACT.withSpaceAfterSeparators(true);

    private final JsonWriter json;

    /** The first moves of the chapter's variations, which are numbered from 1 in this order. */
    private final List<Node> variations = new ArrayList<>();

    private JsonStudyWriter(Writer out) {
        json = new JsonWriter(out);
        json.setFormattingStyle(FormattingStyle.PRETTY);
    }

    public static void write(Study study, Writer out) throws IOException {
        new JsonStudyWriter(out).writeStudy(study);
        out.write('\n');
    }

    /** A puzzle on its own and on one line, as PGN and SGF carry it. */
    public static String puzzleText(PuzzleSpec puzzle) {
        StringWriter text = new StringWriter();
        JsonStudyWriter writer = new JsonStudyWriter(text);
        writer.json.setFormattingStyle(ONE_ROW);
        try {
            writer.writePuzzle(puzzle);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private void writeStudy(Study study) throws IOException {
        json.beginObject();
        json.name("format").value(FORMAT);
        json.name("version").value(VERSION);
        json.name("title").value(study.title());
        writeUnknown(study.unknownFields());
        json.name("chapters").beginArray();
        for (Chapter chapter : study.chapters()) {
            writeChapter(chapter);
        }
        json.endArray().endObject();
    }

    private void writeChapter(Chapter chapter) throws IOException {
        json.beginObject();
        json.name("id").value(chapter.id());
        json.name("name").value(chapter.name());
        json.name("game").value(chapter.game().id());
        writeList("rules", HouseRules.ids(chapter.start()));
        json.name("start").value(chapter.start().text());
        if (!chapter.tags().isEmpty()) {
            json.name("tags").beginObject();
            for (Map.Entry<String, String> tag : chapter.tags().entrySet()) {
                json.name(tag.getKey()).value(tag.getValue());
            }
            json.endObject();
        }
        PuzzleSpec puzzle = chapter.puzzle();
        if (puzzle != null) {
            json.name("puzzle");
            writePuzzle(puzzle);
        }
        writeUnknown(chapter.unknownFields());
        writeTree(chapter.root());
        json.endObject();
    }

    private void writePuzzle(PuzzleSpec puzzle) throws IOException {
        json.beginObject();
        json.name("goal").value(JsonFields.idOf(puzzle.goal()));
        writeCount("turns", puzzle.turns());
        writeList("themes", puzzle.themes());
        writeCount("difficulty", puzzle.difficulty());
        writeList("hints", puzzle.hints());
        writeUnknown(puzzle.unknownFields());
        json.endObject();
    }

    private void writeTree(Node root) throws IOException {
        if (!root.notes().equals(Notes.NONE)) {
            json.name("notes").beginObject();
            writeNotes(root.notes());
            json.endObject();
        }
        variations.clear();
        json.name("moves");
        writeLine(root.children());
        if (!variations.isEmpty()) {
            json.name("variations").beginObject();
            // The list grows as the variations name their own.
            for (int i = 0; i < variations.size(); i++) {
                json.name(Integer.toString(i + 1));
                writeLine(List.of(variations.get(i)));
            }
            json.endObject();
        }
    }

    private void writeLine(List<Node> first) throws IOException {
        json.beginArray();
        List<String> plain = new ArrayList<>();
        for (List<Node> choice = first;
                !choice.isEmpty();
                choice = choice.get(0).children()) {
            Node node = choice.get(0);
            if (choice.size() > 1 || !node.notes().equals(Notes.NONE)) {
                writeRow(plain);
                writeMove(node, choice.subList(1, choice.size()));
            } else {
                plain.add(node.requireMove().text());
                if (plain.size() == MOVES_A_ROW) {
                    writeRow(plain);
                }
            }
        }
        writeRow(plain);
        json.endArray();
    }

    private void writeRow(List<String> moves) throws IOException {
        if (!moves.isEmpty()) {
            json.value(String.join(" ", moves));
            moves.clear();
        }
    }

    private void writeMove(Node node, List<Node> alternatives) throws IOException {
        json.beginObject().setFormattingStyle(ONE_ROW);
        json.name("move").value(node.requireMove().text());
        writeNotes(node.notes());
        List<String> names = new ArrayList<>();
        for (Node alternative : alternatives) {
            variations.add(alternative);
            names.add(Integer.toString(variations.size()));
        }
        writeList("alternatives", names);
        json.endObject().setFormattingStyle(FormattingStyle.PRETTY);
    }

    private void writeNotes(Notes notes) throws IOException {
        writeList("glyphs", notes.glyphs());
        if (!notes.comment().isEmpty()) {
            json.name("comment").value(notes.comment());
        }
        writeList(
                "shapes",
                notes.shapes().stream()
                        .filter(shape -> !shape.isLabel())
                        .map(ShapeText::write)
                        .toList());
        // Apart from the shapes, among which an older Etude would refuse them.
        writeList(
                "labels",
                notes.shapes().stream()
                        .filter(Shape::isLabel)
                        .map(ShapeText::write)
                        .toList());
        writeTime("clock", notes.times().clock());
        writeTime("elapsed", notes.times().elapsed());
        writeFlag("collapsed", notes.collapsed());
        Evaluation evaluation = notes.evaluation();
        if (evaluation != null) {
            writeEvaluation(evaluation);
        }
        writeUnknown(notes.unknownFields());
    }

    private void writeEvaluation(Evaluation evaluation) throws IOException {
        json.name("chance").value(evaluation.firstSideChance());
        writeCount("depth", evaluation.depth());
        Verdict verdict = evaluation.verdict();
        if (verdict.isProven()) {
            json.name("verdict").value(JsonFields.idOf(verdict.kind()));
        }
        writeCount("turns", verdict.turns());
        writeFlag("shortest", verdict.shortest());
        if (evaluation.margin().isPresent()) {
            json.name("margin").value(evaluation.margin().get().pieces());
            writeFlag("exact", evaluation.margin().get().exact());
        }
        writeList("best", evaluation.best());
        if (evaluation.bestChance().isPresent()) {
            json.name("bestChance").value(evaluation.bestChance().getAsDouble());
        }
        writeCount("marked", evaluation.glyph());
        writeCount("tree", evaluation.treeNodes());
    }

    private void writeTime(String name, @Nullable Duration time) throws IOException {
        if (time != null) {
            json.name(name).value(MoveTimes.seconds(time));
        }
    }

    private void writeList(String name, List<?> items) throws IOException {
        if (items.isEmpty()) {
            return;
        }
        FormattingStyle outer = json.getFormattingStyle();
        json.name(name).beginArray().setFormattingStyle(ONE_ROW);
        for (Object item : items) {
            if (item instanceof Number number) {
                json.value(number);
            } else {
                json.value(item.toString());
            }
        }
        json.endArray().setFormattingStyle(outer);
    }

    private void writeCount(String name, int count) throws IOException {
        if (count != 0) {
            json.name(name).value(count);
        }
    }

    private void writeFlag(String name, boolean flag) throws IOException {
        if (flag) {
            json.name(name).value(true);
        }
    }

    private void writeUnknown(Map<String, String> fields) throws IOException {
        for (Map.Entry<String, String> field : fields.entrySet()) {
            json.name(field.getKey()).jsonValue(field.getValue());
        }
    }
}
