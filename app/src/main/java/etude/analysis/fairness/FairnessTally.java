package etude.analysis.fairness;

import etude.analysis.selfplay.MatchScore;
import etude.analysis.selfplay.MatchTags;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.study.Study;
import etude.text.Messages;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games of self-play from one position so far. They measure how a quick solver fares, and prove nothing. Game number N
 * follows from the start, the seed, the nodes and N alone, so a test can go on from any point.
 *
 * @param first the first side's results
 * @param lengths of the games, in both sides' turns together
 * @param firstMoves null until they have been weighed
 */
public record FairnessTally(
        Position start,
        long seed,
        int nodesATurn,
        List<Line> games,
        MatchScore first,
        List<Integer> lengths,
        @Nullable FirstMoves firstMoves) {
    public static final int USUAL_GAMES = 400;
    public static final int USUAL_NODES = 1000;
    public static final long USUAL_SEED = 1;

    public FairnessTally {
        games = List.copyOf(games);
        lengths = List.copyOf(lengths);
    }

    /** A test with no games yet, of a position whose game is not over. */
    public static FairnessTally untested(Position start, long seed, int nodesATurn) {
        return new FairnessTally(start, seed, nodesATurn, List.of(), MatchScore.NONE, List.of(), null);
    }

    public static FairnessTally untested(Position start) {
        return untested(start, USUAL_SEED, USUAL_NODES);
    }

    FairnessTally plus(Line game) {
        return new FairnessTally(
                start,
                seed,
                nodesATurn,
                appended(games, game),
                first.plus(game, Side.FIRST),
                appended(lengths, game.turns().size()),
                firstMoves);
    }

    private static <T> List<T> appended(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    FairnessTally with(FirstMoves weighed) {
        return new FairnessTally(start, seed, nodesATurn, games, first, lengths, weighed);
    }

    public MatchScore of(Side side) {
        return side == Side.FIRST ? first : first.reversed();
    }

    public int played() {
        return games.size();
    }

    /** How many of the games differ from each other. */
    public int distinct() {
        return new HashSet<>(games).size();
    }

    /** How far either side's score is from a half. */
    public double bias() {
        return Math.abs(first.score() - 0.5);
    }

    /** The length that a share of the games stay within: 0.5 gives the median. It is 0 without games. */
    public int length(double share) {
        return lengths.stream()
                .sorted()
                .skip(Math.max(0, (long) Math.ceil(share * played()) - 1))
                .findFirst()
                .orElse(0);
    }

    /** The side whose lead is beyond the margin of error. */
    public Optional<Side> favoured() {
        return Arrays.stream(Side.values())
                .filter(side -> of(side).atLeast() > 0.5)
                .findFirst();
    }

    /** Such as "White 53% ± 5". The two sides' figures add up to 100. */
    public String share(Side side) {
        long firstPercent = Math.round(100 * first.score());
        String name = start.game().sideName(side);
        long percent = side == Side.FIRST ? firstPercent : 100 - firstPercent;
        return games.isEmpty() ? name : Messages.get("fairness.share", name, percent, Math.ceil(100 * first.error()));
    }

    /** Such as "96 turns (most 80 to 121)": the median, and the range of the middle four fifths. */
    public String lengthInWords() {
        return length(0.1) == length(0.9)
                ? Messages.get("fairness.length", length(0.5))
                : Messages.get("fairness.lengthWithRange", length(0.5), length(0.1), length(0.9));
    }

    /** The games as a study, of which there must be one at least. */
    public Study study() {
        String title = Messages.get("fairness.studyTitle");
        return Study.of(
                title,
                IntStream.range(0, played())
                        .mapToObj(index -> new MatchTags(title, "Etude", "Etude").chapter(index + 1, games.get(index)))
                        .toList());
    }
}
