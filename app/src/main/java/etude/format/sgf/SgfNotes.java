package etude.format.sgf;

import etude.format.record.NoteCommands;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Step;
import etude.format.sgf.SgfNode.Property;
import etude.game.Cell;
import etude.game.NotationException;
import etude.study.Notes;
import etude.study.Shape;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A node's notes as SGF properties: standard ones, which any editor shows, and Etude's for what those cannot say. */
final class SgfNotes {
    static final Set<String> NAMES = Set.of(
            "C",
            "N",
            "CR",
            "TR",
            "SQ",
            "MA",
            "SL",
            "AR",
            "LN",
            "LB",
            "TE",
            "BM",
            "IT",
            "DO",
            "DM",
            "UC",
            "GW",
            "GB",
            "WL",
            "BL",
            SgfNames.GLYPHS,
            SgfNames.COMMANDS);

    private static final Map<String, Integer> GLYPHS = Map.ofEntries(
            Map.entry("TE1", 1),
            Map.entry("BM1", 2),
            Map.entry("TE2", 3),
            Map.entry("BM2", 4),
            Map.entry("IT", 5),
            Map.entry("DO", 6),
            Map.entry("DM1", 10),
            Map.entry("UC1", 13),
            Map.entry("GW1", 16),
            Map.entry("GB1", 17),
            Map.entry("GW2", 18),
            Map.entry("GB2", 19));

    private static final List<String> MARKS = List.of("CR", "AR", "LB");

    private SgfNotes() {}

    /** Adds a node's notes to a step, and a fault for each value that cannot be read. */
    static void read(SgfNode node, SgfDialect dialect, Step step, TreeDraft tree) {
        // A node's name heads its comment, and Etude's commands know the colours that the standard marks lack.
        List<Property> properties = node.properties().stream()
                .filter(property -> NAMES.contains(property.name()))
                .sorted(Comparator.comparing(property ->
                        !property.name().equals("N") && !property.name().equals(SgfNames.COMMANDS)))
                .toList();
        for (Property property : properties) {
            for (String value : property.values()) {
                try {
                    step.annotate(read(property.name(), value, dialect, step.notes()), property.offset());
                } catch (NotationException error) {
                    tree.fault(
                            property.offset(),
                            Messages.get(
                                    "reading.sgf.valueLeftOut",
                                    NotationException.quote(property.name() + "[" + value + "]"),
                                    error.getMessage()));
                }
            }
        }
    }

    private static Notes read(String name, String value, SgfDialect dialect, Notes earlier) {
        String[] parts = value.split(":", 2);
        return switch (name) {
            case "C", "N" -> Notes.NONE.withComment(value);
            case SgfNames.COMMANDS -> command(value);
            case "WL", "BL" -> command("clk " + value);
            case "CR", "TR", "SQ", "MA", "SL" -> mark(dialect.readPoint(value), dialect.readPoint(value), "", earlier);
            case "AR", "LN" ->
                mark(dialect.readPoint(parts[0]), dialect.readPoint(parts[parts.length - 1]), "", earlier);
            case "LB" ->
                mark(
                        dialect.readPoint(parts[0]),
                        dialect.readPoint(parts[0]),
                        parts.length > 1 ? parts[1] : "",
                        earlier);
            default -> Notes.NONE.withGlyphs(List.of(glyph(name, value.strip())));
        };
    }

    private static Notes command(String command) {
        return NoteCommands.apply(Notes.NONE, command)
                .orElseThrow(() -> new NotationException(Messages.get("reading.sgf.malformed")));
    }

    private static Notes mark(Cell from, Cell to, String label, Notes earlier) {
        boolean drawn = earlier.shapes().stream()
                .anyMatch(shape ->
                        shape.from().equals(from) && shape.to().equals(to) && shape.isLabel() != label.isEmpty());
        return drawn ? Notes.NONE : Notes.NONE.withShapes(List.of(new Shape(from, to, Shape.Brush.GREEN, label)));
    }

    private static int glyph(String name, String value) {
        if (name.equals(SgfNames.GLYPHS) && value.matches("\\d{1,9}")) {
            return Integer.parseInt(value);
        }
        return Stream.of(name + value, name + "1", name)
                .flatMap(property -> Stream.ofNullable(GLYPHS.get(property)))
                .findFirst()
                .orElseThrow(() -> new NotationException(Messages.get("reading.sgf.noGlyph")));
    }

    /** Each property once, with its values. */
    static Map<String, List<String>> write(Notes notes, SgfDialect dialect) {
        Map<String, List<String>> properties = new LinkedHashMap<>();
        for (int glyph : notes.glyphs()) {
            GLYPHS.forEach((property, code) -> {
                if (code == glyph) {
                    properties.put(property.substring(0, 2), List.of(property.substring(2)));
                }
            });
        }
        if (properties.size() < notes.glyphs().size()) {
            properties.clear();
            properties.put(
                    SgfNames.GLYPHS,
                    notes.glyphs().stream().map(String::valueOf).toList());
        }
        properties.put("C", notes.comment().isEmpty() ? List.of() : List.of(notes.comment()));
        List<Shape> marked = new ArrayList<>();
        for (String mark : MARKS) {
            List<Shape> shapes = notes.shapes().stream()
                    .filter(shape -> markOf(shape).equals(mark))
                    .toList();
            properties.put(
                    mark,
                    shapes.stream()
                            .map(shape -> write(shape, dialect))
                            .distinct()
                            .toList());
            shapes.stream().filter(shape -> shape.brush() == Shape.Brush.GREEN).forEach(marked::add);
        }
        properties.put(
                SgfNames.COMMANDS,
                NoteCommands.write(marked.equals(notes.shapes()) ? notes.withShapes(List.of()) : notes));
        return properties;
    }

    private static String markOf(Shape shape) {
        return shape.isLabel() ? "LB" : shape.isCircle() ? "CR" : "AR";
    }

    private static String write(Shape shape, SgfDialect dialect) {
        String rest = shape.isCircle() ? shape.label() : dialect.writePoint(shape.to());
        return dialect.writePoint(shape.from()) + (rest.isEmpty() ? "" : ":" + rest);
    }
}
