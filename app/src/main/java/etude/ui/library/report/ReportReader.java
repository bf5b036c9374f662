package etude.ui.library.report;

import etude.game.Game;
import etude.idea.Idea;
import etude.library.Aliases;
import etude.library.Library;
import etude.library.PlayerNames;
import etude.library.report.PlayerReport;
import etude.library.report.Reporter;
import etude.module.GameModules;
import etude.practice.PuzzleCatalogue;
import etude.practice.progress.Progress;
import etude.practice.progress.ProgressStore;
import etude.practice.progress.PuzzleScore;
import etude.task.Monitor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads all that the report's page shows of one player. For one thread at a time, and not the event thread. */
public final class ReportReader {
    /** What the user has practised, which only their own report shows. */
    record Practised(Progress progress, Map<Idea, PuzzleScore> puzzles) {}

    /**
     * @param players the user first
     * @param reports the user has one for every game, played or not
     */
    record Page(List<String> players, String player, List<PlayerReport> reports, Optional<Practised> practised) {}

    private final Library library;
    private final GameModules modules;
    private final ProgressStore store;
    private final PuzzleCatalogue puzzles;
    private final Reporter reporter;

    public ReportReader(Library library, GameModules modules, ProgressStore store, PuzzleCatalogue puzzles) {
        this.library = library;
        this.modules = modules;
        this.store = store;
        this.puzzles = puzzles;
        reporter = new Reporter(library, modules);
    }

    /** If the library has no such player, it is the first that it has, or else the user. */
    Page read(String wanted, Monitor monitor) throws IOException {
        Aliases aliases = library.aliases();
        String me = aliases.playerOf(PlayerNames.ME);
        List<String> known = library.players();
        List<String> players = Stream.concat(
                        Stream.of(me), known.stream().filter(name -> !PlayerNames.isMe(name, aliases)))
                .toList();
        String player = players.contains(aliases.playerOf(wanted))
                ? aliases.playerOf(wanted)
                : known.isEmpty() || known.contains(me) ? me : known.get(0);
        List<PlayerReport> reports = reporter.report(player, monitor);
        return PlayerNames.isMe(player, aliases)
                ? mine(players, reports)
                : new Page(players, player, reports, Optional.empty());
    }

    /** What there is to show of the user while the library cannot be read. */
    Page withoutLibrary() throws IOException {
        return mine(List.of(PlayerNames.ME), List.of());
    }

    private Page mine(List<String> players, List<PlayerReport> played) throws IOException {
        List<PlayerReport> reports = new ArrayList<>(played);
        modules.games().all().stream()
                .filter(game ->
                        played.stream().noneMatch(report -> report.game().equals(game)))
                .forEach(game -> reports.add(new PlayerReport(players.get(0), game, List.of(), List.of())));
        Progress progress = store.read();
        return new Page(
                players,
                players.get(0),
                reports,
                Optional.of(new Practised(progress, PuzzleScore.byIdea(puzzles, progress.puzzles(), modules))));
    }

    List<Game> games() {
        return modules.games().all();
    }

    List<Idea> ideasOf(Game game) {
        return modules.get(game).ideas().all();
    }
}
