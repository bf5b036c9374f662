package etude.games.tzaar.records;

import static etude.game.NotationException.quote;

import etude.format.record.ChapterCollector;
import etude.format.record.RecordHeader;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Fault;
import etude.format.sgf.SgfNames;
import etude.format.sgf.SgfNode;
import etude.format.sgf.SgfNode.Property;
import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Chapter;
import etude.study.Notes;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a TZAAR game from Boardspace, whose record is a log of what the players clicked. */
final class BoardspaceReader {
    private static final Pattern PLAYER = Pattern.compile("P-?\\d++");
    private static final Pattern WORD = Pattern.compile("[^\\s\\h]++");
    private static final Pattern NAME = Pattern.compile("(?isU)id\\s++[\"“]?(.*?)[\"”]?");
    private static final Set<String> NOT_KEPT = Set.of("GM", "VV", "FF", "CA", "CM", "C");
    private static final int SHUFFLES = 5;

    /** A start that the header allows; {@code swapped} if the site's Black moved first, and so is our White. */
    private record PossibleStart(Position position, boolean swapped) {}

    private final TreeDraft tree;
    private final boolean swapped;

    /** The state at the end of the main line. */
    private BoardspaceTurn last;

    private BoardspaceReader(SgfNode root, PossibleStart start, ChapterCollector collector) {
        tree = collector.newTree(start.position());
        swapped = start.swapped();
        last = BoardspaceTurn.at(tree.root(), swapped);
        root.walk(last, this::visit);
    }

    static boolean wrote(SgfNode root) {
        return root.find("SU").isPresent() || root.find("P0").isPresent();
    }

    /** The site may follow a game with a log of it. Another game has another seed or date, or other players. */
    static boolean isDebugLog(SgfNode game, SgfNode root) {
        if (!wrote(game) || root.compact("FF").equalsIgnoreCase("tzaar")) {
            return false;
        }
        return root.find("SU").isEmpty()
                || Stream.of("SU", "DT", "GN", "P0", "P1")
                        .allMatch(name ->
                                root.find(name).isEmpty() || root.compact(name).equalsIgnoreCase(game.compact(name)));
    }

    /** The header may allow several starts, and then the moves tell which it was. */
    static TreeDraft read(SgfNode root, RecordHeader header, ChapterCollector collector) {
        boolean secondIsWhite = root.compact("CM").equals("1,0");
        BoardspaceReader game = starts(root, secondIsWhite).stream()
                .map(start -> new BoardspaceReader(root, start, collector))
                .max(Comparator.comparingInt(reader -> reader.tree.moves()))
                .orElseThrow();
        String white = secondIsWhite != game.swapped ? "P1" : "P0";
        root.properties().forEach(property -> readHeader(property, white, header));
        if (game.swapped) {
            header.tag("Colours", "swapped, since Black moved first", Fault.NO_OFFSET);
        }
        game.last.forfeit().ifPresent(forfeit -> {
            Side loser = forfeit.player().equals(white) == forfeit.byLoser() ? Side.FIRST : Side.SECOND;
            header.forfeit(loser, forfeit.termination());
        });
        return game.tree;
    }

    private static void readHeader(Property property, String white, RecordHeader header) {
        String name = property.name();
        if (PLAYER.matcher(name).matches()) {
            Matcher id = NAME.matcher(property.value().replace('\n', ' ').strip());
            if (id.matches() && !name.contains("-")) {
                header.tag(
                        name.equals(white) ? Chapter.FIRST_PLAYER : Chapter.SECOND_PLAYER,
                        id.group(1),
                        property.offset());
            }
        } else if (!NOT_KEPT.contains(name)) {
            header.tag(SgfNames.tagOf(name), property.line(), property.offset());
        }
    }

    private static List<PossibleStart> starts(SgfNode root, boolean secondIsWhite) {
        List<PossibleStart> starts = new ArrayList<>();
        for (Position layout : layouts(root.find("SU").map(Property::line).orElse("tzaar"))) {
            starts.add(new PossibleStart(layout, false));
            if (secondIsWhite) {
                starts.add(new PossibleStart(layout.setup().withColoursSwapped().toPosition(Set.of()), true));
            }
        }
        return starts;
    }

    private static List<Position> layouts(String setUp) {
        String[] words = setUp.strip().toLowerCase(Locale.ROOT).split("[\\s\\h]+", -1);
        return switch (words[0]) {
            case "tzaar", "tzaar-standard" -> List.of(TzaarRecords.FIXED);
            case "tzaar-custom" -> List.of(TzaarRecords.TOURNAMENT);
            case "tzaar-random" -> {
                if (words.length < 2 || !words[1].matches("-?\\d{1,18}")) {
                    throw new NotationException(Messages.get("reading.boardspace.noSeed"));
                }
                long seed = Long.parseLong(words[1]);
                // The site drew its numbers in the second way until October 2013.
                yield List.of(shuffled(seed, random -> random.nextInt(Points.COUNT)), shuffled(seed, random ->
                        (int) (Math.abs((long) random.nextInt()) % Points.COUNT)));
            }
            default -> throw new NotationException(Messages.get("reading.boardspace.start", quote(words[0])));
        };
    }

    private static Position shuffled(long seed, ToIntFunction<Random> draw) {
        List<Piece> supply = new ArrayList<>();
        for (Side side : Side.values()) {
            for (PieceType type : BoardspaceTurn.TYPES) {
                supply.addAll(Collections.nCopies(type.supply(), type.piece(side, 1)));
            }
        }
        Random random = new Random(seed);
        for (int i = 0; i < SHUFFLES * Points.COUNT; i++) {
            Collections.swap(supply, i % Points.COUNT, draw.applyAsInt(random));
        }
        Map<Cell, Piece> pieces = new HashMap<>();
        for (int point = 0; point < Points.COUNT; point++) {
            pieces.put(Points.ALL.get(point), supply.get(point));
        }
        return new TzaarSetup(pieces, Side.FIRST, Phase.OPEN).toPosition(Set.of());
    }

    private Optional<BoardspaceTurn> visit(SgfNode node, BoardspaceTurn before, boolean mainLine) {
        BoardspaceTurn turn = before;
        for (Property property : node.properties()) {
            for (String value : property.name().startsWith("P") ? property.values() : List.<String>of()) {
                List<String> words =
                        WORD.matcher(value).results().map(MatchResult::group).toList();
                try {
                    turn = isCommand(words) ? turn.after(property.name(), words.subList(1, words.size())) : turn;
                } catch (NotationException error) {
                    turn.done();
                    String command = quote(String.join(" ", words.subList(1, words.size())));
                    tree.illegal(property.offset(), words.get(0) + " " + command, error, !mainLine);
                    return Optional.empty();
                }
            }
        }
        for (Property property : node.properties()) {
            if (property.name().equals("C")) {
                turn.latest().annotate(Notes.NONE.withComment(String.join("\n", property.values())), property.offset());
            }
        }
        if (node.children().isEmpty()) {
            turn.done();
            last = mainLine ? turn : last;
        }
        return Optional.of(turn);
    }

    /** A command begins with its number, unlike a player's name, clock or rating. */
    private static boolean isCommand(List<String> words) {
        return words.size() > 1 && Character.isDigit(words.get(0).charAt(0));
    }
}
