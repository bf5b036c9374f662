package etude.games.tzaar.ideas;

import static etude.idea.ScriptedLines.estimated;
import static etude.idea.ScriptedLines.line;
import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.forecast.Ending;
import etude.analysis.forecast.Forecast;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.Explanation;
import etude.idea.PositionFacts;
import etude.idea.Reason;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reasons that rest on how the game ends, by proof or by forecast. */
class TzaarEndsTest {
    private static final Position QUIET =
            Tzaar.GAME.parse("r.t.R/....../.R..rZ6T/t....z5t./T.r3..Ttr/R......t/T..tRTZ/...r2.T/..TRT b first");
    private static final Line WORSE = line(QUIET, "c5a5 d6a3, g1g4 c6c7, h4i4 a3e3, g6e8 f1e1, e9e8 d7e8, e1d1 i3g5");
    private static final Line BETTER = line(QUIET, "c5c2 d6a3, c6d7 d7e7, a3a5 g4h4, g6e8 i4e8, h4h6 f8e9, e8e9 g7e9");

    /** Black runs out of a type in so many of the games after each line's reply. */
    private static List<Reason> byForecast(PieceType type, double ofWorse, double ofBetter) {
        Ending ending = new Ending(Side.SECOND, "type", type.piece(Side.SECOND, 1), "");
        Map<Position, Double> shares =
                Map.of(WORSE.firstTurns(2).end(), ofWorse, BETTER.firstTurns(2).end(), ofBetter);
        PositionFacts facts = new PositionFacts() {
            @Override
            public Optional<Forecast> forecast(Position after) {
                return Optional.of(new Forecast(
                        after, 64, 0, Map.of(), List.of(new Forecast.EndingShare(ending, shares.get(after)))));
            }
        };
        return Explanation.of(estimated(WORSE, 0.3), estimated(BETTER, 0.9))
                .withReasons(TzaarIdeas.CATALOGUE, facts)
                .reasons();
    }

    @Test
    void whereTheLinesShowNothingTheForecastNamesTheHuntedType() {
        Reason reason = byForecast(PieceType.TZAAR, 0.8, 0.1).get(0);

        assertThat(reason.idea()).isEqualTo(TzaarIdeas.TYPE_TO_SAFETY);
        assertThat(reason.withoutRival().text())
                .isEqualTo("Black has only one Tzaar, and must keep it safe. C5×A5 D6-A3 builds a stack of 6 on A3."
                        + " In quick games from there, Black runs out of Tzaars in 80%.");
        assertThat(reason.evidence().rival().value()).isEqualTo(10);
        assertThat(reason.evidence().forecast()).isPresent();
    }

    @Test
    void aQuietWinIsToldWithTheDefenceThatItTakesAway() {
        Position start =
                Tzaar.GAME.parse("R2...R/Tt..../Tzt...R2/t.....z5r/t..t2.zZT/...tT.r2Z/......t/zt.TtZ4/TrZTZ b first");
        ValuedLine missed =
                estimated(line(start, "d7c7 d8d1, c1c2 a1b1, h2i1 d1i2, h6g7 g7f7, b2c2 f4e4, b1c2 c2e4"), 0.9);
        ValuedLine win = ValuedLine.proven(line(start, "d7c7 e4c2, h6g7 g7f7, c7a5 a5a1"), Verdict.win(2, true));

        assertThat(Explanation.of(missed, win)
                        .withReasons(TzaarIdeas.CATALOGUE, PositionFacts.NONE)
                        .text())
                .contains("is met by C1×C2 A1-B1", "leaves a stack of 3 on C2, too tall for C1×C2");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "the difference is small, TZAAR, 0.35, 0.05",
        "the better turn loses more often, TZAAR, 0.1, 0.8",
        "six of the type are left, TOTT, 0.8, 0.1"
    })
    void aForecastIsNoReasonIf(String kind, PieceType type, double ofWorse, double ofBetter) {
        assertThat(byForecast(type, ofWorse, ofBetter)).as(kind).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the last of a type is outgrown| rR2t.t/R...t2z3/rr..T../R.R...../t.TZ4.T../T3......./......r3/....../t.TT. w first| f1c2 c2c5, b5b1 b6b1, d3a3 e4e3, e1d1 b1c1, a3a5 c5e7, c1e3| e3e1 e7i3, a1b1 c1b1| builds a stack of 5. That hunts down the stack of 4 on E4.
            the last turn's stepping stone is moved| ....T/R.T..t/tt....T/RT.....t/tR..R..T/T...TRZ7./r2...t../r.t..z6/t.tRt b first| d8c7 h1h3, e9c7 f7f6, g1f1 h6i5, f6g5 g5i5| b6a5 g5i3, e9d8 f7f6| leaves G5 empty, which rules out F6×G5 G5×I5.
            the stacks that had captures fall| ..t.t/z...../...z5.tt/T..t...R2/t......T/r2......r2/......./R.RR2t./TRtZ2. w first| d1e1 h4h3, f1e1 c4d4, h3c6 c6f8, d4d8 e1b1, i2i3 i4i3, d8e9 c7a5, h1h5 pass, e9f8 pass| d1e1 h3h1, c6i2 f8f1| White loses stacks to D4×D8 and E9×F8. What White has left then sees no enemy piece at all.
            the loss comes at once| .RT.T/r...../T....../T......./r2...T.z8R/.t....../......./T..t.Z5/Zr2... b first| e8e9 pass, h6h4 d1f2| e8e6 h4b1, d1f2 h6h1, e1c1 pass| does not stop H6×H4 D1×F2
            the piece that has just captured is covered| tt..T/Tz3.r../T....z4T/TR2Z.T..T/TRZ.tR3rt/tr...zrt/r2....rt/..Z4..R/...TT w first| h3e6 e7e6, f2e3 e3d3| h3e6 e6c6, b2d2 f2f1, c6e8 d3b1, g6i4 a1a2, e8f7 i5h6, d2c1 f8e9, e7e9 e2e3| covers the Tzaar on E6, and leaves two Tzaars
            a plentiful type is not called few| ..rT./.T...t/tZ6...T./t......./z5...r3.../T....ttT/T...TtZ/.tz2.R2t/.tZT. w first| h5h3 h3i3, f7g7 e6i2, c2c1 i3g5, e1f1 f1f6, a4a3 g5g1, b6b2 f6g6, c1d1 g1a3, i2c6 h2h6, a3g7 g7f8, g6i4| i3i2 h5i4, b6b2 e6f6, a4a3 i4i2, h6g7 f7g7, i2h3 g1a3, g7a3 f6f8| White has eight Totts, and can still lose them all.
            """)
    void aProvenLossIsToldWithHowItComesAbout(String kind, String position, String worse, String better, String words) {
        Position start = Tzaar.GAME.parse(position);
        Line lost = line(start, worse);
        ValuedLine proven = ValuedLine.proven(lost, Verdict.loss(lost.turns().size() / 2, true));

        assertThat(Explanation.of(proven, estimated(line(start, better), 0.6))
                        .withReasons(TzaarIdeas.CATALOGUE, PositionFacts.NONE)
                        .text())
                .as(kind)
                .contains(words);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one threat| .rZ6.T/.....t/.z7...../R3......r/t....T../r......z/.t4....T/TT..../T.T.. w first| d1d8 e7g7, b6a5 f1e1, a3a5 h1i1, e1i1 c2a2, g7f8 pass, a2a5| d1d8 h1f1, c2f1 a2f1, g7f8| takes the Tzarras on D8 and F1, and threatens to win by taking the Tzarra on A2
            two threats| tt..r/Z6....T/..t...R/.....tTR/Zz4Z.Tt.t/TrtTRz.Z/r.tT.t./tt2..t./t.Z.Z w first| f1f2 f5e6, d6b6 g1g3, e3c3 d8c7, h2f2 h1i1, c3a1 g4e6, e7d7 g3i1, i3f6 f6f8, i1f4 f4f8| b6a5 b1e1, e2f1 f1a2, e1g1 g1f2| threatens to win in two ways
            not by a later loss of the other line| TzT2r./t...../zR4..R../.R2...tTZ2/ztt..R2tZ/.Tz6...t./r3....Tt/.....r/T...R b first| b1a1 e8f7, d2e2 d8e9, f7e7 e7d6, e9g7 g7d6, h6i5 f3a4, a3e3 d6c5, a2g6 a1a4| e8e9 f3f7, e7e9 d8d7, b1a1 f7d6, d7a4 a3e3, d6d2 d2c2, e9g7 f2e2, g1e3 a1c1, e2e1 c5g7, h6i5 c2a2, i1i5 g7g6, a2g6| leaves the stack of 6 on F3. In that line it takes nothing.
            a race is about the type and not its stack| tzz3ZZ/r...r2t/R5..rT2../....Z4Z../.....t../.....R.r/.t6...../.....T2/....r b first| e7d6 g2c4, c5b5 h6f8, c4d5 d5b5, f8i5 c1b1| b5a4 a4f8, c5c4 d5d6, g2c4 f8h6| White's Totts are the type to hunt
            not by a fork that was there before| ....Z/...R../......./T.z2....t/.......Z/....T3T../....tr5R2/..Z4.tt/.t2t2r. w first| h3i3 g7h6, i2d1 d3d8, h6h5 f6f5, g6h5 h5i4, i3g5 f5g5, d8e9 e9a5| g7h6 h6e9, d8a5 i2i3, h3i3 i3i4, d3d1 g5h5, e9a5 f5h5| loses the rest to D8×E9 and E9×A5.
            and by how the other loses at once| .T.../tT2..../Z.RR4.../.Z6.....T/z3...r2.../.......t/......./r...z8./..... w first| c4e6 a2e6, b1c1 c1c3| c4h1 b2a2, e1c1 c1b1, a2e6| That loses the game to B1×C1 C1×C3, with White out of Tzarras. White covers one on the way
            """)
    void aMissedWinIsToldByWhatTheWinningTurnDoes(
            String kind, String position, String worse, String better, String words) {
        Position start = Tzaar.GAME.parse(position);
        Line won = line(start, better);
        Line missed = line(start, worse);
        ValuedLine proven = ValuedLine.proven(won, Verdict.win((won.turns().size() + 1) / 2, true));
        ValuedLine played = missed.end().isOver()
                ? ValuedLine.proven(missed, Verdict.loss(missed.turns().size() / 2, true))
                : estimated(missed, 0.6);

        assertThat(Explanation.of(played, proven)
                        .withReasons(TzaarIdeas.CATALOGUE, PositionFacts.NONE)
                        .text())
                .as(kind)
                .contains(words);
    }
}
