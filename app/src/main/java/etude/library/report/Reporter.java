package etude.library.report;

import etude.analysis.review.Review;
import etude.game.Game;
import etude.idea.Explainer;
import etude.library.GameCollection;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.task.Monitor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Makes reports from the reviews that a library has kept. It remembers the games of the last player, so that a report can
 * follow a running review cheaply. For one thread at a time.
 */
public final class Reporter {
    private final GameCollection collection;
    private final Function<Game, Explainer> explainers;
    private final Map<GameEntry, List<Performance>> known = new HashMap<>();
    private String knownPlayer = "";

    public Reporter(GameCollection collection, Function<Game, Explainer> explainers) {
        this.collection = collection;
        this.explainers = explainers;
    }

    /**
     * One for each game that the player has played, the most played first.
     *
     * @param spelling a whole name or an alias, in any case
     */
    public List<PlayerReport> report(String spelling, Monitor monitor) throws IOException {
        String player = collection.aliases().playerOf(spelling);
        if (!player.equals(knownPlayer)) {
            knownPlayer = player;
            known.clear();
        }
        List<GameEntry> all = player.isBlank() ? List.of() : collection.entries(GameFilter.ofPlayer(player));
        Map<Game, List<GameEntry>> byGame = all.stream()
                .sorted(GameEntry.LATEST_FIRST)
                .collect(Collectors.groupingBy(GameEntry::game, LinkedHashMap::new, Collectors.toList()));
        List<PlayerReport> reports = new ArrayList<>();
        for (List<GameEntry> games : byGame.values()) {
            List<Performance> performances = new ArrayList<>();
            for (GameEntry game : games) {
                if (monitor.isCancelled()) {
                    throw new CancellationException();
                }
                performances.addAll(performancesIn(game, monitor));
            }
            Collections.reverse(performances);
            GameEntry latest = games.get(0);
            reports.add(new PlayerReport(
                    latest.player(latest.sidesOf(player).get(0)).name(), latest.game(), games, performances));
        }
        reports.sort(Comparator.comparingInt(report -> -report.games().size()));
        return reports;
    }

    private List<Performance> performancesIn(GameEntry game, Monitor monitor) throws IOException {
        if (!game.awaitsReview() && !known.containsKey(game)) {
            known.put(
                    game,
                    collection.chapters(List.of(game)).stream()
                            .flatMap(chapter -> Review.storedIn(chapter).stream())
                            .flatMap(review -> game.sidesOf(knownPlayer).stream()
                                    .flatMap(side ->
                                            Performance.of(game, review, side, explainers.apply(game.game()), monitor)
                                                    .stream()))
                            .toList());
        }
        return known.getOrDefault(game, List.of());
    }
}
