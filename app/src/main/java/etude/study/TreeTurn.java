package etude.study;

import etude.game.Line;
import etude.game.Position;
import etude.game.Symmetries;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One turn of a move tree. It is unfinished if the tree stops in mid-turn.
 *
 * @param node that of its last action
 * @param markedAsError whether one of its actions bears ?!, ? or ??
 */
public record TreeTurn(Line turn, Node node, boolean markedAsError) {
    private static final Set<Glyph> ERRORS = Set.of(Glyph.DUBIOUS, Glyph.MISTAKE, Glyph.BLUNDER);

    /** The turns below a node, the main line's first. */
    public static List<TreeTurn> below(Position position, Node node) {
        return new TreeTurn(Line.at(position), node, false).completions().toList();
    }

    private Stream<TreeTurn> completions() {
        return node.children().stream().flatMap(child -> {
            TreeTurn longer =
                    new TreeTurn(turn.then(child.requireMove()), child, markedAsError || marksError(child.notes()));
            return longer.turn.endsTurn() || child.children().isEmpty() ? Stream.of(longer) : longer.completions();
        });
    }

    public static boolean marksError(Notes notes) {
        return Glyph.of(notes).filter(ERRORS::contains).isPresent();
    }

    /** The turns that count as right: those that are not marked as errors, or all if every one is. */
    public static List<TreeTurn> rightAmong(List<TreeTurn> turns) {
        List<TreeTurn> unmarked =
                turns.stream().filter(turn -> !turn.markedAsError).toList();
        return unmarked.isEmpty() ? turns : unmarked;
    }

    /** The turn that these actions make in whichever order, or else its mirror image, or else one that they finish. */
    public static Optional<TreeTurn> madeBy(Line tried, List<TreeTurn> turns) {
        return Stream.<Predicate<Line>>of(
                        turn -> turn.end().equals(tried.end()),
                        turn -> Symmetries.sameEnd(turn, tried),
                        turn -> !turn.endsTurn()
                                && Line.turnsFrom(turn.end()).stream()
                                        .anyMatch(rest -> rest.end().equals(tried.end())))
                .flatMap(matches -> turns.stream().filter(turn -> matches.test(turn.turn)))
                .findFirst();
    }

    public String comment() {
        return node.notes().comment();
    }
}
