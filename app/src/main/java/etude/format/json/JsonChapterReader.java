package etude.format.json;

import static etude.game.NotationException.quote;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import etude.format.record.ChapterCollector;
import etude.format.record.HouseRules;
import etude.format.record.ShapeText;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Step;
import etude.game.Game;
import etude.game.Games;
import etude.game.Margin;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Verdict;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MoveTimes;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.StringTokenizer;
import java.util.stream.Stream;

/** Reads one chapter of a study file. */
public final class JsonChapterReader {
    /** A line that is yet to be read, and the step that it starts from. */
    private record WaitingLine(String variation, Step from) {}

    private final Games games;
    private final ChapterCollector collector;
    private final int number;
    private final Queue<WaitingLine> branches = new ArrayDeque<>();

    JsonChapterReader(Games games, ChapterCollector collector, int number) {
        this.games = games;
        this.collector = collector;
        this.number = number;
    }

    /** Warns of a faulty move and keeps those before it; throws a {@link NotationException} for any other fault. */
    Chapter read(JsonElement element) {
        JsonFields fields = new JsonFields("chapter", element);
        String name = fields.text("name", "Chapter " + number);
        String ownId = fields.text("id", "");
        String id = fields.requiredText("game");
        Game game = games.byId(id).orElseThrow(() -> new NotationException("Etude knows no game " + quote(id)));
        Position start =
                HouseRules.add(game.parse(fields.requiredText("start")), fields.list("rules", JsonFields::asText));
        Map<String, String> tags = tags(fields.object("tags"));
        PuzzleSpec puzzle = fields.has("puzzle") ? puzzle(fields.object("puzzle")) : null;
        TreeDraft tree = collector.newTree(start);
        tree.root().annotate(notes(fields.object("notes")), 0);
        readLine("main line", fields.list("moves", (unused, entry) -> entry), tree.root());
        readVariations(fields.object("variations"));
        Map<String, String> unknown = fields.rest();
        unknown.remove("puzzle");
        Chapter chapter = new Chapter(ownId, name, start, tree.build(), tags, puzzle, unknown);
        return ownId.isEmpty() ? chapter.withDerivedId() : chapter;
    }

    private void readVariations(JsonFields variations) {
        for (WaitingLine branch = branches.poll(); branch != null; branch = branches.poll()) {
            String line = "variation " + quote(branch.variation());
            if (variations.has(branch.variation())) {
                readLine(line, variations.list(branch.variation(), (unused, entry) -> entry), branch.from());
            } else {
                warn(line + " is missing, or is named by two moves");
            }
        }
        variations.names().forEach(name -> warn("variation " + quote(name) + " is left out: no move leads to it"));
    }

    private void readLine(String line, List<JsonElement> entries, Step from) {
        Step step = from;
        int played = 0;
        try {
            for (JsonElement entry : entries) {
                if (entry.isJsonPrimitive()) {
                    for (StringTokenizer run = new StringTokenizer(entry.getAsString());
                            run.hasMoreTokens();
                            played++) {
                        step = step.play(run.nextToken());
                    }
                } else {
                    step = readMove(new JsonFields("moves", entry), step);
                    played++;
                }
            }
        } catch (NotationException error) {
            warn(line + ", move " + (played + 1) + ": " + error.getMessage() + "; the line is read up to there");
        }
    }

    private Step readMove(JsonFields fields, Step from) {
        String move = fields.requiredText("move");
        fields.list("alternatives", JsonFields::asText).forEach(name -> branches.add(new WaitingLine(name, from)));
        Notes notes = notes(fields);
        Step step = from.play(move);
        step.annotate(notes, 0);
        return step;
    }

    private static Notes notes(JsonFields fields) {
        return new Notes(
                fields.text("comment", ""),
                fields.list("glyphs", JsonFields::asCount),
                Stream.of("shapes", "labels")
                        .flatMap(name -> fields.list(name, JsonFields::asText).stream())
                        .map(ShapeText::parse)
                        .toList(),
                fields.flag("collapsed"),
                fields.has("chance") ? evaluation(fields) : null,
                new MoveTimes(fields.seconds("clock"), fields.seconds("elapsed")),
                fields.rest());
    }

    private static Evaluation evaluation(JsonFields fields) {
        Verdict.Kind kind = JsonFields.asChoice("verdict", fields.text("verdict", "unknown"), Verdict.Kind.values());
        Verdict verdict = new Verdict(kind, fields.count("turns"), fields.flag("shortest"));
        return new Evaluation(
                fields.share("chance"),
                verdict,
                fields.count("depth"),
                fields.has("margin")
                        ? Optional.of(new Margin(fields.wholeNumber("margin"), fields.flag("exact")))
                        : Optional.empty(),
                fields.list("best", JsonFields::asText),
                fields.count("marked"));
    }

    private static Map<String, String> tags(JsonFields fields) {
        Map<String, String> tags = new LinkedHashMap<>();
        fields.names().forEach(name -> tags.put(name, fields.text(name, "")));
        return tags;
    }

    /** Reads a puzzle on its own, as PGN and SGF carry it. */
    public static Optional<PuzzleSpec> parsePuzzle(String json) {
        try {
            return Optional.of(puzzle(new JsonFields("puzzle", JsonParser.parseString(json))));
        } catch (JsonParseException | NotationException faulty) {
            return Optional.empty();
        }
    }

    private static PuzzleSpec puzzle(JsonFields fields) {
        return new PuzzleSpec(
                JsonFields.asChoice("goal", fields.requiredText("goal"), PuzzleSpec.Goal.values()),
                fields.count("turns"),
                fields.list("themes", JsonFields::asText),
                fields.count("difficulty"),
                fields.list("hints", JsonFields::asText),
                fields.rest());
    }

    private void warn(String fault) {
        collector.warn("chapter " + number + ", " + fault);
    }
}
