package etude.format;

import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Study;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes TZAAR chapters as Little Golem does, with {@linkplain LittleGolem additions} only where they are needed. */
final class SgfWriter {
    private final StringBuilder sgf = new StringBuilder("(;FF[TZAAR]");

    /** The chapter's tags that are yet to be written. */
    private final Map<String, String> tags;

    private SgfWriter(Chapter chapter) {
        tags = new LinkedHashMap<>(chapter.tags());
    }

    static void write(Study study, Writer out) throws IOException {
        Optional<String> title = RecordHeader.ownTitle(study);
        for (int i = 0; i < study.chapters().size(); i++) {
            Chapter chapter = study.chapters().get(i);
            SgfWriter game = new SgfWriter(chapter);
            String resignation = game.takeResignation();
            game.writeHeader(chapter);
            title.ifPresent(text -> game.write(LittleGolem.TITLE, text));
            RecordHeader.ownName(study, i).ifPresent(name -> game.write("GN", name));
            game.writeNotes(chapter.root().notes());
            game.writeBelow(chapter.root(), chapter.start(), resignation);
            out.append(i == 0 ? "" : "\n").append(game.sgf).append(')');
        }
    }

    /** The node that ends the main line in place of the tags that tell of a resignation; empty if there is none. */
    private String takeResignation() {
        for (Side loser : Side.values()) {
            if (RecordHeader.RESIGNATION.equals(tags.get(RecordHeader.TERMINATION))
                    && tags.remove(Chapter.RESULT, RecordHeader.winOf(loser.opponent()))) {
                tags.remove(RecordHeader.TERMINATION);
                return ";" + LittleGolem.colour(loser) + "[resign]";
            }
        }
        return "";
    }

    private void writeHeader(Chapter chapter) {
        boolean fixed = chapter.start().equals(UsualStarts.FIXED);
        Optional<String> layout = fixed ? Optional.empty() : LittleGolem.writeLayout(chapter.start());
        String variant = tags.getOrDefault("VA", "");
        if (variant.matches("\\w+") && !variant.equalsIgnoreCase(LittleGolem.RANDOM)) {
            writeTag("VA", "VA");
        } else if (layout.isPresent()) {
            write("VA", LittleGolem.RANDOM);
        }
        List.of("EV", "PB", "PW", "DT").forEach(name -> writeTag(name, LittleGolem.TAGS.getOrDefault(name, name)));
        if (!fixed) {
            layout.ifPresentOrElse(
                    pos -> write("POS", pos),
                    () -> write(LittleGolem.START, chapter.start().text()));
        }
        for (Side winner : Side.values()) {
            if (!tags.containsKey("RE") && tags.remove(Chapter.RESULT, RecordHeader.winOf(winner))) {
                write("RE", LittleGolem.colour(winner) + "+");
            }
        }
        tags.forEach((name, value) -> {
            if (isProperty(name, value)) {
                write(name, value);
            } else {
                write(LittleGolem.ANY_TAG, name, value);
            }
        });
        PuzzleSpec puzzle = chapter.puzzle();
        if (puzzle != null) {
            write(LittleGolem.PUZZLE, JsonStudyWriter.puzzleText(puzzle));
        }
    }

    /** Whether a tag is read back as itself from a property of its own name. */
    private static boolean isProperty(String name, String value) {
        return name.matches("[A-Z]+")
                && !LittleGolem.RESERVED.contains(name)
                && !LittleGolem.TAGS.containsKey(name)
                && !List.of("SU", "VA").contains(name)
                && !value.contains("\n")
                && !(name.equals("RE") && value.matches("[WB]\\+"));
    }

    private void writeTag(String property, String tag) {
        String value = tags.get(tag);
        if (value != null && !value.contains("\n")) {
            write(property, value);
            tags.remove(tag);
        }
    }

    /** It may recurse, since every turn takes a stack off the board and so no line is long. */
    private void writeBelow(Node parent, Position position, String ending) {
        List<Node> choice = parent.children();
        if (choice.isEmpty()) {
            sgf.append(ending);
        }
        for (int i = 0; i < choice.size(); i++) {
            sgf.append(choice.size() > 1 ? "\n(;" : ";");
            Node node = choice.get(i);
            String turn = LittleGolem.write(node.requireMove());
            Position after = position.play(node.requireMove());
            if (!after.startsTurn()
                    && node.children().size() == 1
                    && node.notes().equals(Notes.NONE)) {
                node = node.children().get(0);
                turn += "-" + LittleGolem.write(node.requireMove());
                after = after.play(node.requireMove());
            }
            write(LittleGolem.colour(position.sideToMove()), turn);
            writeNotes(node.notes());
            writeBelow(node, after, i == 0 ? ending : "");
            sgf.append(choice.size() > 1 ? ")" : "");
        }
    }

    private void writeNotes(Notes notes) {
        List<Integer> glyphs = notes.glyphs();
        int only = glyphs.size() == 1 ? glyphs.get(0) : 0;
        if (only >= 1 && only <= LittleGolem.GLYPH_PROPERTIES.size()) {
            sgf.append(LittleGolem.GLYPH_PROPERTIES.get(only - 1));
        } else {
            write(LittleGolem.GLYPHS, glyphs.stream().map(String::valueOf).toArray(String[]::new));
        }
        if (!notes.comment().isEmpty()) {
            write("C", notes.comment());
        }
        write(LittleGolem.COMMANDS, NoteCommands.write(notes).toArray(String[]::new));
    }

    private void write(String property, String... values) {
        sgf.append(values.length > 0 ? property : "");
        Arrays.stream(values)
                .forEach(value -> sgf.append('[')
                        .append(value.replace("\\", "\\\\").replace("]", "\\]").replace("[", "\\["))
                        .append(']'));
    }
}
