package etude.library;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The spellings that count as one player.
 *
 * @param bySpelling keyed by the {@linkplain NameFolding#fold folded} spelling. A player's own name is among the keys
 */
public record Aliases(Map<String, Alias> bySpelling) {
    public static final Aliases NONE = new Aliases(Map.of());

    /** A spelling, and the name that it counts as. */
    public record Alias(String spelling, String player) {}

    public Aliases {
        bySpelling = Map.copyOf(bySpelling);
    }

    /** The name that a spelling counts as, which is the spelling itself unless it has been joined. */
    public String playerOf(String spelling) {
        Alias alias = bySpelling.isEmpty() ? null : bySpelling.get(NameFolding.fold(spelling));
        return alias == null ? spelling : alias.player();
    }

    /** Whether a name has another spelling. */
    public boolean isJoined(String spelling) {
        return foldedSpellingsOf(spelling).size() > 1;
    }

    /** Those that differ from their player's name, by player. */
    public List<Alias> list() {
        return bySpelling.values().stream()
                .filter(alias -> !alias.spelling().equals(alias.player()))
                .sorted(Comparator.comparing(Alias::player).thenComparing(Alias::spelling))
                .toList();
    }

    /** All the folded spellings of the player who has this one. */
    List<String> foldedSpellingsOf(String spelling) {
        String folded = NameFolding.fold(spelling);
        Alias own = bySpelling.get(folded);
        return own == null
                ? List.of(folded)
                : bySpelling.entrySet().stream()
                        .filter(other -> other.getValue().player().equals(own.player()))
                        .map(Map.Entry::getKey)
                        .toList();
    }

    /** With the others counted as the player. What counted as one of them, or was joined to the player, comes along. */
    Aliases joining(String player, Collection<String> others) {
        String name = player.strip();
        List<String> absorbed = Stream.concat(Stream.of(playerOf(name)), others.stream())
                .map(NameFolding::fold)
                .toList();
        Map<String, Alias> changed = new HashMap<>(bySpelling);
        changed.replaceAll((folded, alias) ->
                absorbed.contains(NameFolding.fold(alias.player())) ? new Alias(alias.spelling(), name) : alias);
        others.forEach(other -> changed.put(NameFolding.fold(other), new Alias(other.strip(), name)));
        changed.put(NameFolding.fold(name), new Alias(name, name));
        return new Aliases(changed);
    }

    /** With each of these spellings a player of its own again. A player's own name frees all that count as it. */
    Aliases separating(Collection<String> spellings) {
        List<String> freed = spellings.stream().map(NameFolding::fold).toList();
        Map<String, Alias> changed = new HashMap<>(bySpelling);
        changed.values()
                .removeIf(alias -> freed.contains(NameFolding.fold(alias.spelling()))
                        || freed.contains(NameFolding.fold(alias.player())));
        return new Aliases(changed);
    }
}
