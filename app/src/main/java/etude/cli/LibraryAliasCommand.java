package etude.cli;

import etude.library.Aliases;
import etude.library.GameFilter;
import etude.library.GameTally;
import etude.library.Library;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "alias",
        description = "Count other spellings as a player's name from now on. With no names, list the aliases.")
final class LibraryAliasCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private LibraryOption library = new LibraryOption();

    @Parameters(paramLabel = "NAME", description = "The name to show, and then the others that count as it.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--remove", description = "Count each of the names as a player of its own again.")
    private boolean remove;

    @Override
    public Integer call() throws IOException {
        Library games = library.in(terminal);
        if (remove) {
            separate(games);
        } else if (names.isEmpty()) {
            games.aliases()
                    .list()
                    .forEach(alias -> terminal.println(alias.spelling() + " counts as " + alias.player()));
        } else {
            join(games);
        }
        return ExitStatus.DONE;
    }

    private void join(Library games) throws IOException {
        terminal.require(names.size() > 1, "give the player's name, and then at least one other spelling of it");
        String player = names.get(0).strip();
        List<String> others = names.subList(1, names.size());
        List<String> unseen = new ArrayList<>();
        for (String other : others) {
            if (games.entries(GameFilter.ofPlayer(other)).isEmpty()) {
                unseen.add(other);
            }
        }
        games.joinNames(player, others);
        unseen.forEach(other -> terminal.warn("no game has a player named " + other + " so far"));
        terminal.println(player + " now has "
                + GameTally.counted(games.entries(GameFilter.ofPlayer(player)).size()) + ".");
    }

    private void separate(Library games) throws IOException {
        terminal.require(!names.isEmpty(), "--remove needs a name");
        Aliases before = games.aliases();
        names.forEach(name -> terminal.require(before.isJoined(name), name + " is not joined to another name"));
        games.separateNames(names);
        Aliases after = games.aliases();
        before.list().stream()
                .filter(alias -> !after.isJoined(alias.spelling()))
                .forEach(alias -> terminal.println(alias.spelling() + " no longer counts as " + alias.player()));
    }
}
