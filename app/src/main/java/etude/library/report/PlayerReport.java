package etude.library.report;

import etude.game.Game;
import etude.game.Side;
import etude.idea.Idea;
import etude.library.GameEntry;
import etude.library.GameTally;
import etude.study.PartialDate;
import etude.text.Messages;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalDouble;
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
    private static final String UNEXPLAINED = Messages.get("library.unexplainedMistakes");

    /** The mistakes that have one kind of reason, the worst first. */
    public record MistakeKind(String title, List<Mistake> mistakes) {
        public int games() {
            return (int) mistakes.stream().map(Mistake::game).distinct().count();
        }
    }

    public GameTally score(Side side) {
        GameTally tally = GameTally.NONE;
        for (GameEntry entry : games) {
            tally = entry.sidesOf(player).contains(side) ? tally.plus(entry.result(), side, 1) : tally;
        }
        return tally;
    }

    /** The games that the rest of the report does not cover yet, the latest first. */
    public List<GameEntry> unreviewed() {
        return games.stream().filter(GameEntry::awaitsReview).toList();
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

    /** The commonest first, and last the mistakes that have no reason. */
    public List<MistakeKind> kinds() {
        return mistakes().stream()
                .collect(Collectors.groupingBy(
                        mistake -> mistake.explanation().idea().map(Idea::name).orElse(UNEXPLAINED),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .map(kind -> new MistakeKind(kind.getKey(), kind.getValue()))
                .sorted(Comparator.comparingInt(kind ->
                        kind.title().equals(UNEXPLAINED) ? 0 : -kind.mistakes().size()))
                .toList();
    }
}
