package etude.library;

import etude.game.Line;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.idea.ReasonJson;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What the library keeps of a mistake's explanation, which takes seconds to find.
 *
 * @param edition of the {@link Explainer} that found it
 * @param worse false if its deeper search finds no fault with the turn
 * @param idea the id of the one that it leads with; empty if there is none
 * @param better the moves of the better line, parted by spaces
 * @param reasons as {@link ReasonJson} gives them
 */
public record StoredExplanation(
        String edition, boolean worse, String idea, String text, String better, String reasons) {

    static StoredExplanation of(Explanation found, String edition) {
        return new StoredExplanation(
                edition,
                found.conclusion() == Explanation.Conclusion.WORSE,
                found.idea().map(Idea::id).orElse(""),
                found.sentences().stream().map(Sentence::text).collect(Collectors.joining(" ")),
                found.rival().line().moves().stream().map(Move::text).collect(Collectors.joining(" ")),
                ReasonJson.of(found).toString());
    }

    /** Empty if something else has changed the row, so that its moves cannot be played from there. */
    public Optional<Line> betterLine(Position start) {
        Line line = Line.at(start);
        try {
            for (String move : better.split(" ", -1)) {
                line = line.then(line.end().parseMove(move));
            }
        } catch (NotationException edited) {
            return Optional.empty();
        }
        return Optional.of(line);
    }
}
