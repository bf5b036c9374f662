package etude.games.ataxx.records;

import static etude.format.record.TreeDraft.Fault.NO_OFFSET;
import static etude.game.NotationException.quote;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import etude.format.json.JsonFields;
import etude.format.json.JsonRecordReader;
import etude.format.record.ChapterCollector;
import etude.format.record.RecordHeader;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Step;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Notes;
import etude.study.PartialDate;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads an Ataxx game as Abstract Play offers it for download. */
final class AbstractPlaySiteReader implements JsonRecordReader {
    private static final String USUAL_BOARD = "Size-7 square board";
    private static final Map<String, String> BOARDS = Map.of(
            USUAL_BOARD,
            "x5o/7/7/7/7/7/o5x x",
            "Size-5 square board",
            "x3o/5/5/5/o3x x",
            "Size-7 square board with cross block",
            "x2-2o/3-3/3-3/---1---/3-3/3-3/o2-2x x");

    /** The entries that end a game instead of a move, and their tag {@code Termination}. */
    private static final Map<String, String> ENDINGS = Map.of(
            "resign",
            RecordHeader.RESIGNATION,
            "timeout",
            RecordHeader.TIME_FORFEIT,
            "draw",
            "agreement",
            "abandoned",
            "abandoned");

    @Override
    public boolean recognises(JsonElement record) {
        return record instanceof JsonObject object
                && object.get("header") instanceof JsonObject header
                && header.has("game");
    }

    @Override
    public TreeDraft read(JsonElement record, RecordHeader header, ChapterCollector collector) {
        List<String> faults = new ArrayList<>();
        JsonFields fields = JsonFields.of("record", record, faults::add);
        JsonFields about = fields.object("header");
        TreeDraft tree = collector.newTree(start(about.object("game")));
        readTags(about, header);
        readPlayers(about.list("players", about::asObject), header);
        List<String> entries = fields.list("moves", AbstractPlaySiteReader::asRound).stream()
                .flatMap(List::stream)
                .toList();
        faults.forEach(fault -> tree.fault(NO_OFFSET, fault));
        play(entries, tree, header);
        return tree;
    }

    /** The site has no move limit. */
    private static Position start(JsonFields game) {
        String name = game.text("name", "");
        if (!name.equalsIgnoreCase(Ataxx.GAME.name())) {
            throw new NotationException(Messages.get("reading.abstractPlay.otherGame", quote(name)));
        }
        String board = USUAL_BOARD;
        for (String variant : game.list("variants", JsonFields::asText)) {
            board = BOARDS.keySet().stream()
                    .filter(variant::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(
                            () -> new NotationException(Messages.get("reading.abstractPlay.variant", quote(variant))));
        }
        return Ataxx.GAME.parse(Objects.requireNonNull(BOARDS.get(board)), Set.of(Ataxx.NO_MOVE_LIMIT));
    }

    private static void readTags(JsonFields about, RecordHeader header) {
        JsonFields site = about.object("site");
        tag(header, Chapter.EVENT, about.text("event", ""));
        tag(header, "Site", site.text("name", ""));
        tag(header, Chapter.DATE, day(about.text("date-start", "")));
        tag(header, "EndDate", day(about.text("date-end", "")));
        tag(header, Chapter.ROUND, about.text("round", ""));
        tag(header, "GameId", site.text("gameid", ""));
    }

    private static String day(String timestamp) {
        return PartialDate.parse(timestamp).map(PartialDate::toString).orElse(timestamp);
    }

    private static void tag(RecordHeader header, String name, String value) {
        if (!value.isEmpty()) {
            header.tag(name, value, NO_OFFSET);
        }
    }

    /** A player's result is 1 for a win, and both have it in a draw. */
    private static void readPlayers(List<JsonFields> players, RecordHeader header) {
        if (players.size() > 2) {
            throw new NotationException(Messages.get("reading.abstractPlay.players", players.size()));
        }
        List<Double> points = new ArrayList<>();
        for (int i = 0; i < players.size(); i++) {
            tag(
                    header,
                    i == 0 ? Chapter.FIRST_PLAYER : Chapter.SECOND_PLAYER,
                    players.get(i).text("name", ""));
            players.get(i).take("result", JsonFields::asShare).ifPresent(points::add);
        }
        if (points.size() == 2 && points.get(0) + points.get(1) > 0) {
            int lead = Double.compare(points.get(0), points.get(1));
            header.resultIfAbsent(lead == 0 ? Chapter.DRAW : Chapter.winOf(lead > 0 ? Side.FIRST : Side.SECOND));
        }
    }

    /** An entry is a move's text, or an object with that text and what it captured. */
    private static List<String> asRound(String name, JsonElement round) {
        List<JsonElement> entries = round.isJsonArray() ? round.getAsJsonArray().asList() : List.of(round);
        return entries.stream()
                .map(entry -> entry instanceof JsonObject object && object.has("move") ? object.get("move") : entry)
                .filter(entry -> !entry.isJsonNull())
                .map(entry -> entry.isJsonPrimitive() ? entry.getAsString().strip() : entry.toString())
                .filter(entry -> !entry.isEmpty())
                .toList();
    }

    private static void play(List<String> entries, TreeDraft tree, RecordHeader header) {
        Step step = tree.root();
        for (int i = 0; i < entries.size(); i++) {
            String entry = entries.get(i).toLowerCase(Locale.ROOT);
            String termination = ENDINGS.get(entry);
            if (termination != null) {
                header.tag(RecordHeader.TERMINATION, termination, NO_OFFSET);
                // The players' results come first, since one may resign out of turn.
                if (entry.equals("draw")) {
                    header.resultIfAbsent(Chapter.DRAW);
                } else if (!entry.equals("abandoned")) {
                    header.forfeit(step.position().sideToMove(), termination);
                }
                continue;
            }
            try {
                step = step.play(entry.replaceAll("[-^]", ""));
            } catch (NotationException error) {
                tree.illegal(NO_OFFSET, (i / 2 + 1) + " " + quote(entries.get(i)), error, false);
                String rest = String.join(" ", entries.subList(i, entries.size()));
                step.annotate(Notes.NONE.withComment("Not read: " + rest), NO_OFFSET);
                return;
            }
        }
    }
}
