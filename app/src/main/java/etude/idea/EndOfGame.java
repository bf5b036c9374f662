package etude.idea;

import etude.game.Line;
import etude.text.Messages;
import java.util.List;

/** The one idea of a game that has none of its own: a turn decides who wins. */
final class EndOfGame extends Idea {
    EndOfGame() {
        super("end-of-game", Messages.get("idea.endOfGame"), Messages.get("idea.endOfGame.advice"));
    }

    @Override
    public List<Finding> find(Comparison comparison) {
        return comparison.ending().stream()
                .map(ending -> new Finding(1, Sentence.NONE, Sentence.NONE, ending))
                .toList();
    }

    @Override
    public boolean isShownBy(Line solution) {
        return false;
    }
}
