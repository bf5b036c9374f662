package etude.workspace.drill;

import etude.game.Line;
import etude.game.Move;
import etude.puzzle.Hint;
import etude.puzzle.drill.Fork;
import etude.puzzle.drill.TreeTurn;
import java.util.List;
import java.util.Optional;

/** One question of a tree while it is open: the actions made so far, and the hints given. */
final class Answering {
    private final Fork fork;
    private final List<TreeTurn> wanted;
    private Line begun;
    private int hintsGiven;
    private Hint hint = Hint.NONE;

    /** @param wanted hints lead to the first */
    Answering(Fork fork, List<TreeTurn> wanted) {
        this.fork = fork;
        this.wanted = wanted;
        begun = Line.at(fork.position());
    }

    Fork fork() {
        return fork;
    }

    List<TreeTurn> wanted() {
        return wanted;
    }

    Line begun() {
        return begun;
    }

    /** From the chapter's start. */
    Line line() {
        return fork.line().then(begun.moves());
    }

    Hint hint() {
        return hint;
    }

    /** Makes an action, and gives whether the answer is complete: a turn of the tree, or no longer the start of one. */
    boolean play(Move move) {
        begun = begun.then(move);
        clearHint();
        return fork.find(begun).isPresent() || !fork.awaitsMore(begun);
    }

    void takeBack() {
        begun = Line.at(fork.position());
        clearHint();
    }

    private void clearHint() {
        hint = Hint.NONE;
        hintsGiven = 0;
    }

    /** The piece, then the move. Half a turn that leads to no wanted one is taken back. */
    void giveHint() {
        Optional<Move> completion = begun.end().legalMoves().stream()
                .filter(move -> !begun.isEmpty() && wanted.stream().anyMatch(turn -> turn.isMadeBy(begun.then(move))))
                .findFirst();
        if (completion.isEmpty()) {
            begun = Line.at(fork.position());
        }
        List<Hint> steps = Hint.toward(
                begun.end(), completion.orElse(wanted.get(0).turn().moves().get(0)));
        hint = steps.get(Math.min(hintsGiven++, steps.size() - 1));
    }
}
