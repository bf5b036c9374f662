package etude.library.report;

import etude.analysis.Level;
import etude.game.Game;
import etude.game.Side;
import etude.idea.Idea;
import etude.library.GameEntry;
import etude.library.GameResult;
import etude.library.GameTally;
import etude.study.PartialDate;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One player's record in one of the games. A game against themselves counts for both sides.
 *
 * @param player as the latest game spells the name
 * @param games the latest first
 * @param performances in the reviewed games, the earliest first
 */
public record PlayerReport(String player, Game game, List<GameEntry> games, List<Performance> performances) {
    /** The latest games, by which it is judged what costs the player most. */
    public static final int RECENT = 20;

    /** With fewer, no idea is named as the costliest. */
    public static final int FEWEST_GAMES = 3;

    /** A mistake counts half after so many later games. */
    private static final double HALVING_GAMES = 5;

    /** A level is outgrown by so many wins among the latest {@link #LEVEL_GAMES} against it. */
    private static final int LEVEL_WINS = 4;

    private static final int LEVEL_GAMES = 5;

    /** A shorter game began near its end, or was given up at once, and says nothing of a level. */
    private static final int LEVEL_MOVES = 10;

    public GameTally score(Side side) {
        return score(side, games);
    }

    /** In the games against the solver at this level. */
    public GameTally score(Side side, Level level) {
        return score(
                side,
                games.stream()
                        .filter(entry -> entry.solverLevel().equals(Optional.of(level)))
                        .toList());
    }

    private GameTally score(Side side, List<GameEntry> some) {
        GameTally tally = GameTally.NONE;
        for (GameEntry entry : some) {
            tally = entry.sidesOf(player).contains(side) ? tally.plus(entry.result(), side, 1) : tally;
        }
        return tally;
    }

    /** Those that the player has met, the weakest first. */
    public List<Level> levels() {
        return games.stream()
                .flatMap(entry -> entry.solverLevel().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The level above that of the latest game against the solver, if the player has outgrown that one. */
    public Optional<Level> nextLevel() {
        Optional<Level> latest =
                games.stream().flatMap(entry -> entry.solverLevel().stream()).findFirst();
        long wins = games.stream()
                .filter(entry -> entry.solverLevel().equals(latest)
                        && entry.result() != GameResult.NONE
                        && entry.moves() >= LEVEL_MOVES)
                .limit(LEVEL_GAMES)
                .filter(entry -> entry.sidesOf(player).stream().anyMatch(entry.result()::isWonBy))
                .count();
        return latest.filter(level -> wins >= LEVEL_WINS)
                .flatMap(level -> Stream.of(Level.values())
                        .filter(other -> other.compareTo(level) > 0)
                        .findFirst());
    }

    /** The games that lack a review, or an explanation by this version, the latest first. */
    public List<GameEntry> pending() {
        Set<GameEntry> unexplained = performances.stream()
                .filter(performance -> performance.marked().stream().anyMatch(Mistake::awaitsExplanation))
                .map(Performance::game)
                .collect(Collectors.toSet());
        return games.stream()
                .filter(entry -> entry.awaitsReview() || unexplained.contains(entry))
                .toList();
    }

    public int reviewed() {
        return (int) games.stream()
                .filter(entry -> entry.moves() > 0 && !entry.awaitsReview())
                .count();
    }

    /** The mean over the reviewed games, from 0 to 100. */
    public OptionalDouble accuracy() {
        return performances.stream().mapToDouble(Performance::accuracy).average();
    }

    public OptionalDouble accuracy(GamePhase phase) {
        return performances.stream()
                .flatMap(performance -> Stream.ofNullable(performance.phases().get(phase)))
                .mapToDouble(Double::doubleValue)
                .average();
    }

    /** The accuracies in each month, or in each year where no month is known. */
    public SortedMap<PartialDate, DoubleSummaryStatistics> months() {
        return performances.stream()
                .filter(performance -> performance.game().date().isKnown())
                .collect(Collectors.groupingBy(
                        performance -> performance.game().date().month(),
                        TreeMap::new,
                        Collectors.summarizingDouble(Performance::accuracy)));
    }

    /** The worst first. */
    public List<Mistake> mistakes() {
        return performances.stream()
                .flatMap(performance -> performance.mistakes().stream())
                .sorted(Mistake.WORST_FIRST)
                .toList();
    }

    /**
     * By idea: first those that were missed in more than one game, and among them what has cost most of late, less the
     * habits that were dropped. Last come the mistakes that have no idea, and those that are not explained yet.
     */
    public List<MistakeKind> kinds() {
        List<Mistake> all = mistakes();
        Map<Idea, List<Mistake>> byIdea = new LinkedHashMap<>();
        all.forEach(mistake -> mistake.idea()
                .ifPresent(idea -> byIdea.computeIfAbsent(idea, unused -> new ArrayList<>())
                        .add(mistake)));
        Map<Idea, Double> costs = recentCosts();
        Stream<MistakeKind> withIdea = byIdea.entrySet().stream()
                .map(kind -> MistakeKind.of(kind.getKey(), kind.getValue()))
                .sorted(Comparator.comparing((MistakeKind kind) -> kind.games() == 1)
                        .thenComparing(this::isDropped)
                        .thenComparingDouble(
                                kind -> -costs.getOrDefault(kind.idea().orElseThrow(), 0.0))
                        .thenComparingInt(kind -> -kind.mistakes().size()));
        Stream<MistakeKind> without = Stream.of(
                withoutIdea(Messages.get("library.mistakesWithoutIdea"), all, true),
                withoutIdea(Messages.get("library.mistakesNotExplained"), all, false));
        return Stream.concat(withIdea, without.filter(kind -> !kind.mistakes().isEmpty()))
                .toList();
    }

    private static MistakeKind withoutIdea(String title, List<Mistake> all, boolean explained) {
        return new MistakeKind(
                title,
                Optional.empty(),
                all.stream()
                        .filter(mistake -> mistake.idea().isEmpty()
                                && mistake.explanation().isPresent() == explained)
                        .toList());
    }

    /** The points of win chance that each idea has cost in the recent games, the later ones counting for more. */
    private Map<Idea, Double> recentCosts() {
        List<GameEntry> recent = games.subList(0, Math.min(RECENT, games.size()));
        Map<Idea, Double> costs = new HashMap<>();
        for (Mistake mistake : mistakes()) {
            int age = recent.indexOf(mistake.game());
            if (age >= 0) {
                double cost = mistake.turn().loss() * Math.pow(0.5, age / HALVING_GAMES);
                mistake.idea().ifPresent(idea -> costs.merge(idea, cost, Double::sum));
            }
        }
        return costs;
    }

    /** The first kind, if it has an idea that still recurs. Empty too if there are too few games to tell. */
    public Optional<MistakeKind> costliest() {
        return kinds().stream()
                .findFirst()
                .filter(kind ->
                        explained() >= FEWEST_GAMES && kind.idea().isPresent() && kind.games() > 1 && !isDropped(kind));
    }

    /** The habits that the latest games no longer show. */
    public List<MistakeKind> dropped() {
        return kinds().stream().filter(this::isDropped).toList();
    }

    private boolean isDropped(MistakeKind kind) {
        return kind.idea().filter(idea -> history(idea).isDropped()).isPresent();
    }

    /** How many games have all the player's mistakes explained. */
    public int explained() {
        return (int) performances.stream()
                .filter(Performance::isExplained)
                .map(Performance::game)
                .distinct()
                .count();
    }

    public MissHistory history(Idea idea) {
        return new MissHistory(
                idea, performances.stream().filter(Performance::isExplained).toList());
    }
}
