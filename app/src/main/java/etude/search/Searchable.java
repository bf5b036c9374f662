package etude.search;

import etude.game.Position;
import java.util.List;

/** A position that the solver can work on. */
public interface Searchable {
    /** The inputs of each kind of {@link Model} that can judge this position, beginning with those of its own. */
    List<Model.Inputs> modelInputs();

    /** The model that ships with the game for such positions. It is loaded on first use. */
    Model model();

    PruningSettings tuning();

    /** A new board in this position, which judges by the model. */
    SearchBoard searchBoard(Model model);

    static Searchable of(Position position) {
        if (position instanceof Searchable searchable) {
            return searchable;
        }
        throw new IllegalArgumentException(
                "the solver does not know " + position.game().name());
    }

    /** What the search's estimates are reported as, in percent, so that their win chances match how the game's play ends. */
    default int sureness() {
        return 100;
    }
}
