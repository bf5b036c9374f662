package etude.games.tzaar.ideas;

import static etude.idea.ScriptedLines.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import etude.idea.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reason follows the stacks along both lines, and claims nothing that is as true of the other turn. */
class TzaarReasonsTest {
    @Test
    void aCaptureThatBothTurnsAllowIsBlamedOnlyWithWhatMakesItFail() {
        String position = "....r/T.rTZ./t.tTr2.z2/r2......t/r.T2..R.Z/...Z5..../..TT.tz4/t.RtR2./R.R2rt2 w first";
        String worse = "h5i5 g3e3, g7i5 i5i4, g4h4 f4h4, i4i3 i3i1, e3c1 e7e9, c5c4 c7a5";
        String better = "h5i5 g4g3, h4e7 e7c7, i5i4 i4i3, g6c4 c5c7, b4b3 i3i1, c4b3 d8d1";

        assertThat(reasons(position, worse, better, "h5i5 g4g3, g7i5 i5i4, f4h4 h4i4")
                        .get(0)
                        .sentence()
                        .text())
                .contains("and G7×I5 takes it.", "after G7×I5 I5-I4, it takes the stack of 5 on I4 with F4×H4 H4×I4.");
        assertThat(reasons(position, worse, better))
                .noneMatch(reason -> reason.sentence().text().contains("G7×I5 takes it"));
    }

    @Test
    void aStackThatFallsInOneLineOnlyIsBlamedWithTheAnswerThatTheOtherHas() {
        Reason reason = reasons(
                        "z.ttt/..RtT./.TTt.z2./TTTz4...r/z.Z..tr./ZZTr.Z5t./rrTR3.../T.R.R./t.Tt2. b first",
                        "c4c3 a5a4, g4c6 f3f2, f7h5 f4i4, g3i1 f6b3, b4b5 d4g2, b3a3 f2e3",
                        "c4c3 d4c3, b3a3 e3f2, g1f1 f1e1, g4i4 h3h5, c3d3 d3f4, f6e7 h5h1",
                        "c4c3 d4c3, g4c6 f3f2, c3b3 b3f6")
                .get(0);

        assertThat(reason.sentence().text())
                .contains(
                        "and G4×C6 takes it.",
                        "G4×C6 F3-F2 is then answered by C3×B3 B3×F6, which takes the stack of 5 on F6.");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a stack is left attacked| TRrzt/Ttr2tR./tTR..../.RTrZ4.Zr/T.T..r.Z/tT..z4.Tt/TT.RTzZ/ttt.zr/rZt.R2 b first| f5f7 f7g6, d5b3 b3c3| b3c3 a3a4, i2i1 d7d5| stack-in-reach| F5×F7 F7-G6 leaves it there, and D5×B3 takes it.
            a stack is built in reach| .t.Z2T/.Z5zrrr/....rtz/z6....Tt./..TT.Zrt/.TZ...tr/T...T.r/RT.TzR2/Rr2.TR b first| d1f2 a2b3, b2b3 g5e7| d1f2 d7c7, g5g7 e4h4| stack-in-reach| D1×F2 D7-C7 builds its stack of 2 on C7, out of reach.
            the turn opens the line itself| TRr.t/Tt.tz./tTZ5..../.RTr...Z/T.T..r.Z/tT.....t/TR2..T.Z/ttr2.../rZt.z6 w first| g5e7 a2a1, i5g7 g7g2| g2h2 h2h3, b2a2 a3b4| opening-a-line| Only the piece on G5 blocks the line from G7
            the stepping stone is removed| Tr2ttt/....TZ/Rr3...tz/R2....TR2t/TTT...rz/Ztz5....T/Rt....T/Z6....t/.T..z b first| c2c1 f3f2, h1g2 g2f2| g2i2 f3f2, h1a4 f8g7| double-capture| G2×I2 F3-F2 leaves G2 empty, which rules out H1×G2.
            the stepping stone is too tall| t.rTT/.RtZ5T./t.tr.../ZzZ2tZ..r/TR.rT..z/T......r2/.r3...RT/z5...../..R3tT b first| h1f1 c3c1, i3d2 d2c1| g2e2 e2d2, i3i4 a5b5| double-capture| leaves a stack of 4 on D2, too tall for I3×D2
            the stack is guarded| RTr2../t..Tr./.rTz3R4../r4......./R.R2.rt.T/t2....z.T/t.....z/tz.Z4TR/tRTTT b first| c4c3 c3a3, e3g1 g1f1| c4b4 b4a3, c5b5 h5h6| double-capture| guards the stack of 2 on F1
            the attacker is taken| r3R2ttt/....../..r2Tz3Rt/Z...RTZT/t.T.tt.t/.rZ5..TRT/tt..T.R/rztR.z/ZTtZT b first| a1a2 c3a3, i2h2 f3c4, c5d6 a3e3, g7h6 h2i1| h2i2 i2i3, d1e1 f7d8, a1a2 g2g1, g7h6 d8i4| type-to-safety| takes the attacker first, the Tott on I2
            a stack is followed to its fall| .tT.T/z.t..T/TzZ4.R.R/tz.z3tTRr/T...Rt.t/..T.TttR2/ZtRr3TTt/.r.Trr/TZtRt b first| d4f3 c2d2, g1g2 c3c1, f3f5 b1b3, c1d2 d7c7| d4f3 d2f3, g5h5 c3c5, g4g6 h2g2, g3i3 i3h4| stack-in-reach| threatens both it and the stack of 3 on F3, and C1×D2 wins one of the two
            a covered piece is accounted for| .tT.T/z.t..T/TzZ4.R.R/tz.z3tTRr/T...Rt.t/..T.TttR2/ZtRr3TTt/.r.Trr/TZtRt b first| d4f3 c2d2, g1g2 c3c1, f3f5 b1b3, c1d2 d7c7| d4f3 d2f3, g5h5 c3c5, g4g6 h2g2, g3i3 i3h4| stack-in-reach| two Tzaars, having covered one and lost one
            a stack is followed to its prize| .tT.T/..z2..T/....R../tZ5..tTR2r/T...Rt.t/......z4R2/ZtRr3.Tt/.r.tTr/TZtRt w first| f8e9 d2g3, g4e6 h6g7, e9g7 g3g6, e6i2 f7e7| d2d5 d5e6, b3a3 h6i5, e6g4 f8d7, i3i2 f7d8| winning-a-stack| too tall for G4×E6. So E6×G4 wins the stack of 3 on G4 next turn
            the prey gets away| .t.Z2T/.Z5zrrr/....rtz/z6....Tt./T.TT.Zrt/tTZ...tr/T...TRr/RTrTzT/Rt.TR b first| f1g1 h3i2, b2b3 g6g5, d1f2 b6c7, b3b4 g5e7| b3g6 a2g6, i4i2 i1i2, h5i5 f7g7, b2b4 a4a5| hunted-type| lets the Tzarra on G6 get away with G6-G5
            an attacked piece falls later| R2.r.t/Tt.tz./tTZ5..../.RTr...Z/T.T..T.Z/tT.....t/Tz6...../ttr2.../rZt.. w first| f2f1 g1f1, b2b1 g2d4, c3a3 a1b1, c1d2 h3i3, i2i1 i1h1, d4d3 a5b5| i2i1 d2d3, g2f2 d4h1, a1b2 d8e9, h3e3 e3c1, e7i3 d3c3, h1i1 f2f1| type-to-safety| moves the Tzarra on D2 to D3
            a type is put on a stack| .ZZrR/T.T.../.T.Z..R2/TrT.RR4.t/T......z/z..TTt.t/tr.z5..z/..rT../t2tRTr w first| d6d8 b3d3, g2c4 c4a4, c7f6 a2d5, g4h4 d2f1| d6d8 a2c2, i1f4 d2h3, f5i5 c2d3, g7a3 f4f6| type-to-safety| puts a Tzaar on top of a stack of 2 on C2, out of reach
            what tempts is granted| tzZ.R/R2tT..T/.t...../tt....../zT2....../t......r2/Tr7..Rzt/TRT.../T.TZ7z2 b first| g2e2 e2d1, b1b2 h2h3, i5g5 g6b3, g1f1 h3i3, b3b6 c2d2, f1e1 e1h1| i5g5 g6g7, e2f1 g1f1, g7a3 g5i3, i4i3 i3i1, g2h2 h2h3, b1a1 i1h1| shut-in-tower| does win the stack of 2 on E2. But it builds a stack of 8 on D1
            a tower is followed until it is stuck| tzZ.R/R2tT..T/.t...../tt....../zT2....../t......r2/Tr7..Rzt/TRT.../T.TZ7z2 b first| g2e2 e2d1, b1b2 h2h3, i5g5 g6b3, g1f1 h3i3, b3b6 c2d2, f1e1 e1h1| i5g5 g6g7, e2f1 g1f1, g7a3 g5i3, i4i3 i3i1, g2h2 h2h3, b1a1 i1h1| shut-in-tower| After B1×B2 H2-H3 it is stuck on D1
            the price is told| z.t.R/t.t..z/Tz....R3/......t./..R6.z5tZz2/T....TZ./.....T./Z..r3tT/TTZ.t b first| e9e8 h4c2, e3b3 i3c1, e6i2 c2f1, c7d7 i1h1| h4h1 b3b1, c7e9 g6h6, e6f6 a3e7, h6i5 i3i2| shut-in-tower| It gives up the stack of 2 on E9 to C7×E9
            a second capture builds nothing| Ttt.Z/tTT.Rt/t..TRTR/t.Z2TtRRz/tz5..Zt.z/t......T/t.....r/Z5....R2/Ttr3.. b first| e2b2 b6c6, d3d1 d4d1, i2i1 i3e7, d7d8 h1c4| e2b2 e9d8, d3d1 d4d1, i2i1 i3e7, h1g1 g1b3| second-stack| Left single, the Tzaar on D8 falls to D7×D8.
            a pass is named as one| tt..r/t.z2.t./ZTZ4..../.r3RTr2r../R.....tz/.......R/T2T2.t..T/r...../TRR.z2 b first| b1c1 pass, c3b3 g2d4| e9f8 b3d5, c1b1 c3d3| stack-in-reach| B1×C1 pass leaves it there
            the lead in height lasts| z.TtR/z3.Tt.R/R.rTTZ2./T.RtTTtt/Tr.TrTtz/ZT.rTrtz/t..rz.t/R.RRtr/Trt.R2 b first| e2f1 f6e6, a3a4 c6d6, e6d5 d5h6, i5i3 d6e7| b1d3 d3d4, e7d7 c6d7, e2f1 a4b4, d7f6 f6f5| height-race| is still the tallest after the reply E7×D7 C6-D7
            the flight square is emptied| Z2.tZR/.....R2/t...z5rt/tRT.R.Tr/z...TtTT/R...Z4.tz/rTZ...r/Tr..Tt/Rzr2t2Z w first| g2d1 f5h5, i4d3 c5c6, a1c1 d2f1, c6b6 d3g1, g3g7 d1c1, g1f1 i3e7| d3g1 f5h5, i3g3 g7f8, h5i4 a5a4, h2h1 c5c6, i4f7 g1f1, f8e9 h1h6| winning-a-stack| leaves D3 empty, which rules out I4×D3. So H5×I4 wins
            two stacks are attacked at once| ZzTrz/rZrzRt/TZTRtrT/ZTT..RT./zRtz3tTtT/t.rrRrTz/.r.tTRT/R2.Z2tTt/tt..R b first| b6c7 e4f3, h3i2 b2c2, h6i5 f3g2, h1i1 i2i1, g2c4 a4a5, d7e8 g6f7| g2e2 e4f3, h1i1 c2d3, f3h3 e8f8, b5a4 a4a3, f4f5 f5f6, e7e6 d3d6| winning-a-stack| attacks the stacks on H1 and H3 at once
            a stack falls sooner than in the other line| TT..T2/t....R/T.T.r3.z2/..t4.Tr.t/Zt..z..t/t......R/Z4....z2T/....RT/RttrR w first| g1d3 d5a2, c5a5 a5a2, f8f1 f1i1, i3c1 b1c1, g7e9 h6e9, i4i5 i2e6| g1d3 c1e1, c5a5 i4i3, d5e6 a2e6, g6e6 i3i2, i1f1 h6g7, b1b6 e6i2| double-capture| builds a stack of 2 on A2, and C5×A5 A5×A2 takes it
            a guard is kept| T2zRZ2Z/..tr../....r3Tr2/..z6tt.../T3t.....R/t......./....z.T/...R.t/R4...Z2 b first| h6h4 c5b4, a3a2 a4c6, b4g7 d3d4, c6c7 a1a2, d5a5 g5h4, e1f1 pass, g7i5 i5e9, c7h4 pass| h6h4 e2a2, g7g5 a5a4, a2a1 b4c5, a3b3 b3d5, c5c6 c6a4, d5d4 i5g5| height-race| guards C6 with a stack of 3 on C5
            a covered type comes before a chase| RTZT./T....r2/....T.z/r2..z5tT.t/Z.R4.Tt2.t/......../T.....Z3/T.T2.../tztR2r b first| d4h1 e7c7, g7i5 e3h3, h1a4 c7d8, h3i2 i5i4, d1e1 a4a3, i4d8 d8d6| b6d6 d6e7, g7i5 a1b1, d4h1 i2d1, h3i3 e3i3, e7c5 c5a3, a2d5 d5e6| covering-a-type| then threatens to take the last of them
            a second stack that is taken is told too| r.ZZZ/z.t2..Z/.Z2t..../TrZ...../T.Rr...T/r.z6....t2/TT4rR2..R2/r.t.zr/..TR2t b first| f3g2 b3c3, g7f8 g1e3, c3c2 c2b1, g4h3 d1e1, b1b6 i5h5, h3h5 a4f8| f8g7 g7g4, i4g4 g2d1, f3e3 b3c3, i3i5 a3a4, h5i5 h1e4, g4h3 g1f1| stack-in-reach| It also takes the stack of 2 on G4
            a tower takes the stack in both lines| t.TrZ/TR.TTZ/...trrt/t..tTTZ./trT.T..T/rTT..r2.t/t.....z/tRZ6.z4r/ZRR.z b first| h1h2 g7g1, h3h5 b2b4, f8e9 h6e9, h5h2 i3i2, e2e3 i5e9, a3a1 e6d6| h1h2 h5i5, h3h6 h6i5, d4b2 g7g1, f3c4 i3e3, f1f2 g1f2, i5f8 i2i1| shut-in-tower| still takes the stack of 5 on I5, but the tower is then left attacking G7
            a second capture is of a type that can be spared| ZzZTt/TrtTRR/trrrtTT/tT..z3RTR/R.Rttt.t/TrtrZrtT/TZZ2TRTz/Rt.rr./TzZ.t w first| g6g7 a1a2, f7g7 d5c4, g4i2 e3e1| g6g7 g2g3, d1e1 d5e6, a4a5 h1i1| second-stack| too tall to take. The reply F7×G7 D5-C4 then builds a stack of 4, against 2 for White.
            a capture hands over a stepping stone| tz..t/z...TR/..t..../....z4.R./t..tR.TT/ZR4TtZ.../TtTZ3t.Z2/Z....R/r4.t.. w first| g3i3 f2f3, i1i3 i3g5, f3e4 g7h6, g2g1 a2a5, g4g1 h1h6, d5e6 e6h6| b5a5 f2f3, b1b6 g5i3, g3f4 g4g7, a2a5 i1i3, f3e4 g7h6, d5e6 e6f5| stack-in-reach| puts no piece on I3, so that stack cannot get there by I1×I3
            a stack that could wait is taken at once| TzzRr/TTZ2t../tzt..tt/trR..z5z./rtR.T..t/..T...TR/r.T..RZ/t.RR2.Z/TZ3.TR b first| d6d3 d3h4, i2e2 f7f3, e9e6 d2d7, a4a5 b2b3, c3a1 e1g1, e2d1 e3f3| d6d3 c3c2, g3g1 b3b2, d3h4 a5c7, i2e2 f7g7, d2e3 c2c6, b2b4 b4a4| stack-in-reach| at once, and so makes no threat against B3. D6×D3 C3-C2 brings
            to cover a piece does not rescue it| ..r2tt/..T.z5./T.r2T.../...Tr..Z/T......Z/R4..tT2R.R/......t2/..z..R3/..Z3.t b first| b5f8 g7a3, d4d5 e1c1, c3c4 c4d5, h6i5 i3i5, f8f6 d5a5, f1f4 f4f5| b5f8 a5d5, h6g7 c4b3, a3b3 pass, i3h3 pass, c3d4 d4d5, f1f4 f4f5| type-to-safety| stacks on that very piece, which was lost anyway
            a stack is built into a fork| T...r3/TR.Z../tR..T.T2/T..TRZ5.t/z..Z..r2Z/...rr..R/t..R2tr./...t../z6..tt w first| c7g5 c2e4, d8e9 i1f4, e4e1 a1b2, f4g4 i4g6, d6f5 f5f8, a5c5 e8g6| d6d8 d4d1, a5c5 i1f4, c7g5 g4g5, f4e4 g1e1, d1e1 b4b2, c5c2 c2b1| stack-in-reach| attacks the stacks on E4 and G4 at once, and F4×G4 wins one. D6×D8 D4-D1 puts no stack on E4
            a threat that was there is not the reply's| rTRrt/tZtZ.Z/rZ2.R.rt/RrZTTRRT/r.z3TTrTT/Tr.tTRzR/zt.ttzt/TRrZ.t/tTtRz w first| e8f7 f7g6, f2f1 h3i3, d5a5 b4c4, e3d3 d3c2, f6g5 c4e6, e7e9 c2c6| d5a5 c2c4, e3e4 e4g2, c4c6 i4h4, c7d8 f2g1, h2i1 d6d7, a4a5 h3d2| stack-in-reach| There it is in reach of E3×D3 D3×C2, which takes it a turn later.
            a stack is chased before it falls| RTR.T/TrRRRt/T.TR.../...tTTt./r...tTtZ4/RtTz3...r/.ttTRzT/r.tttr/rzrTt b first| f2f1 f4g3, e9f8 f8f3, d7b5 g3i1, g4h3 f3h3, g2g5 h1d4, h3i2 i2i1| f4b1 g6e6, e9e8 g5e7, e6e7 e7g7, e8h5 c1f3, h1f1 f1b2, h5h4 b4b5| height-race| though it runs to I1, it falls to H3×I2 I2×I1
            the last of a type is outgrown| T.T.r2/z4....T/t...T.r/t...r5.R./T.T....T/ttZ5....t/.T....R4/....r./Rt.Tt w first| c5c7 e3a3, c1c7 d5d1, f3f8 f8e9, a5a3 f2f1, i4i5 i1i2, a3a1 b1d1| i4i5 f3e3, b1b6 b6i2, d7f8 g7f8, c1c5 f2f1, f8f1 f1i1, i2g2 c5d5| height-race| The stack that is outgrown is White's only Tzaar.
            a stack is placed for its prize| z2TT.T/.....t/..Z4..../zR3tR.r3t./t...t.TT/tz.rTR../t..T.../.r..TT/r2R..r3 w first| c3a1 a1d1, d3a3 f2a3, d2f1 g4i2, i1i2 a3d6, h5h2 d1h2, i2f5 d6e6| d2f1 c3a1, d3a3 f2a3, a2e6 a1a3, f4g4 d1h2, a3d6 h6f6, d7e8 g4g1| winning-a-stack| It goes on to take the stack of 3 on D6, with A3×D6.
            the taken type is on a stack already| rRt.R2/RRrTtt/TttRZTR/TT.Tr.TR/zzrZ.Tzt/zr.z3.TtT/..zrTRZ/.ttTZt/Z2trrT b first| h6g7 b5c5, d8e9 e4d4, f4f6 f6d5, d4c3 h5h4, c5c4 f2e2, a5a3 g6g5| i4i5 e3e2, h5i5 c5b4, f4f6 f6d5, d8e9 g5i5, c2b1 e2f1, i1i2 d2c1| second-stack| one of them tops the stack of 2 on I1, out of reach. White then stacks with E4-D4, and leads by 6 stacked pieces to 3.
            the taller stack attacks another| TTT.T/..ZTz5./T.R..../....t2.../R....R3../Tr4...z.r/ZRZ5.tT2t/r..zrr/..rtt w first| g3g5 c3c1, b5b4 i5i4, g2h1 a3b3, f2f1 i4i3, e7g7 c1a1, d5a5 h6h5| g2h1 g3g1, f2f1 f1a2, g1g5 a1c1, b5b4 i5i4, e7f6 a3b3, a2a5 a5d5| height-race| That stack attacks the stack of 4 on F2.
            the reply's stack attacks two| TTR.R/z..t.z/.T.z4.TT/R4tr3....r/...TRZ.t/.tTRTRtt/.TzZ2.tT/..T.tt/rrrZ2t b first| e9e7 e7f6, d1b1 b1c2, c4e4 e4d3, i4i3 c2a2, f6c7 c7b6, h3i2 c6e6| d3a3 c4b4, e7e9 c2c6, d2f3 h5h6, f5i5 g4h3, h6i5 i5i4, h3i3 e6e9| height-race| That stack attacks the stack of 4 on C4 and the stack of 3 on D3.
            the last of a type is too tall to take| tr.R2z/T.T.tt/Tzrt.tz/....rt.T/TtT.R.TT/TR.RTrr2T/RtZ4trTZ/z..z3.R/trT.. b first| f7g7 h4h6, g3g2 f2f4, h1g1 c4c6, a4b5 b5b3, c2c1 c3c1, g6f6 b3b1| h4h6 f6c7, f5g4 e6g4, h6g6 g6f7, a4a2 g3g4, f7f8 i2i1, e3c3 f2f1| second-stack| That leaves White one Tzaar, but it tops a stack of 4, too tall to take.
            the reply puts the taken type on a stack| RTrTR/t.ZRRt/t.TRzTr/rz2rZrTTt/trtTTztt/ZtRZZT.R2/rztRzZ./TttR.t/rTTTt b first| h6g6 e2f1, i2i1 f5f6, b1a1 d2e3, c3a1 f6e6, e3f3 f3g3, e6d5 d5c4| a3a2 d2e3, f1e1 g6f6, e8i4 d5c5, f8e9 f5f6, h2i2 e3d3, c3c1 f6e6| second-stack| the reply I2×I1 F5-F6 puts one of them on a stack of 2
            a stack that is taken at once could wait| .RZ.r/...z.t/r2Tz3RrTt/RRT.TtZ2t/ZZ2tTrT.z/.t.R2r.zt/T.Ttt.T/TtTrrT/RZtTr b first| c1d2 d2e2, h6i5 f4g3, b4a3 c3a3, g3h2 e1g1, h5i5 c5a5, h2f2 d7c6| c3d3 d3e3, c6b6 d2d5, e3e2 h5i5, a3a5 d7e7, e2e4 c5b4, f4g4 g4g3| height-race| no hurry with the stack of 2 on E2
            a threat to win takes the reply away| Tz3.../..Z5.../......t/T2.....t./T...T.tZ/.z3..TtRR/t.....R2/RRT.z3./ZtTr3. w first| b3f2 f8e9, f6i3 i2i3, d1d7 f2f5, i3d7 i4i1, h1g1 pass, h5h3 d7e8| b3f2 f2f5, h5h3 h3h2, d1d7 f8e9, i2i3 f6i3, d7i3 a1e1, e8e6 e6a2| hunted-type| threatens to win by taking the Tzarra on I4
            a tower loses its way out| ZtTRR/rtRz3TR/tTZ5...r/tt..R.rt/tz.z3..Zt/ZTR..rtr/.TZT..T/.rr..T/r.z.R w first| b3a2 g4g3, b2a1 c7d7, g7f8 f3f2, i3i5 e4e2, f1i1 d5a2, e2f2 f2d1| b5d7 a4d7, c7b6 h3i3, c3b2 f2f1, b1c2 e4b4, b2c2 f3g3, i3g3 f7f8| shut-in-tower| lets its target move away with B2×A1
            a new stack shelters a scarce type| tt..t/Trr..T/TRzr2.../Tz4....R./.r.T...T2/Z3.z.T..t/.rt2Z..r/trR.r./T.TR2t w first| f1h1 c2b2, g3g4 g4i4, b2a1 h3f5, c3a1 c4b3, b6a5 b1e4, i4e4 e4f3| f1h1 c2b1, g3g4 g4i4, f5f8 d7f8, h2i1 c4b3, b6a5 i3h3, i4e4 d2f3| second-stack| one of White’s four Tzarras safe from single pieces
            a stack is built near the middle| ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/tR.RRt/tTTTT b first| f1e1 b2a2, b1a1 g5f5, a2c2 c3c2, e2e1 f5g4, d4a1 c2c4, c1a1 c5d6| f1e1 c3c4, d1e1 g5g4, g1e1 c4d4, e2e1 c5d6, d4e4 e4f3, g4g6 d6d5| second-stack| That is out by the edge.
            the rest of a covered type falls at once| z...R/T....R4/...RZ../T..z3.t../R......./...r2.z2../.T...../RZ..../.R.t2. w first| b6d6 e1d1, d4g2 a1b1| b6d6 h2i2, d4g2 i4i2, d6i2| covering-a-type| covers the one on D1, and leaves two Totts
            the better turn threatens to win as well| z...R/T....R4/...RZ../T..z3.t../R......./...r2.z2../.T...../RZ..../.R.t2. w first| b6d6 e1d1, d4g2 a1b1| b6d6 h2i2, d4g2 i4i2, d6i2| covering-a-type| It also threatens to win by taking the Tott on I4.
            a piece is added to a lost stack| rtttT/...r3Z2T/TRz...R3/TR..TZ../TRZ2t..Rt/trztT.r./trzZ.z4t/R..RR./r.TTt w first| c7c3 b6b5, b4b5 a3a4, a5e9 c3c2, g6g4 f1g1, c2a2 e3e2, g1h1 b5a4| d5a2 c7b6, b4b5 b5a4, e8e9 d6b6, g3i3 f1g1, a2a1 b6f5, a3a1 i1i3| stack-in-reach| only adds a Tott to it, and B4×B5 takes it all the same
            two stacks are made one| ttttT/r.rrRT/T....R3T/T.....z5./R.Z.Z3z.r/....Tzrt/r2.z..Z2t/tr2RR.R/T.TTT w first| b5a4 e6c6, g7h6 d7e7, c6f8 a4a5, h6i5 e7f7, f8e9 e3c1, f7g6 g6f6| e6b3 c6f5, g1e1 h2g3, g6f6 b3e3, g3i1 d7e7, e3e1 f6h6, i1i3 h1b4| second-stack| makes them one stack of 6 on C6
            a rescue lasts for one round| ttttT/TrrrRT/TRZ2z.R./TR.tZ3.R./TR.T...r/trz4...r3./trzZZ.t/.R..R2./t.TTt w first| d5c4 c4c3, f7h5 f3g3, i3i1 i4i1, h5g5 a3a4, b6e9 d2e2, a4a5 g3g2| i3i1 h5g5, d4d2 f7g7, d5c4 c4c3, g7g5 f3d2, i4i5 c3c2, d2d7 g3g2| stack-in-reach| G7×G5 still takes the stack of 3 on G5, but only a round later.
            a tower is hunted down| TRttT/..rrRT/T...ZZ5T/T.....R./TRZT.r2.r/trzt.z5.t/trz..rt/t.RRR./r.T.T b first| b4e4 f6b3, d7f8 c6c7, e9f8 g3f3, c7e7 e7h4, f3e3 f8g7, h4f4 h3h5| e7d7 f6d7, b5a4 c6b6, d7c7 c7b6, h3h1 c5c1, f3e3 g1f1, e4e3 c1e3| winning-a-stack| goes on to win the stack of 5 on C6
            the new attacker is named| ...Z3./...tzr2/.....z6T/T.....tt/R....T.z/......R2T2/......t/Z2Z..../.r2..t2 b first| d7d1 d8d1, f8e9 c7e9, b4e7 b5b6, e9g7 a4h1, d1e1 i2i5, h1e1 f7e7| d7d1 i5g7, a4b4 e1h1, c6c7 g7f8, e7e9 b4f7, d8e9| winning-a-stack| builds a stack of 3 on G7, attacking F8
            only a type's count differs, round after round| TRTz4T/rzTT../z.ZRT.Z/rTtTtR.t/t.tTRt.t/T.RZ3RrTZ/T..tRtt/tzrrt./trTrZ w first| i3i4 b3c3, a4a3 d1e1, c3c1 c1e1, h5i5 b1b2, g5i5 i5i4, g7f8 a3d3| i3i4 c4c3, a4a3 f6e7, f4g4 g4g5, a3b3 b3b2, c3c1 e6f5, e7c7 c7d8| type-to-safety| three rounds on, White is left with two Tzaars
            the reply's stack is ruled out| rT.tt/...rT./z...RRr2/.....R2.T/z......T/ZT.T..z7T/RZ6ttTZ./ZrtT../ztt.t w first| d6g4 c6b5, a4a2 a5a2, h4i3 g1h1, f7f4 g3c1, f8i5 g2g4, f4f2 h3c1| d6g4 f1a2, f7f4 a1c1, f8i5 g4c6, f4f2 f2g2, c6c7 g5i5, g3g6 a4b4| second-stack| leaves a stack of 2 on A2, too tall for A4×A2
            one of the last of a type is handed over| tTTTZ/RtzZZz2/.R3t...R/Rt....../ttT...t./Z......T/.r8....t/r...../Z7...r b first| b3a3 b2a1, b4a3 a4a3, d2d1 g2e2, c2c3 b1b5, b6b5 i5g7, c3a1 a3a5| e8f8 b2a1, e3e2 e2f1, g2b4 i5g7, a3b3 a4b5, b6b5 g7f8, f1d2 b3a2| type-to-safety| moves the Tzaar from B3 to A3, and B4×A3 takes it
            a single piece is saved by stacking it| ttttT/Trr.RT/TR...RT/.RZ.z3.RT/TRr2Tt.rt/.r.t...t/t.z...t/.TT2Z5R./t..Tt b first| a4a5 f2e3, c2b2 h2h3, e3e2 d5b3, h3g3 d2g3, g1e1 e8e9, b2a1 b1a1| a4a5 g3e3, b1b2 b5b6, d5d3 f2g1, b6a5 c2b2, g1e1 e8f8, b2a1 c1a1| type-to-safety| moves the Tzaar on G3 to E3, where it is 3 high
            a second stack falls in both lines| TrtTt/T.T.rz/t..R.RZ/.tt..zZR/Ztt.T.RT/zr.z4rR.t/t.R2TtTT/tZ2TT.z/T.rTr w first| h2h1 h1g1, f4g3 f2f5, g4d3 c4b3, g3g1 f5g5, h3e3 d7c6, g5f6 d2e2| g3g1 d7f6, f4h2 b5b6, c4c1 f6e6, a2a1 e3d2, b1a1 e8g6, e2e1 h2h1| stack-in-reach| which is lost in the other line as well
            a stack is placed to attack two| ttttT/TrrrRT/TRZ2z.RT/.R.tZ3.RT/tR.Tt.rt/.rz4...rt/.rzZZrt/trRR.R/T.TTT b first| d4d2 f3d2, d5e6 g4e6, d2d7 b4a4, c3c4 c4e6, e8d8 b3b2, c7d8 h3h4| f3d2 d2d4, c3f2 d5b5, c4c2 d4b4, c6c2 b5d7, g6h6 g2g3, e4h1 c2b1| winning-a-stack| attacks the stack of 2 on C3 and the stack of 3 on D5
            the same flight is made in time| tR2t.R/r.rz2.T/T.....T/T.Z.T..R2/R.Z.Z4.rt/.r2z2.z.rt/t.....Z2/trRz4../tTTTT b first| f2d1 f7b4, g7f8 e6b6, h4i3 b4a3, b6b3 b3a3, b1c1 f3f5, d8e9 e9f8| f2d1 b4a3, a2a1 a5d5, f7i4 e8i4, g7g1 c7d8, a3a1 b3b1, i2i1 d3e3| stack-in-reach| gets it to A3 a turn sooner
            """)
    void theLeadingReasonNamesTheCause(
            String kind, String position, String worse, String better, String id, String words) {
        Reason reason = reasons(position, worse, better).get(0);

        assertThat(reason.sentence().text()).as(kind).contains(words);
        assertThat(reason.idea().id()).isEqualTo(id);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            both lines lose the stack| Tttrt/tTtt.z/...z4.rZ/......Z5Z/..t.R.ZR/R.r2R.R2r2R/..r...R/z.T2.TT/t.zRT b first| f7f6 c6b6, d7f6 e6h3, b6c7 c4f3, f6c7 h5i4| f7f6 c4f3, d7f6 f6e6, b4g7 g3g7, e6b3 d8c7| D7×F6 takes it
            both turns take the piece| ..R2tt/Tt2.t.z4/......./Z4......./t......t/....TT../R...R2.z/..r3..T/ZR.TZ w first| g5g7 d1i2, h3h6 b2b4, a3a4 g7g1, b6f5 f5f6| h6g7 d1i2, h3f5 f5g5, i2b6| on G7 standing
            the reply grows as well| RZ.r2./t.r2.Tr/ZRTT..t/tTRTt..T/t.TZ..../zR2...tZ4./T...RRz/t..z5tt/z.T2rr w first| i3i1 g5g6, d5b5 h4f6, f7g7 g6d8, f6f2 b3b1| i3i1 f7d8, d5b5 h4h1, d8c7 c7c4, h1i1 b3b1| race for height
            the better line loses the chased stack| TR2.TR/Z...../RZ4...../TTr2...../t.r..TZ2./t..t.tR./T....../tr2.Tz5./Z.ttR2 b first| h1a4 d3e3, h4f4 c2d2, e3g1 h5i4, d2f1 d1c1| d3d2 f1e1, c2d2 c1d1, e1d1 h2h1, b1f4 h4f4| must spend a move
            the covered type is as few after the other reply| Trttt/....TZ/Rr3...tz/R2...rTR2t/TTT...rz/ZtR...z5T/RtZ2...T/Z4....t/tT..z b first| f7f3 d5a2, g3g2 h1g2| c2c1 g2f2, d1d5 f3g3| covers
            the attacker is not the one that captures| Tttrt/tTtt.z/...z4.rZ/......Z5Z/..t.R.ZR/R.r2R.R2r2R/..r...R/z.T2.TT/t.zRT b first| f7f6 c6b6, d7f6 e6h3, b6c7 c4f3, f6c7 h5i4| f7f6 c4f3, d7f6 f6e6, b4g7 g3g7, e6b3 d8c7| on H3 can grow
            neither new stack takes anything| Z.rrt/Tr2.Ttr/RR..Trz/TRZ.rt.R2/T.T.z..T/Z2..TT.Tt/t.z4t..T/tt.tTr2/t..Z3T w first| b4a4 i4h5, h6g7 g3g4, f5e6 c2c5, g4f4 g7g1, f7d6 c1c5, f8e9 f4h4| b4a4 c2c5, h2d1 g3g4, a4b5 c5b5, b2a1 d6a3, i4i1 d8e9, d5d3 a3d3| takes nothing
            the better line covers it a turn later| ....r/T.rTZ./t.tTr2.z2/r2......t/r.T2..R.Z/t..Z5..../..TT.tz4/T.RtR2t/R.R2rz b first| f1h1 h6i5, h5i5 g4g3, h4h3 d8c7, f4i4 g3e3, g6c4 c3c4, e3b3 b3c4| c5b4 d1c1, e3e1 f4g4, b3c4 h6i5, h5i5 e9e7, c7e7 c4b4, i5i4 h1h3| covers
            the same reply attacks the stack that has moved| T...T/r....z/t....R4t/T.Z5...tt/R......r/t2T.....r/T.z5...t/...T.r3/Z.TTr2 w first| f2f8 d3g1, f1e1 g3c1, c6b6 i1i3, g7f8 c1b1, b6c7 pass, b1a1 h6h4| c6c7 d3f2, f1e1 e9d8, c7d8 h4i4, d7i3 b1b6, d8b6 f2g1, e1d1 g3i3| out of reach
            the stack stays in reach after both turns| tT.../....tr3/.....r./...t2..../z......Z/Z5.tT..RZ2/.R2Tz5.TZ/.RrR.t/t.Z.T w first| g6h6 g7f8, b6e9 e9f8, f4f3 g2f3, g4g3 g3h3, f3d4 i3h4, h3h4 h4h6| f1f3 f3g3, g4g6 g6h6, g2d4 e9f8, a1a2 b6b5, g3h3 h3c6, i1i3 i3i5| out of reach
            the stack is left to the same reply| R2Rt.t/..r3t../....tt./R....T2../T...Z7..r/......../tRr3...r/RTZ.z5z/TrTTT b first| h6i5 b3a3, g2b4 e6h3, g3h2 h5i5, h3h2 i3i4, c5b4 g7g1, h1b4 h2i1| b3a2 h6g7, e1g1 d1d6, a2a1 e9g7, g2b4 e6h3, g7d6 h5i5, b4a3 a3a5| on G3
            both turns allow the threat| Tt.zr2/t....R3/ZTz7t.../r..t..Tt/TZ.....r/.T....tT/......T/Z6....t/RTr.R b first| h6i5 a5a4, h1d4 d4d7, i3i2 a4a2| h6g7 a5a4, b6d8 h1e1, i3i5 c3d4| threatens D7×A4
            the second stack is lost| TrrrT/.Rz4.../TR....R2/TzZt..t./zT.R.TtT/t..zZ.Zz/.r.tTTr/R.Z4tt./r3.TtR2 b first| b3d3 d3d2, e2e1 h3h1, i1i3 d2d4, h1h4 h4i3, f8f7 a3a2, c2f1 f5g5| a4a5 e8f8, a1a2 c7e9, h5g6 i4g6, e9f8 h3i3, d2c1 i1f4, i3h4 h4g5| a second stack
            the same stack is built either way| T...t/.....t/TZ.R3tt2T/rtr2...../..rT..z4T/T....t.Z/t..Z4r.T/z.rT../ZzrTT b first| c5g7 e8c6, g4g1 c4e4, a5a1 d3d2, c7f6 c2c1, d2c1 c1d1, h4g5 f8e9| g1f1 e8c6, g4g5 c4e4, c6c7 f6f1, e4d3 c2c1, c7g5 i3i2, h4h3 i5g7| takes nothing
            both turns leave the stack in reach| trrtz/z..t.t/Rtt.RR2./rtTRz3Rrt/T..TrtrT/TZ2TtrTz./.RZRt.Z/zzRTtT/R.TZT w first| f6f7 c1b1, d5d6 d6c6, f7e8 f2f3, c6c5 c5e7, g2d1 b1d1, d2f1 g5h5| c1d1 f2f3, e8e9 e6d5, f1h1 g3f3, d5d6 f7h5, c6a4 f3e4, d2h3 h2h3| takes the stack of 2 on C6
            the stack flees in both lines| trttt/.....R/t2..Z6..r2/T......z4/T.zz..ZT/..tTRR../.Z2.T..Z/..R2.../r2.T.T b first| c7b6 c1e3, c4a4 h3g4, f3i3 a1a2, a4a5 d1g2, d8e8 e8e9, a5a3 g4f5| f3f4 c1e3, b6a5 h3g4, c7f6 a4a3, d1a1 e1a1, d8e9 a2a3, g4f4 g2g7| must spend a move
            the stack flees by its forced capture| ttz.T/...R../zZ5t..T./tz.T.TT./R.t..t.R/.tT2..rR./tt...r2R/z5..T.r2/..... w first| b4a3 c2h4, h6g7 h1g2, f3f6 f7f6, e7e9 g6g7, a3c3 c6c3, a2a5 g2f2| f3e3 c2h4, h6g7 h1g2, h4f6 e9a5, g2d4 g6g1, f6f2 d6b4, g1e1 d2a2| threatens G2×F3
            only the second action of the reply is ruled out| tTtTR/tzT..t/..Z3z..T/t.t2TT.T./Z2..Z...Z/.......z5/ztr3.R2../....../zR2... b first| f8d7 d3d1, e1g1 c3g1, d7g5 g3g5, d4c4 b3b2, g5c7 d1b1, i2i1| g3g5 g5g2, i2b6 c3b3, d3d4 g2g1, e1d1 b6b3, d4d1 g1i1, e4c4 c4a4| keeps the line from C3 to G1 shut
            the game ends on another type| TR2t../..rz5../......./......../r2.....T2t3/.t2....r./.rZ3..../....R4./...T2. w first| e8f7 a2a1, b4f7 f7h5, g3g2 a1a3, h5i4| e8f7 h5f7, e1a1 b4g2, f7f2 f2g2| is left with one Tzarra
            both turns build on the attacked point| Rtt.R2/...r5z./t2.....t/Z....T6t./T......Z2/..t..z2../.R..t../Rr2..../z...r w first| d6b4 h1g2, h2g2 c1c7, a5a3 e9i5, g2d1 f6a2, e1i1 a3b4, d1a1 d7g5, i5g5 pass, c7g5| d6b4 d1g2, a2a1 h2i1, b4f3 h1g2, c1e1 i1i5, e9c7 f3f6| and H2×G2 takes it
            the fork is there after both turns| ttttT/TrrrRT/TRzz.RT/.R.tZ2ZRT/TRZ2Tt.rt/.rz4...rt/trzZZrt/.rRR.R/t.TTT w first| e3c3 d5d6, f3d2 d2d4, d6f7 g5g4, d4c3 b4c4, b5a4 d7d8, c4e4 g2e4| e3c3 g5g4, g6i4 f7i4, i3i1 d6d5, f3d2 d2d4, c3f2 d5b5, d4e4 f8e8| no such fork
            the covered type is never missed| ZRTRR/rt.z3TR/tTZ5...r/tt..R.rt/tz.z3..Zt/ZTR..rtr/.TT2...T/.rr..T/r.z.R b first| e4f3 b4f3, g3h2 c3c2, c7b6 f3d2, c2b1 f2f1, b6a5 h3i3, h2i1 i1i3| e4f3 f6d7, c3b2 b2b4, f3g3 f7f8, d5d2 d2c2, f8f2 i3h3, i5i1 a2c2| covers the one on F3
            the prey takes a stack on its way| ttttT/TrrrRT/T.z4z.RT/T..tT.../TRZ.tZ3rT/tr..Tr2rt/tr.R3Z.t/.rRR../T..TR b first| c4c6 c3c6, e7f6 c7e9, f7i4 c6e6, f6f8 e3e2, e6f5 f2f1, f8e8 g4b1| f6f5 f5f2, g4g2 g2f2, c3e3 e3f2, b1a1 b5d5, e6h3 b4b3, e2f1 g5e7| goes on to win
            the other turn loses a stack there at once| t.t.t/..rrR2T/.R.Z6..T/TRz2....T/TRZT.zrt/t..t.zrt/z6.....t/R..R.R/r.TTT b first| g1e3 f7e7, c4f6 e4h1, e3e2 e7b4, f6b3 b3b4, d3d8 e8d8, d1a1 d2c2| f6h6 b4e7, b5e8 e8e7, d3d8 f7d8, d1a1 d2e2, h6i5 f1f4, i4i5 e1a1| though it runs
            the threatened stack only grows| Ztttt/Rtrt.t/ZRT.TTT/TZ..Z3zTr/R.Tr4..tR2/rRz2..t../.Tt...t/TTT.R2z/z2...r w first| h3d6 h5h2, i1h1 h1f1, c5a5 d5d6, e4c2 c2b2, c6b6 d2c1, b2c3 b4b3| c5a5 d2d5, b2a1 e4b4, c6a4 c1d1, f3e3 d6b6, d5b3 b3c3, a3a4 e3g3| must spend a move
            a side covers its own later| tTt2.t/R.R..r/RTt..../Z.T..z5../T.TT..Tz/t....Z6Tr/TtrrR.T/tRrt../zzTr2T w first| a2a1 f6f7, d6d3 g4g3, f7a3 b3b1, d3c2 c2b1, g1h1 h2h1, f1e1 g3h3| e4g2 g5g7, i4i5 i5g7, f7f8 h2g2, d6d3 b6e9, f6h4 b3b1, d3e3 i2i1| three rounds on
            the other reply raises the same stack elsewhere| .T2ttT/..r4rZ3T/.r.z.R./Tt..T.R./Tr.T...t2/..z5...r./..z.Z2r./.....R3/r.TTT w first| h6e9 e4i4, c4c6 a3b3, d5d2 d2d1, g3i3 b3g6, a2c2 b6a5, g6i4 f3b4| a2a3 b5b6, b3a3 a4a3, i3i1 a5d5, g6i4 a3b4, e4i4 i1i4, b4b6 f3g3| is a good point
            the piece has another attacker| tZ3ttT/T.rrR3./TR2..Z2.T/.R....../t2....zrt/.rr2...../.T....t/..z5.R./..TTr2 b first| b3b1 b4f3, c5a3 a2a3, h3i3 i3e7, a3a1 c7a5, g7g2 a4f3, a1b1 b1b5| h3i3 f2f3, h5e8 i4c2, g7g2 i3e7, b5b4 b4f3, e7c5 c5c2, a2a3 c1b1| leaves it there
            the same reply would outgrow it| tt.tT/Trrt2RT/TR.z2.RT/Tt....../T..z4tZ4rt/tR3..Tr2r./t..ZZ../t.RRR./T...t w first| e7f6 b6c7, f7h5 e4c4, f2g1 f6g5, c4c2 b3b4, b1a1 g5c7, c2g4 g4g1| e7f6 f6c7, c4c2 c2d2, f2b3 c6b6, i5i1 b2d2, h3h1 b1b3, b4b5 b5b6| still the tallest
            both turns bury the piece| RTttR/R.ZT2r3Z/Zt....T/....T..T/TRz6...rT/.zR...r./ZZ5..t.t/z.t.t./z.r.t w first| f3h3 g2b4, b5a5 h1i1, b4a4 b3b1, a5b6 g5g7, a4a3 a3e3, b6b1 f2f7| b4f7 f3f7, a4a5 b5e8, f7h5 d8c7, f2e2 g7a3, h5i5 e9c7, c2a2 g5i3| buries a Tott
            the stack is guarded after both turns| ttt.t/.r2..RT/T2Rz5.ZZ2./.R.r2..../TR....rR2/......t2./t....Z3./TZ4..R./.tz.t b first| i3d2 d4d2, c1a1 a1b2, c3b2 d2c2, b5a5 b6c6, c2c5 c5f7, g6g1 e2e1| g1e1 i2i3, c6e8 b6e9, f7e8 a5a3, g6a2 b5c5, c3c2 b2d4, c1a1 a2a1| guards the stack
            """)
    void aClaimThatDoesNotBearACheckIsNotMade(String kind, String position, String worse, String better, String words) {
        assertThat(reasons(position, worse, better))
                .as(kind)
                .noneMatch(reason -> reason.sentence().text().contains(words));
    }
}
