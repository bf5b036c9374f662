package etude.puzzle;

import etude.TestGames;
import etude.analysis.review.ReviewEffort;
import etude.analysis.review.Reviewer;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Explainer;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Small positions whose every turn has been worked out by brute force. */
public final class Fixtures {
    /** Only c4 wins in 2. a3c4 and d2c4 win in 3, a1 loses in 1, and the three other jumps do neither. */
    public static final String ATAXX_WIN_IN_2 = "oo1x/xxoo/ooox/1xxo x 0 1";

    /** b2d1 loses in 1, a3c1 in 2 and b1d1 in 3; c1, the only other move, wins in 2. */
    public static final String ATAXX_DEFENCE = "ooxo/xooo/oxoo/ox2 x 0 1";

    /** b2c3 and i2f2, in either order, win in 2. Every other turn loses in at most 3. */
    public static final String TZAAR_WIN_IN_2 =
            "...../.R2..../..z2Z.../z.....rt/..T.ztr2./.t2....../...T2.../...TR./.Z2... w first";

    /** b1c3 and e2c3 each turn all three blue pieces. */
    public static final String ATAXX_TWO_WINS_IN_1 = "5/1o1o1/5/1o2x/1x3 x 0 1";

    /** Four jumps to c3 win: from a1 or b1 in 4, from d1, by the most pieces, in 5, and from a3 in 10. */
    public static final String ATAXX_FOUR_WINS = "1xxoxxx/1oxoxxx/ooxoooo/ooxoooo/xx1oooo/ooxoooo/xxxxoox x 1 38";

    /** Each of Blue's three turns in {@link #ATAXX_RUN_LINE} stands far above the others, with three squares left. */
    public static final String ATAXX_RUN = "1ooxxxx/ooxxxxx/ooxxxxo/ooooxox/oxxxooo/oxxxxoo/xx1xxo1 o 0 1";

    public static final String ATAXX_RUN_LINE = "a2c1 e1g1 g3e1 c3a2 a4c3";

    /** i3i4 h5d8 wins in 2, and threatens d8c7. Only replies with c7a5 stop that, and they lose to d8a5. */
    public static final String TZAAR_THREAT =
            "R.R.t2/R3R..../......z4/...r2...T/..r3....T/Tt.....t2/r....../t...Z5./ttTzt w first";

    /** a1c1 i5i3 wins in 2, with no threat: White's forced capture loses. */
    public static final String TZAAR_DECOY =
            "tZ6..T/.....T/T....../R2......./.......R5/......r4./......./t2...../..T2.z6 b first";

    /** i2i1 d8i4 wins in 3. */
    public static final String TZAAR_WIN_IN_3 =
            "T...t/T.tT../......./.r3.....z5/T......t/...R2..../Z6....../T...../Tt.t. b first";

    private Fixtures() {}

    public static PuzzleSearch search() {
        return new PuzzleSearch(() -> false);
    }

    /** Moves parted by spaces. */
    public static List<Move> moves(Position start, String line) {
        List<Move> moves = new ArrayList<>();
        line.lines()
                .flatMap(text -> List.of(text.split(" ", -1)).stream())
                .forEach(move -> moves.add(start.playAll(moves).parseMove(move)));
        return moves;
    }

    public static Puzzle puzzle(String position, Goal goal, int turns, String mainLine, String... hints) {
        Position start = TestGames.GAMES.parse(position);
        return new Puzzle(Chapter.of("Test", start)
                .withRoot(Node.EMPTY.withLine(MovePath.of(moves(start, mainLine))))
                .withPuzzle(new PuzzleSpec(goal, turns, List.of(), 1200, List.of(hints), Map.of())));
    }

    public static Explainer explainer(Game game) {
        return TestGames.explainer(game, 20_000);
    }

    /** A chapter of these lines, the first being the main one. */
    public static Chapter chapter(Position start, String... lines) {
        Node root = Node.EMPTY;
        for (String line : lines) {
            root = root.withLine(MovePath.of(moves(start, line)));
        }
        return Chapter.of("Test", start).withRoot(root);
    }

    public static Chapter reviewed(Position start, String line) {
        Chapter game = chapter(start, line);
        return Reviewer.of(
                        ReviewEffort.QUICK,
                        1,
                        any -> TestGames.explainer(any, 20_000).assessor())
                .review(game, share -> {}, () -> false)
                .orElseThrow()
                .writeInto(game);
    }

    public static Tactics tactics(Game game) {
        return TestGames.MODULES.get(game).tactics();
    }
}
