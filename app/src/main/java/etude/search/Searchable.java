package etude.search;

import etude.game.Position;

/** A position that the solver can work on. */
public interface Searchable {
    /** The sizes of this game's {@link Model}. */
    Model.Dimensions modelShape();

    /** The model that ships with the game. It is loaded on first use. */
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
