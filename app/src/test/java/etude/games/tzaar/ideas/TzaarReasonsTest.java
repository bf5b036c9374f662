package etude.games.tzaar.ideas;

import static etude.idea.ScriptedLines.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import etude.idea.Reason;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reason starts from the reply, says how the better turn works, and claims nothing that either line contradicts. */
class TzaarReasonsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a lost stack comes before a missed one| TRr.t/Tt.tz./tTZ5..../.RTr...Z/T.T..r.Z/tT.....t/TR2..T.Z/ttr2.../rZt.z6 w first| g5e7 a2a1, i5g7 g7g2| g2h2 h2h3, b2a2 a3b4| opening-a-line| This empties G5, and so opens the line from G7
            the reply builds with tempo| Trttt/....TZ/Rr3...tz/R2...rTR2t/TTT...rz/ZtR...z5T/RtZ2...T/Z4....t/tT..z b first| f7f3 d5a2, g3g2 h1g2, f3f8 f8e8| c2c1 g2f2, d1d5 f3g3, f2i2 a4a3| stack-in-reach| attacks F3 with a stack of 6 on G2
            a scarce type comes before the hunt| R2.r.t/Tt.tz./tTZ5..../.RTr...Z/T.T..T.Z/tT.....t/Tz6...../ttr2.../rZt.. w first| f2f1 g1f1, b2b1 g2d4, c3a3 a1b1, c1d2 h3i3| i2i1 d2d3, g2f2 d4h1, a1b2 d8e9, h3e3 e3c1| type-to-safety| This leaves the one on D2 attacked from C1.
            the stepping stone is removed| Tr2ttt/....TZ/Rr3...tz/R2....TR2t/TTT...rz/Ztz5....T/Rt....T/Z6....t/.T..z b first| c2c1 f3f2, h1g2 g2f2| g2i2 f3f2, h1a4 f8g7| double-capture| leaves G2 empty, which rules out H1×G2
            the stepping stone is too tall| t.rTT/.RtZ5T./t.tr.../ZzZ2tZ..r/TR.rT..z/T......r2/.r3...RT/z5...../..R3tT b first| h1f1 c3c1, i3d2 d2c1| g2e2 e2d2, i3i4 a5b5| double-capture| has a stack of 4 on D2, too tall for I3×D2
            the line stays shut| Z2tZ3.T/.z...T/T..z5..T/.R.tt.R2T/tR.T.zrt/.T...zrt/.r.ZR2rt/trR.Rt/tTTTT b first| g6h5 h5h6, g5g7 g7h6| c4c7 h2h1, d7e8 a3f2| double-capture| keeps the line from G5 to G7 shut
            the stack is guarded| RTr2../t..Tr./.rTz3R4../r4......./R.R2.rt.T/t2....z.T/t.....z/tz.Z4TR/tRTTT b first| c4c3 c3a3, e3g1 g1f1| c4b4 b4a3, c5b5 h5h6| double-capture| guards F1
            the stack is moved, but not out of reach| TRrzt/Ttr2tR./tTR..../.RTrZ4.Zr/T.T..r.Z/tT..z4.Tt/TT.RTzZ/ttt.zr/rZt.R2 b first| f5f7 f7g6, d5b3 b3c3| b3c3 a3a4, i2i1 d7d5| stack-in-reach| to C3, where it is not attacked
            the attacker named is the one that captures| ttrZ2T/.zz5.../tR4....t/.t...RzT/t....tT2Z/.Z.tRT../Z3.....R/TTr..T/Z.r2.z2 b first| b3f2 e7d7, e8d7 g1g7| b3f2 pass, a4a3 a3a5| stack-in-reach| stack of 2 on E8. White takes it with E8×D7.
            a stack that can flee is not called lost| R2..tt/.z..z2./trT...r3/tt2....../rR.Z3Z5..T/..TR.T.T/t2.R..../z2T...z3/TT.Rz w first| e4a4 e6f6, h6h2 c7a5, e2d1 f3g3, a5a4 d2c2| e2d1 e6f6, c7c3 h6i5, e4e1 f6f4, a5e9 c3g1| stack-in-reach| White must spend a move on saving it
            an attack that wins nothing is a tempo| Tr2ttt/....TZ/Rr3...tz/R2....TR2t/TTT...rz/Ztz5....T/RtZ2...T/Z4....t/tT..z w first| g3i1 i1h1, g2i2 f3f2, h1h6 h6a2| g3g2 h1g2, f3f8 f8e8, d7c7 c1e3| height-race| Black must spend a move on saving it
            a stack that cannot flee is won| T.T.z/r2.R4.../..r3TZ2../Z..tt..z/TZ.R...r/Rz....t./T..tz5../R2...tZ2/tt... b first| b1a1 c3d4, h1i1 c4b3, d4e4 g5g4| b1a1 a1c3, c5d5 d1e2, c3b3 b3f2| winning-a-stack| White has no turn that gets it out of reach.
            two stacks cannot both flee| t.ttT/.rrrRT/R3..zr3RT/T..t..../TR.z5..tt2/t......./Z2..rR4../....../r.TTT w first| b5a4 a5a4, f1e2 e4g4, c6e8 g1e1, g4g5 c5b4| g5g4 g4c6, a4b5 a1a3, c6c5 c5b4, d4d1 e4c4| stack-in-reach| no turn that saves the stacks on G1 and G5 together
            the piece that can run is taken first| t...T3/.z6tr2RT/r.ztZ5ZT/...t..../R2..Z3...T/r......./.....t3./....R./TT..r2 b first| g6h5 b4b3, i1f1 b5c6, b2f1 c1c3| b4b5 c1a1, e1a1 a1a5, b5b6 c4b3| hunted-type| takes B5 first, and H5 is still attacked
            the hunt names its targets| t.rTT/.Rt.r2./R3..r.../Z.Z2tZ..r/TR.r4T..z/z5......./......Z6/....../...RT b first| f1e2 b3b5, g7a3 a3d3, d8i4 c4d4| c4a4 b3b5, g7e9 e2d1, e4d3 d4a4| hunted-type| Black then attacks those on A5, E1 and E6.
            a second stack outgrows an enemy| t.rTT/.RtZ5T./t.tr.../ZzTtZ..r/TR.rT..z/T......r2/Zr3...RT/t..z4.R/R3.ttT b first| h4h6 h6h1, i1i3 g1d3| a3a4 g2h1, i1i3 i3d2| second-stack| It is too tall for the stack on I1.
            a new stack lands out of play| T2R.z2T/...T.R/t.T2.T.T/t......./.Z3t.r6Z4.R/.......R/..R..t2r/....tz/z..z3t w first| e7g7 e9c7, g6g3 e3c1| e7g7 a2a1, g6g3 g3e3| second-stack| on C7, which attacks nothing
            the price of the better turn is told| Trttt/....TZ/Rr3...tz/tR2..rTR2t/TTT...rz/ZtR...z5T/RtRZ..T/Z4....t/tT..z w first| d2d1 g4g3, g2i2 d8e9| g1g2 h1f1, c2d2 d5h6| height-race| It gives up a stack of 2 to C2×D2
            the damage of the worse turn is told| ztr.t/TtZ4.rr2/z..R2.../.z5.TT..R3/Z2......T/t......T/.r3...../....../RR.t2. b first| i4b1 b1c1, d8b6 d4c4| b5f8 d2b2, i1f1 c4c1| height-race| In the reply, D8×B6 takes a stack of 2.
            """)
    void theLeadingReasonNamesTheCause(
            String kind, String position, String worse, String better, String id, String words) {
        Reason reason = reasons(position, worse, better).get(0);

        assertThat(reason.sentence().text()).as(kind).contains(words);
        assertThat(reason.idea().id()).isEqualTo(id);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the covered type is as few after the other reply| Trttt/....TZ/Rr3...tz/R2...rTR2t/TTT...rz/ZtR...z5T/RtZ2...T/Z4....t/tT..z b first| f7f3 d5a2, g3g2 h1g2| c2c1 g2f2, d1d5 f3g3| covers
            a type of five can spare one| tZ.TT/Z3rtr2RT/r.ztTZT/.z5.t.T.t2/R2..r.Z4.r/r......./.....Zt/....RT/Tt.r2R w first| d6i2 a4a2, g7h6 e9h6| d6i2 i5h6, b4a4 c4c3| covers
            the attacker is taken| tT2..T/Z3z6tr2RT/r.ztTZT/...t...t2/R2..r.Z4.r/r......./.....Zt/....RT/TT..r2 w first| b1e4 a2a5, b4b5 a1c1, a5b5 e1e4| b1e4 g6h6, i5h6 b4b3, a2a1 c6i2| attacks it
            the piece is still attacked| t...T3/.z6tr2RT/r.ztTZT/...t..../R2..Z3.Z4.r/r......./.....t3./....RT/TT..r2 w first| h6e9 e7c5, b4b5 c1a1, e1a1 a1a5| e7e9 e9h6, c4c5 b4c5, h6g6 a5b5| keeps
            the worse line catches up| R2.r.t/Tt.tz./tTZ5..../.RTr...Z/T.T..T.Z/tT.....t/Tz6...../ttr2.../rZt.. w first| f2f1 g1f1, b2b1 g2d4, c3a3 a1b1, c1d2 h3i3| i2i1 d2d3, g2f2 d4h1, a1b2 d8e9, h3e3 e3c1| hunted
            four captures are no shortage| t...T3/.z6tr2RT/r.ztZ5ZT/...t..../R2..Z3...T/r......./.....t3./....R./TT..r2 b first| g6h5 b4b3, i1f1 b5c6, b2f1 c1c3| b4b5 c1a1, e1a1 a1a5, b5b6 c4b3| needs a capture
            """)
    void aClaimThatDoesNotBearACheckIsNotMade(String kind, String position, String worse, String better, String words) {
        assertThat(reasons(position, worse, better))
                .as(kind)
                .noneMatch(reason -> reason.sentence().text().contains(words));
    }
}
