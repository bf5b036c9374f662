package etude.games.tzaar.reasons;

import static etude.idea.ScriptedLines.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TzaarReasonsTest {
    private static String first(String position, String worse, String better) {
        return reasons(position, worse, better).get(0).sentence().text();
    }

    @Test
    void aTypeThatRunsShortAndHowItIsSaved() {
        assertThat(first(
                        "TTTrt/z.rtR./....zRT/zZ4r..r5tt/ttT..R.T/T.R.ZtTr/T..ZRtT/tTTzrz/tZtTR w first",
                        "g4h4 c6c7, d3h4 d6d2, e7f6 f5f6",
                        "g4h4 d2e3, h5i5 d6d3, e3e2 c6c7"))
                .isEqualTo("This lets Black take H4 and the stack of 4 on D2: White is down to two Tzaars."
                        + " G4×H4 D2-E3 stacks D2 out of danger and keeps four Tzaars.");
    }

    @Test
    void theLastOfATypeIsTheOnlyReason() {
        assertThat(reasons(
                        "R..TT/.T...R/.T..tRt/.Tr7..rrz/....T..z/......../t..t.../Z8z..r./T...t2 b first",
                        "d6c6 c5c6, e6e9 e9d8, h2i1 i1i5, h1h5 h5i5",
                        "c7b6 d8b6, h1h2 c6a4, e9e6 h5i5, a4d7 a5c5"))
                .singleElement()
                .satisfies(reason -> assertThat(
                                reason.evidence().played().sentence().text())
                        .isEqualTo("This lets White take E9 and D8, and next turn the new stack of 3 on I5:"
                                + " Black has no Tzaars left and loses."));
    }

    @Test
    void aStackThatNothingCanTake() {
        assertThat(first(
                        "TrT.T/t.TTR./tR2RT.TT/zr.R..zR/rt....Z./..Z3rR.Rt2/r2.TRz4Z2./.tttt./Tzrtt w first",
                        "a3a2 g6f7, g5f5 f5f4",
                        "f5f4 g6f7, f8e8 e8d7"))
                .isEqualTo("This lets Black build a stack of 5 on F4 that nothing of White's can take."
                        + " With F5×F4 G6-F7, Black's tallest stack stays at 4, against White's 3.");
    }

    @Test
    void aStackThatIsBuiltWhereItIsTaken() {
        assertThat(first(
                        "rt.Z6T/.....t/r.....z/t......z/TR...R../zT...r7.R2/tR..Rt2./zt.ZR./tTT2TR w first",
                        "f2f1 a4g2, f6g5 g5g2",
                        "g2h1 a4h1, a2a5 c1d1"))
                .startsWith("This lets Black take the new stack of 7 on G2");
    }

    @Test
    void aStackIsFollowedThroughBothActionsOfItsEscape() {
        assertThat(first(
                        ".Tr2TT/T..t../r2z5RTZ3tR2/R..t2..T./.....ttt/...T2..zR/T....tt/T....t/T.R4tr b first",
                        "d4d1 c2f4, i3c1 a4a5, a3a5 a5c7, c1d1 c5c4",
                        "c1d1 d1d4, i3e7 c5e7, e9f8 e8f8, f4f7 c7a5"))
                .endsWith("C1×D1 D1-D4 stacks C1 out of danger and keeps three Tzarras.");
    }

    @Test
    void whereNothingIsLostATallStacksTargetsTell() {
        assertThat(first(
                        "tTt.r/T..Ttt/.R.Z2.TT/RTZ2.T..t/RR2.tTz5.R/RrT2.T.r./ztRr..t/TttRR./rtrtt b first",
                        "h3h4 e7h4, c7b6 c6b6, d8e9 g4i2, d3a3 c4d5, i2f5 f5f7",
                        "f2f1 f7d8, d3g1 g1h1, b5d5 d8d5, c4e4 e4e2, f1e1 g4h3"))
                .isEqualTo("After this, Black's stack of 6 on H4 has only two targets."
                        + " After F2×F1 F7-D8, Black's stack of 5 on E7 has five targets.");
    }

    @Test
    void runningOutOfCaptures() {
        assertThat(first(
                        "tTTZ4T/..tz7../......T/RR5....../tZ.....Z2/......../R2....../.r...r/Tr3..t b first",
                        "b4a4 h2i2, e2e1 d2d1, a1a2 i2i1, g1b3 d1e1, a4a3 a3a2, e1i1 i1i5",
                        "e1e2 e2h2, a2a1 d2d1, i2i1 h2h6, g1b3 e9c7, h6b3 b4a4"))
                .contains("E1×E2 E2-H2 leaves White only two captures");
    }
}
