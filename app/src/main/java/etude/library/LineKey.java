package etude.library;

import etude.format.record.HouseRules;
import etude.study.Chapter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * What the library finds a game's copies by. Libraries store it, so a change needs a new version of the {@link Schema}.
 *
 * @param line a hash of the start and rules, and then the moves: so an earlier copy's is a beginning of a later one's. Without
 *     both players, where copies must be equal, the hash covers the moves and tags too, and nothing follows it
 */
record LineKey(String line, String event, String site, String round) {
    static LineKey of(Chapter chapter) {
        GameIdentity game = GameIdentity.of(chapter, Aliases.NONE);
        String moves = game.line().stream().map(move -> move.text() + " ").collect(Collectors.joining());
        List<String> hashed = new ArrayList<>(HouseRules.ids(chapter.start()));
        hashed.add(chapter.start().text());
        if (!game.pairing().hasPlayers()) {
            hashed.addAll(List.of(moves, game.otherTags().toString()));
            moves = "";
        }
        UUID hash = UUID.nameUUIDFromBytes(String.join("\n", hashed).getBytes(StandardCharsets.UTF_8));
        return new LineKey(
                Long.toHexString(hash.getMostSignificantBits()) + " " + moves, game.event(), game.site(), game.round());
    }
}
