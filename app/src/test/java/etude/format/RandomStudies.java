package etude.format;

import etude.format.record.RecordHeader;
import etude.game.Cell;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Margin;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MovePath;
import etude.study.MoveTimes;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Shape;
import etude.study.Study;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Seeded studies that use every field, with text chosen to trouble each format. */
final class RandomStudies {
    private static final List<String> FRAGMENTS = List.of(
            "word",
            " ",
            "  ",
            "\n",
            "\n\n",
            "\t",
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            ";",
            "\"",
            "\"]",
            "\\",
            "%",
            "&#125;",
            "&",
            "=",
            "?",
            "*",
            ">",
            "\n> ",
            "“",
            "”]",
            "é",
            "×",
            "😀",
            "\u00A0",
            "<html>",
            "1-0",
            "\n1. f2",
            "$1",
            "W+",
            "RANDOM",
            "[%cal Ga1a2]",
            "[%clk 0:01]",
            "movetime 5",
            "x5o/7/7/7/7/7/o5x x",
            "CuteGames",
            ":",
            ",",
            "CA[KOI8-R]",
            "\n[Event \"x\"]",
            "(;FF[TZAAR]",
            "{\"format\": \"etude-study\"");
    private static final List<String> TAG_NAMES = List.of(
            "Event",
            "First",
            "Second",
            "Date",
            "Site",
            "Round",
            "FirstRating",
            "SecondRating",
            "WhiteElo",
            "WR",
            "Termination",
            "event",
            "FEN",
            "White",
            "Variant",
            "SO",
            "VA",
            "RE",
            "SU",
            "POS",
            "GN",
            "P0",
            "EtudeTag1",
            "own tag");
    private static final List<Verdict> VERDICTS =
            List.of(Verdict.UNKNOWN, Verdict.DRAW, Verdict.win(3, true), Verdict.loss(12, false));

    private final Random random;
    private final boolean unknownFields;

    RandomStudies(long seed, boolean unknownFields) {
        this.random = new Random(seed);
        this.unknownFields = unknownFields;
    }

    /** A game of random moves, which stops early only if it is over. */
    static List<Move> line(Position start, int length, Random random) {
        List<Move> line = new ArrayList<>();
        for (Position at = start; line.size() < length && !at.isOver(); at = at.play(line.get(line.size() - 1))) {
            List<Move> moves = at.legalMoves();
            line.add(moves.get(random.nextInt(moves.size())));
        }
        return line;
    }

    Study study(List<Game> games) {
        List<Chapter> chapters = new ArrayList<>(some(2, () -> chapter(any(games))));
        chapters.add(chapter(any(games)));
        return new Study(text(), chapters, unknown());
    }

    private Chapter chapter(Game game) {
        Position start = game.equals(Ataxx.GAME) ? ataxxStart() : tzaarStart();
        Map<String, String> tags = new LinkedHashMap<>();
        some(4, () -> random.nextInt(5) == 0 ? text() : any(TAG_NAMES)).forEach(name -> tags.put(name, text()));
        tags.put(Chapter.RESULT, any(List.of("1-0", "0-1", "1/2-1/2", "*", "adjourned")));
        if (random.nextInt(4) == 0) {
            tags.put(RecordHeader.TERMINATION, RecordHeader.RESIGNATION);
        }
        return new Chapter(
                "id" + random.nextInt(3),
                text(),
                start,
                tree(start),
                tags,
                random.nextInt(3) == 0 ? puzzle() : null,
                unknown());
    }

    private Position ataxxStart() {
        Set<HouseRule> rules = Ataxx.GAME.houseRules().stream()
                .filter(rule -> random.nextBoolean())
                .collect(Collectors.toSet());
        return AtaxxSetup.corners(3 + random.nextInt(9), 3 + random.nextInt(9))
                .with(new Cell(random.nextInt(3), 1), Ataxx.OBSTACLE)
                .withSideToMove(any(List.of(Side.values())))
                .toPosition(rules);
    }

    private Position tzaarStart() {
        Position shuffled = TzaarSetup.shuffled(random).toPosition(Set.of());
        Position composed = shuffled.playAll(line(shuffled, 1 + random.nextInt(20), random));
        return any(List.of(Tzaar.GAME.start(), TzaarSetup.tournament().toPosition(Set.of()), shuffled, composed));
    }

    private Node tree(Position start) {
        Node root = Node.EMPTY;
        List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
        for (int lines = random.nextInt(7); lines > 0; lines--) {
            MovePath path = any(paths);
            for (Move move : line(start.playAll(path.moves()), random.nextInt(70), random)) {
                path = path.then(move);
                paths.add(path);
            }
            root = root.withLine(path);
        }
        for (MovePath path : some(8, () -> any(paths))) {
            root = root.update(path, node -> node.withNotes(notes(start.setup().cells())));
        }
        return root;
    }

    private Notes notes(List<Cell> cells) {
        return new Notes(
                text(),
                some(2, () -> 1 + random.nextInt(20)).stream().distinct().toList(),
                Stream.concat(
                                some(3, () -> shape(any(cells), any(cells))).stream(),
                                some(1, () -> Shape.label(any(cells), any(List.of(Shape.Brush.values())), "A" + text()))
                                        .stream())
                        .distinct()
                        .toList(),
                random.nextBoolean(),
                random.nextBoolean() ? null : evaluation(),
                new MoveTimes(time(), time()),
                unknown());
    }

    private Evaluation evaluation() {
        return new Evaluation(
                Math.pow(random.nextDouble(), 4),
                any(VERDICTS),
                random.nextInt(20),
                some(1, () -> new Margin(random.nextInt(9) - 4, random.nextBoolean())).stream()
                        .findAny(),
                some(3, () -> any(List.of("f2", "pass", "Z@c3"))),
                random.doubles(random.nextInt(2)).findAny(),
                random.nextInt(7),
                random.nextInt(3));
    }

    private @Nullable Duration time() {
        return random.nextBoolean() ? null : Duration.ofMillis(random.nextInt(any(List.of(100, 100_000, 100_000_000))));
    }

    private Shape shape(Cell from, Cell to) {
        return new Shape(from, random.nextBoolean() ? from : to, any(List.of(Shape.Brush.values())));
    }

    private PuzzleSpec puzzle() {
        PuzzleSpec.Goal goal = any(List.of(PuzzleSpec.Goal.values()));
        return new PuzzleSpec(
                goal, random.nextInt(5), some(2, this::text), random.nextInt(3000), some(2, this::text), unknown());
    }

    private Map<String, String> unknown() {
        String value = any(List.of("null", "1.50", "\"é\"", "[{\"a\":[]},false]"));
        return unknownFields && random.nextBoolean() ? Map.of("x" + text(), value) : Map.of();
    }

    private String text() {
        return String.join("", some(6, () -> any(FRAGMENTS)));
    }

    private <T> List<T> some(int most, Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(most + 1)).toList();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
