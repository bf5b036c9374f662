package etude.library;

import etude.TestGames;
import etude.analysis.selfplay.MatchOpenings;
import etude.format.Formats;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Games for the library's tests. */
public final class SampleGames {
    public static final Formats FORMATS = TestGames.MODULES.formats();

    private SampleGames() {}

    /** The tags are names and values in turn. */
    public static Chapter game(Position start, String moves, String... tags) {
        Line line = Line.at(start);
        for (String move : moves.isEmpty() ? List.<String>of() : List.of(moves.split(" "))) {
            line = line.then(line.end().parseMove(move));
        }
        Map<String, String> named = new LinkedHashMap<>();
        for (int i = 0; i < tags.length; i += 2) {
            named.put(tags[i], tags[i + 1]);
        }
        return chapter(line, named);
    }

    /** Between two of 40 players. It adds a piece whenever it can, so that early positions are shared by many games. */
    public static Chapter randomGame(Position start, int length, int round, Random random) {
        Line line = Line.at(start);
        while (line.moves().size() < length && !line.end().isOver()) {
            List<Move> all = line.end().legalMoves();
            List<Move> result = all.stream()
                    .filter(move -> move.from() == null && !move.isPass())
                    .toList();
            line = line.then(MatchOpenings.any(result.isEmpty() ? all : result, random));
        }
        int first = random.nextInt(40);
        return chapter(
                line,
                new TreeMap<>(Map.of(
                        Chapter.FIRST_PLAYER,
                        "player" + first,
                        Chapter.SECOND_PLAYER,
                        "player" + (first + 1 + random.nextInt(39)) % 40,
                        Chapter.EVENT,
                        "Season",
                        "Round",
                        Integer.toString(round),
                        Chapter.DATE,
                        LocalDate.of(2020, 1, 1).plusDays(random.nextInt(2000)).toString(),
                        Chapter.RESULT,
                        List.of("1-0", "0-1", Chapter.DRAW).get(random.nextInt(3)))));
    }

    public static List<Chapter> randomGames(Position start, int count, int length) {
        Random random = new Random(count);
        return IntStream.rangeClosed(1, count)
                .mapToObj(round -> randomGame(start, length, round, random))
                .toList();
    }

    public static Path save(List<Chapter> games, Path file) throws IOException {
        FORMATS.ofEnding(file).orElseThrow().save(Study.of("", games), file);
        return file;
    }

    private static Chapter chapter(Line line, Map<String, String> tags) {
        return Chapter.of("A game", line.start())
                .withRoot(Node.EMPTY.withLine(MovePath.of(line.moves())))
                .withTags(tags);
    }
}
