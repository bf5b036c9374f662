package etude.idea;

import static etude.idea.ScriptedLines.estimated;
import static etude.idea.ScriptedLines.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import etude.analysis.values.TurnAssessment;
import etude.analysis.values.ValuedLine;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdeaCatalogueTest {
    private static final Position START = Ataxx.GAME.start();

    /** Holds that it is good to own one of some squares. */
    private static final class Owning extends Idea {
        private final Measure owned;
        private final double weight;

        Owning(String id, double weight, String... squares) {
            super(id, id, "", "old-" + id);
            this.weight = weight;
            owned = new Measure(id, true, (position, side) -> (int) Stream.of(squares)
                    .filter(square -> position.setup().pieces().containsKey(Cell.of(square)))
                    .count());
        }

        @Override
        public List<Finding> find(Comparison comparison) {
            return comparison.gain(owned, Side.FIRST, 1) <= 0
                    ? List.of()
                    : List.of(new Finding(
                            weight,
                            Sentence.of(comparison.worse().name(), " misses it"),
                            Sentence.of(comparison.better().name(), " takes it"),
                            comparison.evidence(
                                    owned,
                                    Side.FIRST,
                                    1,
                                    line -> Sentence.of("count after ", Phrase.of(line.turn(1))))));
        }

        @Override
        public boolean isShownBy(Line solution) {
            return false;
        }
    }

    private final Idea accident = new Owning("accident", 3, "f2");
    private final Idea cause = new Owning("cause", 2, "f2", "f1", "g2");
    private final IdeaCatalogue ideas = new IdeaCatalogue(List.of(accident, cause));
    private final ValuedLine worse = estimated(line(START, "b6"), 0.2);
    private final ValuedLine better = estimated(line(START, "f2"), 0.6);

    @Test
    void anIdeaThatAlsoSortsTheOtherTurnsComesBeforeAWeightierAccident() {
        PositionFacts facts = new PositionFacts() {
            @Override
            public List<ValuedLine> leadingTurns() {
                return List.of(better, estimated(line(START, "f1"), 0.58), estimated(line(START, "g2"), 0.57));
            }
        };
        Explanation bare = Explanation.of(worse, better);

        assertThat(bare.withReasons(ideas, PositionFacts.NONE).idea()).contains(accident);
        assertThat(bare.withReasons(ideas, facts).idea()).contains(cause);
    }

    @Test
    void aTurnAsGoodAsTheBestStandsInForItOnlyIfThatMakesASlightReasonPlain() {
        ValuedLine obscure = estimated(line(START, "a6"), 0.61);
        PositionFacts facts = new PositionFacts() {
            @Override
            public List<ValuedLine> leadingTurns() {
                return List.of(obscure, better);
            }
        };
        SecondLook confirming =
                new SecondLook(ideas, facts, (turn, effort) -> effort > 1 ? fail("searched deeper") : better);

        assertThat(confirming.at(worse, obscure)).contains(new TurnAssessment(worse, Optional.of(better)));
        assertThat(confirming.at(worse, better)).isEmpty();
        assertThat(new SecondLook(ideas, facts, (turn, effort) -> estimated(turn, 0.5))
                        .at(worse, obscure)
                        .flatMap(TurnAssessment::betterRival))
                .isEmpty();
    }

    @Test
    void anErrorThatShowsNothingIsSearchedDeeperAndMayProveToBeNone() {
        SecondLook look = new SecondLook(
                new IdeaCatalogue(List.of()),
                PositionFacts.NONE,
                (turn, effort) -> effort > 1 ? estimated(turn, 0.5) : fail("tried a rival"));

        TurnAssessment again = look.at(worse, better).orElseThrow();

        assertThat(again.played()).isEqualTo(estimated(worse.turn(), 0.5));
        assertThat(again.rival()).contains(estimated(better.turn(), 0.5));
        assertThat(again.betterRival()).isEmpty();
    }

    @Test
    void theLeadIsAboutTheTurnInQuestionAndTheRivalCanBeLeftOut() {
        Reason missed = Explanation.of(worse, better)
                .withReasons(ideas, PositionFacts.NONE)
                .reasons()
                .get(0);
        Reason found = Explanation.of(better, worse)
                .withReasons(ideas, PositionFacts.NONE)
                .reasons()
                .get(0);

        assertThat(missed.sentence().text()).isEqualTo("This misses it. Count after b6. Count after f2.");
        assertThat(missed.withoutRival().cells()).containsExactly(Cell.of("b6"));
        assertThat(found.sentence().text()).isEqualTo("This takes it. Count after f2. Count after b6.");
    }

    @Test
    void aStoredThemeFindsItsIdeaByAFormerIdToo() {
        assertThat(ideas.withIds(List.of("old-cause", "unknown", "accident", "cause")))
                .containsExactly(cause, accident);
    }

    @Test
    void aMessageKeepsTheCellsOfItsPhrases() {
        Sentence said = Sentence.message(
                "idea.fate.losesTo", Phrase.of("this", Set.of(Cell.of("a1"))), Phrase.of(line(START, "f2")), "a {0}");

        assertThat(said.text()).isEqualTo("this loses to f2: a {0}.");
        assertThat(said.parts()).map(Phrase::text).containsExactly("this", " loses to ", "f2", ": a {0}.");
    }
}
