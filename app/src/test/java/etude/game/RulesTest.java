package etude.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import etude.TestGames;
import etude.games.ataxx.rules.ArcadeLayouts;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private static final String ENDGAME = "Z3.t../....../..T..../......../......../......../......./....../R.r.z";

    @ParameterizedTest
    @CsvSource({
        "x5o/7/7/7/7/7/o5x x 0 1, 5, 4752668",
        "x5o/7/2-1-2/3-3/2-1-2/7/o5x o 0 1, 4, 83104",
        "7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1, 5, 452980",
        "7/7/7/7/-------/-------/x5o x 0 1, 6, 174",
        "x5o/7/7/7/7/7/o5x x 100 1, 1, 0",
        "7/7/7/7/7/7/7 x 0 1, 0, 1",
        "x6o/8/8/8/8/8/8/o6x x 0 1, 4, 162628",
        "x9o/11/11/11/11/5-5/11/11/11/11/o9x x 0 1, 4, 164836",
        "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w open, 3, 260556"
    })
    void countsWhatOtherProgramsCount(String position, int depth, long count) {
        assertThat(Perft.count(TestGames.GAMES.parse(position), depth)).isEqualTo(count);
    }

    @Test
    void ataxxAgreesWithThePlainRules() {
        Random random = new Random(1);
        for (int game = 0; game < 60; game++) {
            compare(RandomGames.from(RandomGames.ataxx(random, 11, random.nextDouble(0.7)), 12, random));
        }
    }

    @Test
    void tzaarAgreesWithThePlainRules() {
        Random random = new Random(2);
        compare(RandomGames.from(TzaarSetup.tournament().toPosition(Set.of()), 200, random));
        for (int game = 0; game < 6; game++) {
            compare(RandomGames.from(RandomGames.tzaar(random), 200, random));
        }
    }

    private static void compare(List<Position> game) {
        for (Position position : game) {
            String result = position.outcome()
                    .map(end -> end.winner() == null ? "draw" : end.winner().name())
                    .orElse("");
            assertThat(result).as("%s", position).isEqualTo(NaiveRules.result(position.setup(), position.rules()));
            assertThat(TestGames.GAMES.parse(position.text(), position.rules())).isEqualTo(position);
            Map<String, Setup> expected = result.isEmpty() ? NaiveRules.moves(position.setup()) : Map.of();
            List<Move> moves = position.legalMoves();
            assertThat(moves.stream().map(Move::text).sorted().toList())
                    .as("%s", position)
                    .isEqualTo(List.copyOf(expected.keySet()));
            for (Move move : moves) {
                assertThat(position.play(move).setup()).isEqualTo(expected.get(move.text()));
                assertThat(position.parseMove(position.display(move))).isEqualTo(move);
            }
        }
    }

    @Test
    void symmetriesKeepTheGameTheSame() {
        Random random = new Random(3);
        for (Position start : List.of(
                RandomGames.tzaar(random),
                TestGames.GAMES.parse("x2-1/5/1-2o x"),
                TestGames.GAMES.parse("x3/1-2/4/2o1 x"))) {
            Setup setup = RandomGames.from(start, 2, random).get(2).setup();
            long count = Perft.count(setup.toPosition(Set.of()), 2);
            assertThat(setup.symmetries().stream().map(setup::transformed)).doesNotHaveDuplicates();
            for (Symmetry symmetry : setup.symmetries()) {
                Setup turned = setup.transformed(symmetry);
                assertThat(Perft.count(turned.toPosition(Set.of()), 2)).isEqualTo(count);
                assertThat(turned.canonical()).isEqualTo(setup.canonical());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x2/3/3 o | Red wins: Blue has no pieces left",
                "xxo/ooo/xxo x | Blue wins: the board is full, 5 to 4",
                "x--1/----/o--- x | Draw: neither side can move, 1 to 1",
                "x2/3/2o x 100 9 | Draw: 100 moves without a clone",
                "xoo1/ooo1/ooo1 x | Red: blocked, must pass",
                ENDGAME + " w second | White: capture, stack or pass",
                ENDGAME + " b open | Only White makes the opening capture",
                "ZRT../....../......./......../......../......../......./....../..r.z w first | White wins: Black has no Totts left",
                "ZRT../....../......./......../......../......../......./....../t2r2z2.. w first | Black wins: White cannot capture",
                "x5o/7/7/6/7/7/o5x x | rank 4 has 6 squares, but rank 7 has 7",
                "x5o/7/7/3q3/7/7/o5x x | rank 4 holds \"q\", which is not x, o, - or a number of empty squares",
                "x99999999999/3/3 x | rank 3 has more than 11 squares",
                "x2/3/2o | the side to move, x or o, is missing after the board",
                "x2/3/2o x -1 | the clock is a whole number from 0 to 1000000, not \"-1\"",
                "Z0..../....../......./......../......../......../......./....../..... w place | the height on a1 is \"0\", not 1 to 999",
                "Z.../....../......./......../......../......../......./....../..... w place | column a has 5 points, not 4",
                "Z..../....../......./......../......../......../......./....../..... w place | Placing in turn, White must fill 30 points but has only 29 pieces left"
            })
    void saysWhatIsGoingOnOrWhatIsWrong(String position, String words) {
        String said;
        try {
            said = TestGames.GAMES.parse(position).status();
        } catch (NotationException e) {
            said = e.getMessage();
        }
        assertThat(said).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x2-/4/3o x | d3 | d3 is an obstacle",
                "x2-/4/3o x | c1 | Red has no piece next to c1",
                "x2-/4/3o x | a3d2 | d2 is more than two squares from a3",
                "x2-/4/3o x | d1b1 | Red has no piece on d1",
                "x2-/4/3o x | e1 | e1 is off the board",
                "x2-/4/3o x | 0000 | Red can move, and so may not pass",
                ENDGAME + " w first | pass | White must capture",
                ENDGAME + " w first | a1c3 | White must capture",
                ENDGAME + " w first | a1a2 | a2 is empty, and a move must end on a stack",
                ENDGAME + " w first | a1i5 | no clear straight line leads from a1 to i5",
                ENDGAME + " b first | a3a1 | the stack on a1 is taller than the one on a3",
                ENDGAME + " w first | a1e5 | e5 is not a point of the board"
            })
    void saysWhyAMoveIsIllegal(String position, String move, String reason) {
        assertThatExceptionOfType(NotationException.class)
                .isThrownBy(() -> TestGames.GAMES.parse(position).play(move))
                .withMessage("%s is illegal: %s", move, reason);
    }

    @Test
    void aBlockedSideEndsTheGameOnlyUnderTheHouseRule() {
        Position blocked = TestGames.GAMES.parse("xoo1/ooo1/ooo1 x", Set.of(Ataxx.BLOCKED_ENDS));
        assertThat(blocked.status()).isEqualTo("Blue wins: Red is blocked, 8 to 1");
    }

    @Test
    void aDraftWarnsWithoutRefusing() {
        assertThat(Ataxx.GAME.parseSetup("xo--1/1---1/----- x").problems())
                .containsExactly(SetupProblem.warning("Nobody can ever reach e2, e3"));
        assertThat(Tzaar.GAME
                        .parseSetup(ENDGAME.replace("Z3", "Z29") + " w first")
                        .problems())
                .containsExactly(SetupProblem.warning("White has 31 pieces; the box holds 30"));
    }

    @Test
    void theArcadeHasTwentySoundLayouts() {
        assertThat(ArcadeLayouts.ALL)
                .hasSize(20)
                .doesNotHaveDuplicates()
                .allMatch(layout -> layout.problems().isEmpty());
    }

    @Test
    void actionsInEitherOrderAreOneTurn() {
        Position position = Tzaar.GAME.start().play("a5a4");
        List<Line> turns = Line.turnsFrom(position);
        assertThat(turns.stream().map(Line::end)).doesNotHaveDuplicates();
        assertThat((long) turns.size()).isLessThan(Perft.count(position, 2));
        assertThat(turns).allMatch(turn -> turn.moves().size() == 2 && turn.endsTurn());
    }
}
