package etude.cli;

import etude.game.Side;
import etude.library.GameFilter;
import etude.study.PartialDate;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which of the library's games count. Use it as a {@code @Mixin}. */
final class LibraryFilterOptions {
    @Option(names = "--player", paramLabel = "NAME", description = "This player's games: a whole name, in any case.")
    private @Nullable String player;

    @Option(names = "--side", paramLabel = "SIDE", description = "The side that the player had: first or second.")
    private @Nullable Side side;

    @Option(names = "--since", paramLabel = "DATE", description = "Games from this year, month or day on, as 2025.03.")
    private String since = "";

    @Option(names = "--until", paramLabel = "DATE", description = "Games up to the end of this year, month or day.")
    private String until = "";

    GameFilter filter(Terminal terminal) {
        terminal.require(player == null || !player.isBlank(), "--player needs a name");
        terminal.require(side == null || player != null, "--side is a player's, so it needs --player");
        return new GameFilter(
                Objects.requireNonNullElse(player, ""),
                side,
                date(terminal, "--since", since),
                date(terminal, "--until", until));
    }

    private static PartialDate date(Terminal terminal, String option, String text) {
        Optional<PartialDate> date = PartialDate.parse(text);
        terminal.require(date.isPresent(), option + " must be a date such as 2025, 2025.03 or 2025.03.09");
        return date.orElseThrow();
    }
}
