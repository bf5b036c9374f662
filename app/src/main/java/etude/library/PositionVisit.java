package etude.library;

import etude.game.Move;
import etude.game.Position;
import etude.study.Chapter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A position that a game reached, and what was played there.
 *
 * @param position its {@link PositionKey}
 * @param move the {@linkplain #moveTo code} of what was played there, or {@link #END}
 * @param again whether the game had been there before, and played something else
 */
record PositionVisit(long position, int move, boolean again) {
    /** In the place of a move, where the record ends. */
    static final int END = 0;

    /** A move is known by where it leads, so that moves whose results are images of each other are one. */
    static int moveTo(long position) {
        return (int) position | 1;
    }

    /** Those of the main line. A move that is repeated in a position counts once. */
    static List<PositionVisit> allIn(Chapter chapter) {
        long[] keys = keysAlong(chapter);
        Set<Long> seen = new HashSet<>();
        Set<PositionVisit> played = new HashSet<>();
        List<PositionVisit> visits = new ArrayList<>(keys.length);
        for (int ply = 0; ply < keys.length; ply++) {
            int move = ply + 1 < keys.length ? moveTo(keys[ply + 1]) : END;
            if (played.add(new PositionVisit(keys[ply], move, false))) {
                visits.add(new PositionVisit(keys[ply], move, !seen.add(keys[ply])));
            }
        }
        return visits;
    }

    /** The keys of the start, and of the position after each move of the main line. */
    static long[] keysAlong(Chapter chapter) {
        List<Move> moves = chapter.root().mainLine();
        long[] keys = new long[moves.size() + 1];
        Position position = chapter.start();
        keys[0] = PositionKey.of(position);
        for (int ply = 0; ply < moves.size(); ply++) {
            position = position.play(moves.get(ply));
            keys[ply + 1] = PositionKey.of(position);
        }
        return keys;
    }
}
