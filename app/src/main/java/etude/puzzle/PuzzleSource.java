package etude.puzzle;

import etude.game.Position;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a puzzle keeps of the game that it was taken from. */
public final class PuzzleSource {
    /** The tag that names the game and the turn. */
    public static final String TAG = "Source";

    private PuzzleSource() {}

    /**
     * The game's tags, less its result, which the puzzle's line does not lead to.
     *
     * @param turnsPlayed by both sides, from the game's start to the puzzle's
     */
    public static Map<String, String> tags(Chapter game, int turnsPlayed) {
        Map<String, String> tags = new LinkedHashMap<>(game.tags());
        tags.remove(Chapter.RESULT);
        Position start = game.start();
        int number = start.moveNumber() + (turnsPlayed + start.sideToMove().index()) / 2;
        // A puzzle's own source is the better one.
        if (game.puzzle() == null || !tags.containsKey(TAG)) {
            tags.put(TAG, Messages.get("puzzle.source", game.name(), String.valueOf(number)));
        }
        return tags;
    }

    /** Such as "From Ann – Bob, turn 12 · Club night". Empty unless the players or the event are known. */
    public static String inWords(Puzzle puzzle) {
        Map<String, String> tags = puzzle.chapter().tags();
        String source = tags.getOrDefault(TAG, "");
        List<String> facts = Stream.of(Chapter.FIRST_PLAYER, Chapter.SECOND_PLAYER, Chapter.EVENT)
                .map(tag -> tags.getOrDefault(tag, ""))
                .filter(fact -> !fact.isBlank())
                .toList();
        return facts.isEmpty()
                ? ""
                : Messages.get(
                        "puzzle.from",
                        Stream.concat(facts.stream().filter(fact -> !source.contains(fact)), Stream.of(source))
                                .filter(fact -> !fact.isEmpty())
                                .collect(Collectors.joining(" · ")));
    }
}
