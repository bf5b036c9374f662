package etude.analysis.selfplay;

import etude.game.Line;
import etude.game.Outcome;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Who played a game between programs, and in what event. */
public record MatchTags(String event, String firstPlayer, String secondPlayer) {
    /** The game as a chapter whose name tells how it went. One that is not over counts as drawn. */
    public Chapter chapter(int round, Line game) {
        Optional<Outcome> outcome = game.end().outcome();
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put(Chapter.EVENT, event);
        tags.put(Chapter.ROUND, Integer.toString(round));
        tags.put(Chapter.FIRST_PLAYER, firstPlayer);
        tags.put(Chapter.SECOND_PLAYER, secondPlayer);
        tags.put(Chapter.RESULT, outcome.map(Chapter::resultOf).orElse(Chapter.DRAW));
        String ending = outcome.isEmpty()
                ? "cut off"
                : outcome.map(Outcome::winner)
                        .map(side -> game.start().game().sideWord(side) + " wins")
                        .orElse("drawn");
        return Chapter.of("Game " + round + ": " + ending, game.start())
                .withRoot(Node.EMPTY.withLine(MovePath.of(game.moves())))
                .withTags(tags)
                .withDerivedId();
    }
}
