package etude.format.pgn;

import etude.format.json.JsonChapterReader;
import etude.format.lists.PositionTextReader;
import etude.format.record.RecordHeader;
import etude.format.record.Spellings;
import etude.game.Game;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.ResultText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tags of one game, and what they mean. */
public final class PgnTags {
    public static final String FEN = "FEN";
    public static final String VARIANT = "Variant";
    public static final String SITE = "Site";
    public static final String RULES = "HouseRules";
    static final String TITLE = "StudyName";
    static final String NAME = "ChapterName";
    static final String PUZZLE = "EtudePuzzle";
    public static final String BLACK = "Black";
    public static final String WHITE = "White";

    /** After a colour, names that player's rating. */
    static final String ELO = "Elo";

    /** Names the colour that moves first, where the other tags would suggest the opposite. */
    public static final String FIRST_COLOUR = "FirstColour";

    /** With a number after it, holds as {@code name=value} a tag whose name PGN does not allow. */
    static final String ANY_TAG = "EtudeTag";

    private static final List<String> NOT_KEPT = List.of(
            FEN, VARIANT, "SetUp", RULES, TITLE, NAME, PUZZLE, BLACK, WHITE, BLACK + ELO, WHITE + ELO, FIRST_COLOUR);
    private static final Map<String, String> KNOWN = Stream.concat(
                    NOT_KEPT.stream(), Stream.of(Chapter.EVENT, Chapter.DATE, Chapter.RESULT, SITE, Chapter.ROUND))
            .collect(Collectors.toUnmodifiableMap(name -> name.toLowerCase(Locale.ROOT), name -> name));

    /** The names under which programs and people give a start, when they do not call it FEN. */
    private static final Pattern START =
            Pattern.compile("(?i)(start(ing)?|initial|set_?up|opening)?_?(fen|epd|pos|position|board|layout)?[:=]?");

    private static final Pattern END = Pattern.compile("(?i)end|final|last|current");
    private static final Pattern USUAL_START = Pattern.compile("(?i)start(pos)?|standard|default");

    private final List<PgnTag> tags = new ArrayList<>();
    private final Map<String, PgnTag> firstByName = new HashMap<>();

    static String canonical(String name) {
        boolean punctuated = name.endsWith(":") || name.endsWith("=");
        return KNOWN.getOrDefault(
                name.substring(0, name.length() - (punctuated ? 1 : 0)).toLowerCase(Locale.ROOT), name);
    }

    public static boolean isKnown(String name) {
        return KNOWN.containsValue(name) || START.matcher(name).matches();
    }

    /** Whether a chapter's tag of this name is read back as itself. */
    static boolean isPlain(String name) {
        return name.matches(PgnTag.NAME)
                && !name.startsWith(ANY_TAG)
                && !NOT_KEPT.contains(name)
                && canonical(name).equals(name);
    }

    public void add(PgnTag tag) {
        tags.add(tag);
        firstByName.putIfAbsent(tag.name(), tag);
    }

    public boolean isEmpty() {
        return tags.isEmpty();
    }

    public boolean has(String name) {
        return firstByName.containsKey(name);
    }

    /** Empty if it is absent. */
    public String get(String name) {
        PgnTag tag = firstByName.get(name);
        return tag == null ? "" : tag.value();
    }

    /** The start, unless it is left to be the usual one. */
    public Optional<String> start(PositionTextReader positions) {
        String fen = get(FEN);
        if (fen.length() > 1) {
            return Optional.of(fen).filter(text -> !USUAL_START.matcher(text).matches());
        }
        return tags.stream()
                .filter(tag -> tag.written().indexOf('/') >= 0
                        && START.matcher(tag.name()).matches())
                .flatMap(tag -> positions.findIn(tag.value()).stream())
                .findFirst();
    }

    /** The games that the tags name. */
    public List<Spellings> namedGames(PositionTextReader positions) {
        String name = (get(VARIANT) + " " + get("Game")).toLowerCase(Locale.ROOT);
        return positions.spellings().stream()
                .filter(spellings -> name.contains(spellings.game().id())
                        || name.contains(spellings.game().name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    /** The name of a tag whose position might have been meant as the start. */
    public Optional<String> holdingPosition(PositionTextReader positions) {
        return tags.stream()
                .filter(tag -> tag.written().indexOf('/') >= 0
                        && !tag.name().equals(Chapter.RESULT)
                        && !has(FEN)
                        && !END.matcher(tag.name()).find()
                        && positions.findIn(tag.value()).isPresent())
                .map(PgnTag::name)
                .findFirst();
    }

    /** Programs disagree on which side is {@code white}, and people may use the game's own names for the sides. */
    public RecordHeader toHeader(Side white, Game game) {
        RecordHeader header = new RecordHeader();
        for (PgnTag tag : tags) {
            String name = tag.name();
            if (isBlank(tag)) {
                continue;
            }
            switch (name) {
                case BLACK, WHITE ->
                    header.tag(
                            name.equals(WHITE) == (white == Side.FIRST) ? Chapter.FIRST_PLAYER : Chapter.SECOND_PLAYER,
                            tag.value(),
                            tag.end());
                case BLACK + ELO, WHITE + ELO ->
                    header.tag(
                            name.startsWith(WHITE) == (white == Side.FIRST)
                                    ? Chapter.FIRST_RATING
                                    : Chapter.SECOND_RATING,
                            tag.value(),
                            tag.end());
                case NAME -> header.name(tag.value());
                case TITLE -> header.title(tag.value());
                case PUZZLE -> header.puzzle(name, tag.value(), JsonChapterReader.parsePuzzle(tag.value()), tag.end());
                default ->
                    Stream.of(Side.values())
                            .filter(side -> name.equalsIgnoreCase(game.sideWord(side)) && !has(BLACK) && !has(WHITE))
                            .findFirst()
                            .ifPresentOrElse(
                                    side -> header.tag(
                                            side == Side.FIRST ? Chapter.FIRST_PLAYER : Chapter.SECOND_PLAYER,
                                            tag.value(),
                                            tag.end()),
                                    () -> keep(tag, header));
            }
        }
        return header;
    }

    /** The tags that other programs require are written even when nothing is known. */
    private static boolean isBlank(PgnTag tag) {
        return switch (tag.name()) {
            case Chapter.EVENT, BLACK, WHITE -> tag.written().equals("?");
            case Chapter.RESULT -> ResultText.isUnknown(tag.written());
            default -> false;
        };
    }

    private static void keep(PgnTag tag, RecordHeader header) {
        int equals = tag.written().indexOf('=');
        if (tag.name().startsWith(ANY_TAG) && equals >= 0) {
            header.tag(
                    PgnText.readTag(tag.written().substring(0, equals)),
                    PgnText.readTag(tag.written().substring(equals + 1)),
                    tag.end());
        } else if (!NOT_KEPT.contains(tag.name())) {
            header.tag(tag.name(), tag.value(), tag.end());
        }
    }
}
