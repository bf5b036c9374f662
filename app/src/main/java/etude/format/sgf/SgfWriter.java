package etude.format.sgf;

import etude.format.json.JsonStudyWriter;
import etude.format.record.RecordHeader;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Study;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes chapters in their games' dialects, with {@linkplain SgfNames additions} only where they are needed. */
public final class SgfWriter {
    /** The order of the first properties, as the sites have it. */
    private static final List<String> FIRST = List.of("FF", "CA", "VA", "EV", "PB", "PW", "DT");

    private final StringBuilder sgf = new StringBuilder("(;");
    private final SgfDialect dialect;

    /** The chapter's tags that are yet to be written. */
    private final Map<String, String> tags;

    private SgfWriter(Chapter chapter, SgfDialect dialect) {
        this.dialect = dialect;
        tags = new LinkedHashMap<>(chapter.tags());
        if (!tags.containsKey(Chapter.RESULT)) {
            chapter.result().ifPresent(result -> tags.put(Chapter.RESULT, result));
        }
    }

    public static void write(Study study, Function<Game, SgfDialect> dialects, Writer out) throws IOException {
        Optional<String> title = RecordHeader.ownTitle(study);
        for (int i = 0; i < study.chapters().size(); i++) {
            Chapter chapter = study.chapters().get(i);
            SgfWriter game = new SgfWriter(chapter, dialects.apply(chapter.game()));
            String resignation = game.takeResignation();
            game.writeHeader(chapter);
            title.ifPresent(text -> game.write(SgfNames.TITLE, text));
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
                    && tags.remove(Chapter.RESULT, Chapter.winOf(loser.opponent()))) {
                tags.remove(RecordHeader.TERMINATION);
                return ";" + SgfNames.colour(loser) + "[resign]";
            }
        }
        return "";
    }

    private void writeHeader(Chapter chapter) {
        Map<String, String> header = new LinkedHashMap<>(dialect.writeStart(chapter.start())
                .orElse(Map.of(SgfNames.START, chapter.start().text())));
        header.put("FF", chapter.game().id().toUpperCase(Locale.ROOT));
        header.put("CA", "UTF-8");
        for (Side winner : Side.values()) {
            if (!tags.containsKey("RE") && tags.remove(Chapter.RESULT, Chapter.winOf(winner))) {
                header.put("RE", SgfNames.colour(winner) + "+");
            }
        }
        List<String> others = new ArrayList<>();
        tags.forEach((name, value) -> propertyOf(name, value)
                .ifPresentOrElse(property -> header.put(property, value), () -> others.addAll(List.of(name, value))));
        header.computeIfPresent(
                "DT", (name, date) -> date.replaceFirst("^(\\d{4})\\.(\\d\\d)\\.(\\d\\d)$", "$1-$2-$3"));
        FIRST.forEach(name -> Optional.ofNullable(header.remove(name)).ifPresent(value -> write(name, value)));
        header.forEach(this::write);
        write(SgfNames.ANY_TAGS, others);
        PuzzleSpec puzzle = chapter.puzzle();
        if (puzzle != null) {
            write(SgfNames.PUZZLE, JsonStudyWriter.puzzleText(puzzle));
        }
    }

    /** The property from which a tag is read back as itself, if there is one. */
    private Optional<String> propertyOf(String tag, String value) {
        return Stream.concat(SgfNames.TAGS.keySet().stream(), Stream.of(tag))
                .filter(name -> SgfNames.tagOf(name).equals(tag) && name.matches("[A-Z]+") && SgfNames.isTag(name))
                .filter(name -> !dialect.isOwn(name, SgfNode.compacted(value)) && !SgfResults.isOnlyResult(name, value))
                .filter(name -> !value.contains("\n"))
                .findFirst();
    }

    /** It recurses only where the line branches. */
    private void writeBelow(Node parent, Position from, String ending) {
        Node node = parent;
        Position position = from;
        while (node.children().size() == 1) {
            Node first = node.children().get(0);
            List<Move> turn = new ArrayList<>();
            node = writeTurn(first, position, turn);
            position = position.playAll(turn);
        }
        List<Node> choice = node.children();
        sgf.append(choice.isEmpty() ? ending : "");
        for (int i = 0; i < choice.size(); i++) {
            sgf.append("\n(");
            writeBelow(node.withChildren(List.of(choice.get(i))), position, i == 0 ? ending : "");
            sgf.append(')');
        }
    }

    /** Writes as many actions of a turn as can share a node, adds them to {@code turn}, and returns the last. */
    private Node writeTurn(Node first, Position position, List<Move> turn) {
        Node node = first;
        turn.add(node.requireMove());
        while (!position.playAll(turn).startsTurn()
                && node.children().size() == 1
                && node.notes().equals(Notes.NONE)) {
            node = node.children().get(0);
            turn.add(node.requireMove());
        }
        sgf.append(';');
        write(
                SgfNames.colour(position.sideToMove()),
                turn.stream().map(dialect::writeAction).collect(Collectors.joining("-")));
        writeNotes(node.notes());
        return node;
    }

    private void writeNotes(Notes notes) {
        if (!notes.equals(Notes.NONE)) {
            SgfNotes.write(notes, dialect).forEach(this::write);
        }
    }

    private void write(String property, String value) {
        write(property, List.of(value));
    }

    private void write(String property, List<String> values) {
        sgf.append(values.isEmpty() ? "" : property);
        values.forEach(value -> sgf.append('[')
                .append(value.replace("\\", "\\\\").replace("]", "\\]").replace("[", "\\["))
                .append(']'));
    }
}
