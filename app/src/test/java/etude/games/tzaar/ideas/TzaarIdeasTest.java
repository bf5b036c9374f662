package etude.games.tzaar.ideas;

import static etude.idea.ScriptedLines.estimated;
import static etude.idea.ScriptedLines.line;
import static etude.idea.ScriptedLines.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.forecast.Ending;
import etude.analysis.forecast.Forecast;
import etude.analysis.selfplay.MatchOpenings;
import etude.analysis.selfplay.SelfPlay;
import etude.analysis.values.ValuedLine;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.games.tzaar.rules.TzaarSetup;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.idea.PositionFacts;
import etude.idea.Reason;
import etude.practice.Lessons;
import etude.puzzle.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TzaarIdeasTest {
    private static final Pattern STACK =
            Pattern.compile("(White|Black)'s (Tzaar|Tzarra|Tott)(?: stack of (\\d+))? on ([A-I]\\d)");

    private static final String BEFORE_THE_TOTTS_FALL =
            "t2TT2.Z/R...Zz2/.R3t...R/Rt....../ttT...t./Z......T/.r8....t/r...../Z7...r b first";

    private static final String TOTTS_FALL =
            "e8f8 c3a1, b5f8 c2a2, a1b1 g2h1, i1i5 a3a5, h1f1 b6b1, d1e2 e2e3, g7f8 b1e1, e3d2 i5f8";

    private static Position position(String text) {
        return Tzaar.GAME.parse(text);
    }

    /** A line that ends the game is taken as proven. */
    private static ValuedLine valued(Line line, double chance) {
        int turns = (line.turns().size() + 1) / 2;
        return line.end().isOver()
                ? ValuedLine.proven(line, line.endsInWin() ? Verdict.win(turns, true) : Verdict.loss(turns, true))
                : estimated(line, chance);
    }

    private static Reason first(ValuedLine played, ValuedLine rival, PositionFacts facts) {
        return Explanation.of(played, rival)
                .withReasons(TzaarIdeas.CATALOGUE, facts)
                .reasons()
                .get(0);
    }

    /** The near miss differs from the worse line in one action of the turn. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            hunted-type| trZ2r./Tt.rz2T/.T...../tR....Z4t2/TT2...tTZ/Tz6....R./.....R2./..z.../R2zr2.. b first| b2b1 i3h3, c2b1 d7d8| d8e9 i3i2, d7b5 b5b6| d8e9 i3h3, d7b5 b5b6
            two-weak-types| ....T/.....t/T.r..../......../t.....z./.......z/.R...r./t...../Z3.t.t2 w first| c1e1 pass, b6a5 pass| c1c3 pass, b6a5 pass| c1c3 i1i3, b6a5 pass
            type-to-safety| tTTTZ/RtzZZz2/.R3t...R/Rt....../ttT...t./Z......T/.r8....t/r...../Z7...r b first| b3a3 b2a1, b4a3 a4a3| g2b4 e2e1, a2a1 b5a5| b2a2 c3a1, a3a2 a4a2
            covering-a-type| Rtr4.T/rr...T/R.R...T/.......T/r...R.zt/..rR3t.TT/z.tt.Zz/T.t.Z5Z/r...z4 b first| i5h6 h6g7, h5f5 f5f7| f3c1 i5i1, a1b2 h5g6| i5h6 e9e8, h5f5 f5f7
            stack-in-reach| t.ttT/.....z2/t....../r2......./T.Z4...../......Tr4/t....../t...../t.T2TR2 w first| e3a3 pass, f8i5| f7a3 i5i4, g1e1 f8a4| e3a3 i5i4, g1e1 pass
            winning-a-stack| RtR.T/rr...T/t.R...T/.....r4.T/r.R.R.zt/..rR3t.TT/z.ttZ3Zz/T.ttTZ/rz3.Tt w first| i4h4 g5h4, d6e6 e6f5| g5h4 h4i4, g4g6 i2h3| a1a2 g5h4, d6e6 e6f5
            double-capture| z.Tt2T/T.T..R/..r2ZT../t....Z6../r......R3/.....z6.t/......r/r...tZ2/T.TT. b first| h1c4 f6h6, d6g7 g7h6| f6h6 h6g7, d6d1 c4b3| h1c4 a1a3, d6g7 g7h6
            opening-a-line| t.Ttt/zR.ttT/Z.t.zTT/ttTtTZ4tr/RtRz3...t/zt..Tr.z/RTRRr.T/t.T.ZT/ZRr2TZ b first| e2e1 e4d4, d5f6 d6d4| e2e1 f6g5, b2a1 a1a3| e2e1 a1a3, d5f6 d6d4
            height-race| RtR.T/rr...T/t.R...T/.....r4.T/r.R.R.zt/..rR3t.TT/z.tt.Zz/T.tZ4TZ/rz3..t b first| d6a3 i2i5, h4h3 h3h5| d6e6 e6f5, f4g3 h5h6| d6a3 a3a2, h4h3 h3h5
            second-stack| zTRz5./tr2.T../z....../TR.ZT.TT/rz.r.RtT/Ttr.t.Z4r/Tz.Zt.t/T.tr.T/R.R2tT b first| e4d4 f5g4, f7f3 f3d2| g5i5 e4e2, f7f5 d8e9| f5g4 e4e2, f7f3 f3d2
            shut-in-tower| tTTTZ/RtzZZr/RT2t..zT/Rt.....R/ttT...t./Z......T/.r8....t/r...../Z7.t.r b first| i3c7 c6b6, d1e1 a4a3| g2b4 c6b6, b5e8 a3a2| g2b4 c6e8, d1e1 a4a3
            out-of-captures| ....T/.r2..Tz/.t...r3R/.t.....z6/T2......T/t...tz2../...R4t.T/....../T.Z4.. b first| b2b5 b5c6, c7b6 e9g7| d8e9 c6b6, e1f1 i3d2| b2b5 c2c6, c7b6 e9g7
            """)
    void anIdeaIsTheReasonForAnErrorAndNotForItsNearMiss(
            String id, String position, String worse, String better, String nearMiss) {
        assertThat(reasons(position, worse, better).get(0).idea().id()).isEqualTo(id);
        assertThat(reasons(position, nearMiss, better))
                .noneMatch(reason -> reason.idea().id().equals(id));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            decoy| r..../.....z3/......T/......../t3...T.../R2r...Z5../......./.....R/..... w first| f1f2 pass, b6c7 pass, f6c7| f6f2 pass, b6c7 pass
            type-to-safety| z7..../r2...../..R2..../......../t......T/......../.....t2./t....z3/tZ6TTR2 w first| i2i1 i5i4| i2i1 i1h1
            stack-in-reach| ...tr/..t.tt/..Z2...t/t..tttrT/.R3....tT/......T./T....TT/.z4..T./T.t.T w first| e2d1 d1d4| e2d1 e9d8
            out-of-captures| r..../....t./T2....../...t2...z4/....Z5.../R2....t../......./....../r3.... w first| f1f6 pass| e6f6 pass
            opening-a-line| tR2ttt/....T./.T.T.tT/..t...../T.tt..TT/.Tt..T../r2.TZ3Tz4./.tt..T/tT... w first| g3f3 g4g1| g3f3 f3e3
            covering-a-type| ..TZ6./t2t.rt./......T/......../.r.....T/......../......z8/.t.R5../Z3..r2R b first| b4a3 g7e9, a4a3 c7h4, i4i5| b4a3 g7e9, a4a3 pass, e9c7
            two-weak-types| t..../Z4t.T.t/T....../z4......./T.r2....T/.......T/.T....t2/....t./TR2.t. w first| i2i4 b1c1, b2b4 e3e1, c1d1| i2i4 b1c1
            double-capture| t...t/.z2..../TR....T/TR4....../T......t/.......z4/Z5.....Z/t..R../r3...T w first| g1h1 h1i1| g1h1 pass
            height-race| .T.../z5...r2./R.t2..../r2......./.Z5.....T/z......./..t2...r2/R2...../.T2... w first| e2d1 d1c1| e2d1 pass
            winning-a-stack| R2..../T.T.../....TT./......../r...z4T.T/..Z3.r.../......./t...../T.t2.t b first| e6b3 b3b1, c6f5 f3i3, b1a1| e6b3 b3b1, c6f5 f3i3
            shut-in-tower| ...../....../......Z3/....T.R3./..t.r2.../......../r....R./.....t/Tz4z.. w first| g6g1 i1g1| g6g1 pass
            second-stack| t..TR/.T...T/t.T...t/tt...R2.T/..T.z6..r2/.T....../...TZ5t./....r./t.... w first| g5h5 d6d8, a1a4 e6g6, d8e9| g5h5 d6d8, a1a4 e6g6, b2d2 pass
            hunted-type| ....T/.....t/T.r..../......../t.....z4./......../.R...r./....../Z3...t2 w first| c1c3 g2g6| c1e1 a5b6
            """)
    void aSolutionShowsItsIdeaAndANearMissDoesNot(String id, String position, String showing, String lacking) {
        Idea idea = TzaarIdeas.CATALOGUE.withId(id).orElseThrow();

        assertThat(idea.isShownBy(line(position(position), showing))).isTrue();
        assertThat(idea.isShownBy(line(position(position), lacking))).isFalse();
    }

    @Test
    void aTowerThatIsLetOutIsBlamedOnTheTurnThatLeftItsWayOut() {
        Reason reason = reasons(
                        "tTTTZ/RtzZZr/RT2t..zT/Rt.....R/ttT...t./z......T/Zr8....t/rZ6..../T.t.r w first",
                        "g1f1 h2i1, g2b4 c6e8",
                        "g1f1 b4b5, b6c7 c6c7")
                .get(0);

        assertThat(reason.withoutRival().text())
                .isEqualTo("Black's Tzarra stack of 8 on G2 is nearly shut in: it attacks only B4, G1 and H2."
                        + " This lets it out: G2×B4 takes a Tzaar, and from there it has three targets.");
    }

    @Test
    void aProvenLossSaysHowItEndsWhetherOrNotAnotherTurnHolds() {
        Position start = position(BEFORE_THE_TOTTS_FALL);
        ValuedLine lost = valued(line(start, TOTTS_FALL), 0);
        Line other = line(start, "e1f1 c3a1");

        for (ValuedLine rival : List.of(estimated(other, 0.4), ValuedLine.proven(other, lost.verdict()))) {
            assertThat(first(lost, rival, PositionFacts.NONE).withoutRival().text())
                    .endsWith("best play ends with Black out of Totts.")
                    .doesNotContain("Tzarra");
        }
    }

    @Test
    void aThreatThatIsMetIsTheReasonForTheOnlyDefence() {
        Position start =
                position("z7..../r2...../..R2..../......../t......T/......../.....t2./t....z3/tZ6TTR2 w first");

        Reason reason = first(
                valued(line(start, "i2i1 i5i4"), 0.6),
                valued(line(start, "i2i1 i1h1, h6i5 a1c3"), 0),
                PositionFacts.NONE);

        assertThat(reason.withoutRival().text())
                .isEqualTo("Black threatens to take the last of White's Tzarras, on C3 and I5."
                        + " This moves the piece on I5 away to I4, where it is 3 high.");
    }

    @Test
    void theForecastTellsWhatNoCountDoesAndIsNotAskedForOtherwise() {
        Position start = Tzaar.GAME.start();
        Line better = line(start, "b1a1");
        Ending tzaars = new Ending(Side.SECOND, "tzaars", PieceType.TZAAR.piece(Side.SECOND, 1), "Black out of Tzaars");
        int[] asked = {0};
        PositionFacts facts = new PositionFacts() {
            @Override
            public Optional<Forecast> forecast(Position after) {
                asked[0]++;
                double share = after.equals(better.end()) ? 0.75 : 0.25;
                return Optional.of(
                        new Forecast(after, 64, 0, Map.of(), List.of(new Forecast.EndingShare(tzaars, share))));
            }
        };

        Position late = position("....T/.....t/T.r..../......../t.....z4./......../.R...r./....../Z3...t2 w first");
        first(estimated(line(late, "c1e1 pass"), 0.2), estimated(line(late, "c1c3 pass"), 0.6), facts);
        assertThat(asked[0]).isZero();
        assertThat(first(estimated(line(start, "a5a4"), 0.2), estimated(better, 0.6), facts)
                        .withoutRival()
                        .text())
                .isEqualTo("Black's Tzaars are the hunted type: six are left, all single pieces."
                        + " After this, 25% of quick trial games end with Black out of Tzaars.");
    }

    /** Random lines pass, cover their own last pieces and end the game as no solver's would. */
    @Test
    void aStackThatIsNamedStandsOnTheBoardOnShow() {
        Random random = new Random(1);
        int named = 0;
        for (int game = 0; game < 4; game++) {
            Position first = TzaarSetup.shuffled(random).toPosition(Set.of());
            for (Line turn : randomLine(first, 200, random).turns()) {
                TzaarPosition start = (TzaarPosition) turn.start();
                ValuedLine one = valued(randomLine(start, 8, random), 0.2);
                ValuedLine other = valued(randomLine(start, 8, random), 0.7);
                Explanation why = game % 2 == 0 ? Explanation.of(one, other) : Explanation.of(other, one);
                String text = why.withReasons(TzaarIdeas.CATALOGUE, PositionFacts.NONE)
                        .text();
                for (var stack : STACK.matcher(text).results().toList()) {
                    PieceType type = PieceType.valueOf(stack.group(2).toUpperCase(Locale.ROOT));
                    Side side = stack.group(1).equals("White") ? Side.FIRST : Side.SECOND;
                    int height = stack.group(3) == null ? 1 : Integer.parseInt(stack.group(3));
                    assertThat(start.pieceAt(Cell.of(stack.group(4)))).as(text).isEqualTo(type.piece(side, height));
                    named++;
                }
            }
        }
        assertThat(named).isGreaterThan(5);
    }

    private static Line randomLine(Position start, int actions, Random random) {
        return SelfPlay.play(start, now -> List.of(MatchOpenings.any(now.legalMoves(), random)), actions, () -> false);
    }

    @Test
    void everyReleasedThemeStandsForAnIdea() {
        assertThat("saving-pass sacrifice outgrowing tallest-stack double-threat opening-a-line taking-the-attacker"
                        .concat(
                                " hidden-weakness forced-capture no-capture-left stacking-first double-capture last-of-a-type")
                        .split(" "))
                .allMatch(id -> TzaarIdeas.CATALOGUE.withId(id).isPresent());
    }

    @Test
    void everyIdeaHasALessonWhoseSolutionsShowItFirst() throws IOException {
        Lessons lessons = Lessons.of(Tzaar.GAME, TestGames.MODULES.formats().reader());

        assertThat(TzaarIdeas.CATALOGUE.all()).allSatisfy(idea -> {
            assertThat(lessons.on(idea))
                    .hasSizeBetween(2, 3)
                    .first()
                    .matches(lesson -> lesson.name().equals(idea.name()));
            assertThat(lessons.on(idea))
                    .map(lesson -> TzaarIdeas.CATALOGUE
                            .shownBy(new Puzzle(lesson).solution().orElseThrow())
                            .get(0))
                    .containsOnly(idea);
        });
    }
}
