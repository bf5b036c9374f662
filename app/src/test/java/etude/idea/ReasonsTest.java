package etude.idea;

import static etude.idea.ScriptedLines.estimated;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.Threat;
import etude.analysis.selfplay.MatchOpenings;
import etude.analysis.values.ValuedLine;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.game.Position;
import etude.module.GameModule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds of every game's reasons, on random lines: these pass, end the game and stop short as no solver's would. */
class ReasonsTest {
    private static final int PAIRS = 120;
    private static final Pattern CELL = Pattern.compile("\\b[a-kA-K]\\d+\\b");

    /** A second opinion on the commonest measures, from a side's pieces alone. */
    private static final Map<String, ToIntFunction<Stream<Piece>>> RECOUNTS = Map.of(
            "pieces", own -> (int) own.count(),
            "tallest", own -> own.mapToInt(Piece::height).max().orElse(0),
            "tzaars", own -> (int) own.filter(top -> top.kind() == 'Z').count(),
            "tzarras", own -> (int) own.filter(top -> top.kind() == 'R').count(),
            "totts", own -> (int) own.filter(top -> top.kind() == 'T').count());

    static List<GameModule> modules() {
        return TestGames.MODULES.all();
    }

    private static Line randomLine(Position start, int turns, Random random) {
        Line line = Line.at(start);
        for (int played = 0; played < turns && !line.end().isOver(); played += line.endsTurn() ? 1 : 0) {
            line = line.then(MatchOpenings.any(line.end().legalMoves(), random));
        }
        return line;
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aReasonIsATrueDifferenceAndItsSentenceCarriesItsCells(GameModule module) {
        Random random = new Random(1);
        Set<String> measures = new HashSet<>();
        List<List<Line>> games = Stream.generate(() -> random.nextInt(4) == 0
                        ? module.openings().unusual(random)
                        : module.openings().forTraining(random))
                .filter(start -> !start.isOver())
                .limit(PAIRS / 10)
                .map(start -> randomLine(start, 200, random).turns())
                .toList();
        for (int pair = 0; pair < PAIRS; pair++) {
            List<Line> game = MatchOpenings.any(games, random);
            int back = random.nextInt(random.nextBoolean() ? game.size() : Math.min(6, game.size()));
            Position start = game.get(game.size() - 1 - back).start();
            ValuedLine worse = estimated(randomLine(start, 1 + random.nextInt(7), random), 0.2);
            ValuedLine better = estimated(randomLine(start, 1 + random.nextInt(7), random), 0.7);
            List<Explanation> explanations =
                    new ArrayList<>(List.of(Explanation.of(worse, better), Explanation.of(better, worse)));
            Threat.position(start)
                    .map(theirs -> estimated(randomLine(theirs, 1 + random.nextInt(5), random), 0.9))
                    .ifPresent(threat -> explanations.add(Explanation.ofThreat(threat, better)));
            explanations.replaceAll(bare -> bare.withReasons(module.ideas(), PositionFacts.NONE));
            for (Explanation why : explanations) {
                why.reasons().forEach(reason -> check(why, reason.evidence()));
                why.reasons().forEach(reason -> checkWords(reason.withoutRival()));
                why.reasons().forEach(reason -> measures.add(reason.evidence().measure()));
            }
        }
        assertThat(measures).hasSizeGreaterThan(4).containsAnyElementsOf(RECOUNTS.keySet());
    }

    private static void check(Explanation why, Evidence reason) {
        checkHalf(reason.played(), why.played().line());
        checkHalf(reason.rival(), why.rival().line());
        assertThat(reason.played().value()).isNotEqualTo(reason.rival().value());

        if (RECOUNTS.containsKey(reason.measure())) {
            recount(why, reason);
        }

        int idle = why.conclusion() == Explanation.Conclusion.THREAT ? 1 : 0;
        if (!reason.played().line().end().isOver()
                && !reason.rival().line().end().isOver()) {
            assertThat(reason.rival().line().turns())
                    .hasSize(reason.played().line().turns().size() + idle);
        }
    }

    private static void recount(Explanation why, Evidence reason) {
        for (MeasuredLine half : List.of(reason.played(), reason.rival())) {
            Stream<Piece> own =
                    half.line().end().setup().pieces().values().stream().filter(piece -> piece.side() == reason.side());
            assertThat(half.value()).isEqualTo(RECOUNTS.get(reason.measure()).applyAsInt(own));
        }
        boolean rivalIsBetter = why.conclusion() != Explanation.Conclusion.BEST;
        boolean isOfMover = reason.side() == why.position().sideToMove();
        assertThat(reason.rival().value() > reason.played().value()).isEqualTo(rivalIsBetter == isOfMover);
    }

    private static void checkHalf(MeasuredLine half, Line whole) {
        assertThat(half.line()).isEqualTo(whole.firstTurns(half.line().turns().size()));
        assertThat(half.line().turns()).hasSizeLessThanOrEqualTo(4);
        checkWords(half.sentence());
    }

    private static void checkWords(Sentence sentence) {
        assertThat(sentence.text())
                .matches("([A-Z]|[a-k]\\d).*[^ ]\\.")
                .doesNotContain("  ", " ,", " :", "null", "With doing");
        for (Phrase part : sentence.parts()) {
            assertThat(part.cells())
                    .containsAll(CELL.matcher(part.text())
                            .results()
                            .map(name -> Cell.of(name.group()))
                            .toList());
        }
    }
}
