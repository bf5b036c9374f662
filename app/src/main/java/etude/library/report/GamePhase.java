package etude.library.report;

import etude.analysis.review.Review;
import etude.game.Side;
import etude.text.Messages;
import java.util.List;
import java.util.OptionalDouble;

/** A third of a game's turns. */
public enum GamePhase {
    OPENING(Messages.get("library.phaseOpening")),
    MIDDLE(Messages.get("library.phaseMiddle")),
    ENDING(Messages.get("library.phaseEnding"));

    private final String title;

    GamePhase(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Empty if the side had no turn in this part of the game. */
    OptionalDouble accuracy(Review review, Side side) {
        int part = List.of(values()).indexOf(this);
        int turns = review.positions().size() - 1;
        return new Review(review.positions().subList(turns * part / 3, turns * (part + 1) / 3 + 1)).accuracy(side);
    }
}
