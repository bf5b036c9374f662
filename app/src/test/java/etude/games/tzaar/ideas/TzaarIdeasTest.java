package etude.games.tzaar.ideas;

import static etude.idea.ScriptedLines.estimated;
import static etude.idea.ScriptedLines.line;
import static etude.idea.ScriptedLines.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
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
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TzaarIdeasTest {
    private static final Pattern STACK =
            Pattern.compile("(White|Black)'s (Tzaar|Tzarra|Tott)(?: stack of (\\d+))? on ([A-I]\\d)");

    private static final Pattern STANDING = Pattern.compile("on ([A-I]\\d) standing");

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

    private static Reason first(ValuedLine played, ValuedLine rival) {
        return Explanation.of(played, rival)
                .withReasons(TzaarIdeas.CATALOGUE, PositionFacts.NONE)
                .reasons()
                .get(0);
    }

    /** The near miss differs from the worse line in one action of the turn. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            hunted-type| ZTrrt/ZTtzTR/RTrT.Tz/...TTzTt/tZR.t..t/..r.t.Tz/Trt..Z4r/ZTZz4tT/RTttt b first| g2h1 h4h5, g6g3 g3g1| f3e3 h4h5, g6g7 b6c6| f3e3 h4i4, g6g7 b6c6
            type-to-safety| ttt.t/TR.r.T/T.....T/.Rr2t...R2/TRZTZ6zrt/....T.rt/r2....z5t/.R.RR./t.TTt b first| g6h5 a2a3, e6e7 i4i3| g6h5 e7f7, i4i5 h2e2| g6h5 e7e8, i4i5 h2e2
            covering-a-type| .t2..z2/R3...../......r2/R.T.T.R./tT.....T3/r.....R./r2....Zt/...z4Zt/rZ5r.R b first| i3i5 c7a5, g6g7 e9g7| i3i5 i1g1, h5h6 d7d5| i3i5 a5c7, g6g7 e9g7
            stack-in-reach| t.ttT/.....z2/t....../r2......./T.Z4...../......Tr4/t....../t...../t.T2TR2 w first| e3a3 pass, f8i5| f7a3 i5i4, g1e1 f8a4| e3a3 i5i4, g1e1 pass
            winning-a-stack| R2.T2TR/....r./...z5TtT/R..t..T3r/zt.Z...t/......t./.Rr3RrR2t/Z2.Tt../zZ2T.t b first| g3g2 g7i5, h1e1 i2i3| c4g6 g3i1, h1e1 e1d1| c4g6 g3g2, h1e1 i2i3
            double-capture| z.Tt2T/T.T..R/..r2ZT../t....Z6../r......R3/.....z6.t/......r/r...tZ2/T.TT. b first| h1c4 f6h6, d6g7 g7h6| f6h6 h6g7, d6d1 c4b3| h1c4 a1a3, d6g7 g7h6
            opening-a-line| t.Ttt/zR.ttT/Z.t.zTT/ttTtTZ4tr/RtRz3...t/zt..Tr.z/RTRRr.T/t.T.ZT/ZRr2TZ b first| e2e1 e4d4, d5f6 d6d4| e2e1 f6g5, b2a1 a1a3| e2e1 a1a3, d5f6 d6d4
            height-race| Trttt/....TZ/Rr3...tz/tR2..rTR2t/TTT...rz/ZtR...z5T/RtRZ..T/Z4....t/tT..z w first| d2d1 g4g3, g2i2 d8e9| g1g2 h1f1, c2d2 d5h6| d2d1 g1h1, g2i2 d8e9
            second-stack| zTtZ2t/zTtr.t/rTRTtrr/rRTrTRtt/.tTtr..r/TZRR..TT/TR.z3tz./..rRZt/R.ZTZ w first| d2d1 c4d4, e4f4 c1b1| d2d1 c3c2, g4g2 e6h3| d2d1 c3c4, g4g2 e6h3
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
    void aTowerThatGetsOutLeadsWhereTheBetterTurnLeavesNoTimeForThat() {
        Reason reason = reasons(
                        "tTTTZ/RtzZZr/RT2t..zT/Rt.....R/ttT...t./z......T/Zr8....t/rZ6..../T.t.r w first",
                        "g1f1 h2i1, g2b4 c6e8, a2a1 d8c7, b2b1 e1e2",
                        "g1f1 a5b5, b6c7 c6c7, c2c3 c3c7, i3e3 b3e3")
                .get(0);

        assertThat(reason.idea().id()).isEqualTo("shut-in-tower");
        assertThat(reason.sentence().text())
                .contains(
                        "lets that stack out: G2×B4 takes a Tzaar",
                        "attacking C6. Black sees to that with B6×C7 C6-C7");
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
                        + " G1×F1 H2-I1 lets that stack out: G2×B4 takes a Tzaar, and it then attacks A3, A4 and B5.");
    }

    @Test
    void aProvenLossSaysHowItEndsWhetherOrNotAnotherTurnHolds() {
        Position start = position(BEFORE_THE_TOTTS_FALL);
        ValuedLine lost = valued(line(start, TOTTS_FALL), 0);
        Line other = line(start, "e1f1 c3a1");

        for (ValuedLine rival : List.of(estimated(other, 0.4), ValuedLine.proven(other, lost.verdict()))) {
            assertThat(first(lost, rival).withoutRival().text())
                    .containsPattern(
                            "loses by force.* out of Totts\\. Black covers three on the way, and loses the rest to B5×F8")
                    .doesNotContain("one Tzarra");
        }
    }

    @Test
    void aThreatThatIsMetIsTheReasonForTheOnlyDefence() {
        Position start =
                position("z7..../r2...../..R2..../......../t......T/......../.....t2./t....z3/tZ6TTR2 w first");

        Reason reason = first(valued(line(start, "i2i1 i5i4"), 0.6), valued(line(start, "i2i1 i1h1, h6i5 a1c3"), 0));

        assertThat(reason.withoutRival().text())
                .startsWith("Black threatens to take the last of White's Tzarras, on C3 and I5."
                        + " I2×I1 I5-I4 moves the stack of 2 on I5 to I4, where it is 3 high and out of reach.");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            two-weak-types| Tr3.../Tt..../......./...Z6...R2/.T...tT./t.....Z./.t2..T../.T..T2./zTz6.Z b first| b2e2 e2f1, d4g2 h5f7, a2a1 f1i1, f7e7 g2h2, i1i2 a1b1, h2i2| g2e2 b2e2, e8e7 d4a1, e2h2 a2f1, i2i1 g5h5, h2h5 f1f7| allows D4×G2 H5-F7, which threatens the last of both the Totts and the Tzarras. Black then loses by force, running out of Totts.
            decoy| T..T./....tT/.T....T/......../.R.....T/.r5....../r2.z...Z6/t...z4./R2.... b first| h1a4 a4b5, i1g1 e2c2, f2g1 b5b6, g7g3 g3g1| f2e2 h1g1, g7g3 a1a4, g1i1| F2×G1 then runs into G7×G3 G3×G1. Black then loses by force, running out of Tzarras.
            covering-a-type| t...T3/.z6r3.RT/r.ztZ5ZT/...t..../R2..Z3...T/r......./......./....t3./TT..r2 w first| c5c4 a5b5, f1i1 b3c3, c4c3 c3c6, i1i2 c1a1, e1a1 c6b5, b2a1| i1f1 b5c6, b2f1 f1e1, e4d4 c6c5, b3b6 b6a5, c5a5 e9c7, i5i2 a1c1, c7c4 pass| covers the Tzarra on B5, and leaves one Tzarra.
            """)
    void aProvenLossSaysWhatTheTurnDidWrong(String id, String position, String worse, String better, String words) {
        Position start = position(position);

        Reason reason = first(valued(line(start, worse), 0), valued(line(start, better), 1));

        assertThat(reason.idea().id()).isEqualTo(id);
        assertThat(reason.withoutRival().text()).contains(words, "loses by force");
        assertThat(reason.sentence().text()).contains("That wins by force");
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
                assertThat(STANDING.matcher(text).results().map(left -> Cell.of(left.group(1))))
                        .as(text)
                        .noneMatch(point -> StackPaths.isTaken(one.turn(), point));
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

    @ParameterizedTest(name = "not {3}")
    @CsvSource(delimiter = '|', textBlock = """
            Z2.z.t/tt.Ttt/rTz5..../R2.R4rT.ZZ/tzT.TT.t/r2z...R../....r2Tr/Z.T.ZT/ZR.zt w first| g6g7 d1d3, d4h1 c3b2| c2e2 d1d3, b2e2 c3a1| type to hunt
            ...r./t2...../.....t./RRz5..T../t3......./.....r2../......./..Z6T../.T.R2. w first| d6c6 h3h4, a4c6 c6i2| d6c6 i4h4, e1d1 a4c6| takes C6 first
            R..Z4r/.....z/......r/......tT/T2tT..T.T/tZ.z6.R../TTZ.tR2z/r2....t3/.R3t.r b first| f4f2 d7c7, i2b6 g2g3| f4f2 h6g7, i2b6 g2g3| a covered one
            ZTrrt/ZTtzTR/RTrT.Tz/...TTzTt/tZR.t..t/..r.t.Tz/Trt..Z4r/ZTZz4tT/RTttt b first| g2h1 h4h5, g6g3 g3g1| f3e3 h4h5, g6g7 b6c6| lets White build
            ZTRTR/tRtTzT/Rr.ZRZt/t..z3.t../r.rrTTr2t/TrTtZR../Zr.TttR2/tTZ2r.z/tRztT w first| c6b5 g7e7, e8b5 d4d6, f6g5 e7g5| b2b1 g7e7, e8c6 d4e4, e7c7 g1f1| must spend a move
            """)
    void whatHoldsOfBothTurnsIsNoReason(String position, String worse, String better, String claim) {
        assertThat(reasons(position, worse, better))
                .noneMatch(reason -> reason.sentence().text().contains(claim));
    }
}
