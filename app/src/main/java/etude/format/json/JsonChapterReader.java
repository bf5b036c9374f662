package etude.format.json;

import static etude.game.NotationException.quote;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import etude.format.io.FileLimits;
import etude.format.record.ChapterCollector;
import etude.format.record.HouseRules;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Fault;
import etude.format.record.TreeDraft.Step;
import etude.game.Game;
import etude.game.Games;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import etude.text.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.StringTokenizer;

/** Reads one chapter of a study file. A faulty field costs that field only, with a warning. */
public final class JsonChapterReader {
    /** A variation that is yet to be read, and the step that it starts from. */
    private record Branch(String variation, Step from) {}

    private final Games games;
    private final ChapterCollector collector;
    private final int number;
    private final Queue<Branch> branches = new ArrayDeque<>();

    /** The steps before the moves whose {@code alternatives} were faulty. */
    private final List<Step> lostBranchPoints = new ArrayList<>();

    private int warnings;

    JsonChapterReader(Games games, ChapterCollector collector, int number) {
        this.games = games;
        this.collector = collector;
        this.number = number;
    }

    /** Throws a {@link NotationException} if the chapter's game or start cannot be told. */
    Chapter read(JsonElement element) {
        JsonFields fields = JsonFields.of("chapter", element, this::warn);
        String name = fields.text("name", "Chapter " + number);
        String id = fields.text("id", "");
        Position start = start(fields);
        Map<String, String> tags = tags(fields.object("tags"));
        PuzzleSpec puzzle = fields.take("puzzle", (field, value) -> puzzle(fields.asObject(field, value)))
                .orElse(null);
        TreeDraft tree = collector.newTree(start);
        tree.root().annotate(JsonNotes.read(fields.object("notes")), Fault.NO_OFFSET);
        readLine(Messages.get("reading.study.mainLine"), fields.list("moves", JsonChapterReader::asEntry), tree.root());
        readVariations(fields.object("variations"));
        Chapter chapter = new Chapter(id, name, start, tree.build(), tags, puzzle, fields.rest());
        return id.isEmpty() ? chapter.withDerivedId() : chapter;
    }

    private Position start(JsonFields fields) {
        String id = fields.text("game", "");
        String text = fields.text("start", "");
        Game game = id.isEmpty()
                ? games.ofPosition(text).orElseThrow(() -> new NotationException(Messages.get("reading.study.noGame")))
                : games.byId(id)
                        .orElseThrow(() -> new NotationException(Messages.get("reading.study.unknownGame", quote(id))));
        if (id.isEmpty()) {
            warn(Messages.get("reading.study.gameFromStart"));
        }
        if (text.isEmpty()) {
            warn(Messages.get("reading.study.noStart"));
        }
        Position start = text.isEmpty() ? game.start() : game.parse(text);
        return HouseRules.add(
                start,
                fields.list(
                        "rules",
                        (name, rule) -> HouseRules.byId(game, JsonFields.asText(name, rule))
                                .id()));
    }

    private void readVariations(JsonFields variations) {
        Map<String, List<JsonElement>> unread = new LinkedHashMap<>();
        variations.names().forEach(name -> unread.put(name, variations.list(name, JsonChapterReader::asEntry)));
        readBranches(unread);
        for (String name : List.copyOf(unread.keySet())) {
            List<JsonElement> entries = unread.getOrDefault(name, List.of());
            Optional<Step> from = lostBranchPoints.stream()
                    .filter(step -> !entries.isEmpty() && canBegin(entries.get(0), step))
                    .findFirst();
            if (from.isPresent()) {
                warn(Messages.get("reading.study.variationMoved", quote(name)));
                branches.add(new Branch(name, from.get()));
                readBranches(unread);
            }
        }
        unread.keySet().forEach(name -> warn(Messages.get("reading.study.variationLeftOut", quote(name))));
    }

    private void readBranches(Map<String, List<JsonElement>> unread) {
        for (Branch branch = branches.poll(); branch != null; branch = branches.poll()) {
            String name = quote(branch.variation());
            List<JsonElement> entries = unread.remove(branch.variation());
            if (entries == null) {
                warn(Messages.get("reading.study.variationMissing", name));
                lostBranchPoint(branch.from());
            } else {
                readLine(Messages.get("reading.study.variation", name), entries, branch.from());
            }
        }
    }

    private void lostBranchPoint(Step step) {
        if (lostBranchPoints.size() < FileLimits.REPEATS) {
            lostBranchPoints.add(step);
        }
    }

    private static boolean canBegin(JsonElement entry, Step from) {
        JsonElement moves = entry.isJsonObject() ? entry.getAsJsonObject().get("move") : entry;
        try {
            from.attempt(
                    moves instanceof JsonPrimitive text
                            ? text.getAsString().strip().split("\\s", 2)[0]
                            : "");
            return true;
        } catch (NotationException illegal) {
            return false;
        }
    }

    private static JsonElement asEntry(String name, JsonElement entry) {
        if (!entry.isJsonPrimitive() && !entry.isJsonObject()) {
            throw new NotationException(Messages.get("reading.json.notMoves", quote(name), JsonFields.shown(entry)));
        }
        return entry;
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
                    int move = played + 1;
                    step = readMove(
                            JsonFields.of(
                                    "moves",
                                    entry,
                                    fault -> warn(Messages.get("reading.study.atMove", line, move, fault))),
                            step);
                    played++;
                }
            }
        } catch (NotationException error) {
            warn(Messages.get("reading.study.lineEndsAtMove", line, played + 1, error.getMessage()));
        }
    }

    private Step readMove(JsonFields fields, Step from) {
        int earlierWarnings = warnings;
        boolean isNull = fields.names().contains("alternatives") && !fields.has("alternatives");
        fields.list("alternatives", JsonFields::asText).forEach(name -> branches.add(new Branch(name, from)));
        if (isNull || warnings > earlierWarnings) {
            lostBranchPoint(from);
        }
        Step step = from.play(fields.take("move", JsonFields::asText)
                .orElseThrow(() -> new NotationException(Messages.get("reading.study.noMove"))));
        step.annotate(JsonNotes.read(fields), Fault.NO_OFFSET);
        return step;
    }

    private static Map<String, String> tags(JsonFields fields) {
        Map<String, String> tags = new LinkedHashMap<>();
        fields.names().forEach(name -> fields.take(name, JsonFields::asText).ifPresent(value -> tags.put(name, value)));
        return tags;
    }

    /** Reads a puzzle on its own, as PGN and SGF carry it; empty if any of it is faulty. */
    public static Optional<PuzzleSpec> parsePuzzle(String json) {
        List<String> faults = new ArrayList<>();
        try {
            PuzzleSpec puzzle = puzzle(JsonFields.of("puzzle", JsonParser.parseString(json), faults::add));
            return faults.isEmpty() ? Optional.of(puzzle) : Optional.empty();
        } catch (JsonParseException | NotationException faulty) {
            return Optional.empty();
        }
    }

    private static PuzzleSpec puzzle(JsonFields fields) {
        return new PuzzleSpec(
                fields.take("goal", JsonFields.oneOf(PuzzleSpec.Goal.values()))
                        .orElseThrow(() -> new NotationException(Messages.get("reading.study.noGoal"))),
                fields.count("turns"),
                fields.list("themes", JsonFields::asText),
                fields.count("difficulty"),
                fields.list("hints", JsonFields::asText),
                fields.rest());
    }

    private void warn(String fault) {
        warnings++;
        collector.warn(Messages.get("reading.study.inChapter", number, fault));
    }
}
