package etude.library.report;

import etude.analysis.review.Review;
import etude.game.Game;
import etude.idea.Explainer;
import etude.idea.IdeaCatalogue;
import etude.library.ExplanationStore;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.Library;
import etude.library.PlayerNames;
import etude.library.StoredExplanation;
import etude.module.GameModules;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Makes reports from the reviews and explanations that a library has kept, and never searches. It remembers the games of the
 * last player, so that a report can follow a running review cheaply. For one thread at a time.
 */
public final class Reporter {
    private final Library library;
    private final GameModules modules;
    private final Map<GameEntry, List<Performance>> known = new HashMap<>();
    private String knownPlayer = "";

    public Reporter(Library library, GameModules modules) {
        this.library = library;
        this.modules = modules;
    }

    /**
     * One for each game that the player has played, the most played first.
     *
     * @param spelling a whole name or an alias, in any case
     */
    public List<PlayerReport> report(String spelling, Monitor monitor) throws IOException {
        List<PlayerReport> reports = new ArrayList<>(report(spelling, Integer.MAX_VALUE, monitor));
        reports.sort(Comparator.comparingInt(report -> -report.games().size()));
        return reports;
    }

    /** Of the user's recent games alone, and so quick in any library. The game that was played last comes first. */
    public List<PlayerReport> myRecent(Monitor monitor) throws IOException {
        return Files.exists(library.file()) ? report(PlayerNames.ME, PlayerReport.RECENT, monitor) : List.of();
    }

    private List<PlayerReport> report(String spelling, int mostGames, Monitor monitor) throws IOException {
        String player = library.aliases().playerOf(spelling);
        if (!player.equals(knownPlayer)) {
            knownPlayer = player;
            known.clear();
        }
        List<GameEntry> all = player.isBlank() ? List.of() : library.entries(GameFilter.ofPlayer(player));
        Map<Game, List<GameEntry>> byGame = all.stream()
                .sorted(GameEntry.LATEST_FIRST)
                .collect(Collectors.groupingBy(GameEntry::game, LinkedHashMap::new, Collectors.toList()));
        List<PlayerReport> reports = new ArrayList<>();
        for (List<GameEntry> games : byGame.values()) {
            reports.add(reportOn(games.stream().limit(mostGames).toList(), monitor));
        }
        return reports;
    }

    private PlayerReport reportOn(List<GameEntry> games, Monitor monitor) throws IOException {
        GameEntry latest = games.get(0);
        IdeaCatalogue ideas = modules.get(latest.game()).ideas();
        String edition = modules.explainer(latest.game()).edition();
        Map<ExplanationStore.TurnKey, StoredExplanation> stored =
                library.explanations().of(games);
        UnaryOperator<Mistake> explained = mistake -> Optional.ofNullable(stored.get(ExplanationStore.TurnKey.of(
                        mistake.game(), mistake.turn().played())))
                .filter(found -> Explainer.isInOwnLanguage(found.edition()))
                .map(found -> mistake.explainedBy(found, ideas, edition))
                .orElse(mistake);
        List<Performance> performances = new ArrayList<>();
        for (GameEntry game : games) {
            if (monitor.isCancelled()) {
                throw new CancellationException();
            }
            performancesIn(game).forEach(performance -> performances.add(performance.withEachMistake(explained)));
        }
        Collections.reverse(performances);
        return new PlayerReport(
                latest.player(latest.sidesOf(knownPlayer).get(0)).name(), latest.game(), games, performances);
    }

    private List<Performance> performancesIn(GameEntry game) throws IOException {
        if (!game.awaitsReview() && !known.containsKey(game)) {
            known.put(
                    game,
                    library.chapters(List.of(game)).stream()
                            .flatMap(chapter -> Review.storedIn(chapter).stream())
                            .flatMap(review -> game.sidesOf(knownPlayer).stream()
                                    .flatMap(side -> Performance.of(game, review, side).stream()))
                            .toList());
        }
        return known.getOrDefault(game, List.of());
    }
}
