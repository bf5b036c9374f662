package etude.puzzle;

import etude.game.Move;
import java.util.List;
import java.util.stream.Stream;

final class Moves {
    private Moves() {}

    static List<Move> join(List<Move> first, List<Move> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
