package etude.puzzle.drill;

import etude.game.Line;
import etude.game.Position;
import etude.study.Glyph;
import etude.study.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One turn of a move tree. It is unfinished if the tree stops in mid-turn.
 *
 * @param end the node of its last action
 * @param faulted whether one of its actions is marked ?!, ? or ??
 */
public record TreeTurn(Line turn, Node end, boolean faulted) {
    private static final Set<Glyph> FAULTS = Set.of(Glyph.DUBIOUS, Glyph.MISTAKE, Glyph.BLUNDER);

    /** The turns below a node, the main line's first. */
    static List<TreeTurn> below(Position position, Node node) {
        return new TreeTurn(Line.at(position), node, false).completions().toList();
    }

    private Stream<TreeTurn> completions() {
        return end.children().stream().flatMap(child -> {
            TreeTurn longer = new TreeTurn(
                    turn.then(child.requireMove()),
                    child,
                    faulted || Glyph.of(child.notes()).filter(FAULTS::contains).isPresent());
            return longer.turn.endsTurn() || child.children().isEmpty() ? Stream.of(longer) : longer.completions();
        });
    }

    /** Whether these actions make this turn, in whichever order. */
    public boolean isMadeBy(Line tried) {
        return tried.end().equals(turn.end());
    }

    public String comment() {
        return end.notes().comment();
    }
}
