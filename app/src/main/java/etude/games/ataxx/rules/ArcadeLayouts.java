package etude.games.ataxx.rules;

import java.util.List;
import java.util.stream.Stream;

/** The 20 start positions of the arcade machine. */
public final class ArcadeLayouts {
    static final String OPEN = "x5o/7/7/7/7/7/o5x x 0 1";

    /** The open board first. */
    public static final List<AtaxxSetup> ALL = Stream.of(
                    "x5o/7/7/7/7/7/o5x",
                    "x5o/7/3-3/2-1-2/3-3/7/o5x",
                    "x5o/7/3-3/2---2/3-3/7/o5x",
                    "x5o/7/2-1-2/7/2-1-2/7/o5x",
                    "x5o/1-3-1/2-1-2/7/2-1-2/1-3-1/o5x",
                    "x5o/7/2-1-2/3-3/2-1-2/7/o5x",
                    "x2-2o/7/7/-5-/7/7/o2-2x",
                    "x2-2o/3-3/7/--3--/7/3-3/o2-2x",
                    "x2-2o/3-3/3-3/---1---/3-3/3-3/o2-2x",
                    "x5o/2-1-2/1-3-1/7/1-3-1/2-1-2/o5x",
                    "x2-2o/7/1-3-1/-5-/1-3-1/7/o2-2x",
                    "x1-1-1o/7/-2-2-/7/-2-2-/7/o1-1-1x",
                    "x1-1-1o/7/2-1-2/1-3-1/2-1-2/7/o1-1-1x",
                    "x2-2o/2-1-2/1-3-1/-5-/1-3-1/2-1-2/o2-2x",
                    "x1-1-1o/1-3-1/-5-/7/-5-/1-3-1/o1-1-1x",
                    "x1-1-1o/7/-1-1-1-/7/-1-1-1-/7/o1-1-1x",
                    "x2-2o/7/1--1--1/--3--/1--1--1/7/o2-2x",
                    "x1-1-1o/2-1-2/-5-/-2-2-/-5-/2-1-2/o1-1-1x",
                    "x5o/2-1-2/--1-1--/3-3/--1-1--/2-1-2/o5x",
                    "x1---1o/7/--1-1--/-5-/--1-1--/7/o1---1x")
            .map(board -> AtaxxNotation.parse(board + " x"))
            .toList();

    private ArcadeLayouts() {}
}
