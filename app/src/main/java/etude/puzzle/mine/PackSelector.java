package etude.puzzle.mine;

import etude.game.Game;
import etude.idea.Explainer;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.mine.PackBalance.Fit;
import etude.study.Chapter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses a pack from an earlier one and from mined puzzles, within the limits of {@link PackBalance} as far as they allow. */
public final class PackSelector {
    /**
     * What is asked for.
     *
     * @param prune whether an earlier puzzle must earn its place too, where otherwise all stay
     * @param verified whether the mined puzzles are known to be without flaw
     */
    public record Options(int size, boolean prune, boolean verified) {}

    /**
     * What was chosen.
     *
     * @param puzzles first the earlier ones that are kept, under their own names, and then the others, numbered on
     * @param flawed how many were passed over as unsound or doubted
     * @param unexplained how many were passed over for want of a reason
     * @param missedLimits a sentence for each
     */
    public record Pack(List<Puzzle> puzzles, int kept, int flawed, int unexplained, List<String> missedLimits) {}

    /** Stands before the searches that take seconds, and may know their answers from another run. */
    public interface Answers {
        /** Neither a question nor an answer has a tab or a line break. */
        String get(String question, Supplier<String> search);
    }

    /** What the choice needs to know. The last two take seconds, and are asked only of a puzzle that is about to be chosen. */
    interface Examiner {
        List<String> ideasOf(Game game);

        PackEntry entry(Puzzle puzzle);

        boolean hasTemptingKey(Puzzle puzzle);

        boolean isFlawed(Puzzle puzzle);

        Optional<String> ideaNamed(Puzzle puzzle);
    }

    /** @param place in the earlier pack, or {@link #NEW} */
    private record Candidate(PackEntry entry, int place, boolean tempting) {
        static final int NEW = -1;

        boolean isNew() {
            return place == NEW;
        }

        Candidate naming(Optional<String> idea) {
            return new Candidate(entry.naming(idea), place, tempting);
        }
    }

    private final Examiner examiner;
    private final Options options;
    private final PackBalance balance;
    private final List<Candidate> pool = new ArrayList<>();
    private final Map<Integer, Puzzle> kept = new TreeMap<>();
    private final List<Puzzle> added = new ArrayList<>();
    private int lastNumber;
    private int flawed;
    private int unexplained;

    private PackSelector(Examiner examiner, Options options, List<String> ideas) {
        this.examiner = examiner;
        this.options = options;
        balance = new PackBalance(options.size(), ideas);
    }

    /** Reports the pack's size as it grows. */
    public static Pack pack(
            List<Puzzle> earlier,
            List<Puzzle> found,
            Options options,
            Function<Game, Tactics> tactics,
            Function<Game, Explainer> explainers,
            Answers answers,
            IntConsumer progress) {
        Examiner examiner = new PackExaminer(new PuzzleSearch(() -> false), tactics, explainers, answers);
        return pack(earlier, found, options, examiner, progress);
    }

    static Pack pack(
            List<Puzzle> earlier, List<Puzzle> found, Options options, Examiner examiner, IntConsumer progress) {
        List<String> ideas = Stream.concat(earlier.stream(), found.stream())
                .map(Puzzle::game)
                .distinct()
                .flatMap(game -> examiner.ideasOf(game).stream())
                .toList();
        return new PackSelector(examiner, options, ideas).choose(earlier, found, progress);
    }

    private Pack choose(List<Puzzle> earlier, List<Puzzle> found, IntConsumer progress) {
        Set<String> seen = new HashSet<>();
        for (int place = 0; place < earlier.size(); place++) {
            Puzzle puzzle = earlier.get(place);
            seen.add(Puzzle.fingerprint(puzzle.start()));
            // The number of one that goes is not used again.
            lastNumber = Math.max(lastNumber, numberOf(puzzle));
            PackEntry entry = examiner.entry(puzzle);
            Candidate candidate = new Candidate(entry, place, examiner.hasTemptingKey(puzzle));
            if (options.prune()) {
                pool.add(candidate);
            } else {
                add(candidate.naming(examiner.ideaNamed(puzzle)), progress);
            }
        }
        found.stream()
                .filter(puzzle -> seen.add(Puzzle.fingerprint(puzzle.start())) && !examiner.hasTemptingKey(puzzle))
                .forEach(puzzle -> pool.add(new Candidate(examiner.entry(puzzle), Candidate.NEW, false)));
        while (!balance.isFull() && !pool.isEmpty()) {
            Candidate next = takeMostWanted();
            if (next.entry.named().isPresent()) {
                add(next, progress);
            } else {
                examined(next).ifPresent(examined -> addUnlessNowSurplus(examined, progress));
            }
        }
        List<Puzzle> puzzles = Stream.concat(kept.values().stream(), added.stream())
                .map(puzzle -> new Puzzle(
                        withThemes(puzzle, balance.thinned(puzzle.spec().themes()))))
                .toList();
        return new Pack(puzzles, kept.size(), flawed, unexplained, balance.missedLimits());
    }

    private static int numberOf(Puzzle puzzle) {
        String name = puzzle.chapter().name();
        String last = name.substring(name.lastIndexOf(' ') + 1);
        return last.matches("[0-9]{1,8}") ? Integer.parseInt(last) : 0;
    }

    private Candidate takeMostWanted() {
        Comparator<Rank> order = Comparator.comparing(Rank::fit)
                .thenComparing(Rank::notAGoodOldOne)
                .thenComparing(Rank::notLacking)
                .thenComparing(Rank::plain)
                .thenComparing(Rank::plainAndLong)
                .thenComparing(Rank::tempting)
                .thenComparing(Rank::notAWantedMiddlegame)
                .thenComparingInt(Rank::commonness);
        int best = 0;
        Rank bestRank = rank(pool.get(0));
        for (int i = 1; i < pool.size(); i++) {
            Rank rank = rank(pool.get(i));
            if (order.compare(rank, bestRank) < 0) {
                best = i;
                bestRank = rank;
            }
        }
        return pool.remove(best);
    }

    /** What speaks against a candidate, the weightiest first. */
    private record Rank(
            Fit fit,
            boolean notAGoodOldOne,
            boolean notLacking,
            boolean plain,
            boolean plainAndLong,
            boolean tempting,
            boolean notAWantedMiddlegame,
            int commonness) {}

    private Rank rank(Candidate candidate) {
        PackEntry entry = candidate.entry;
        boolean lacking = balance.isLacking(entry);
        return new Rank(
                balance.fit(entry),
                candidate.isNew() || entry.plain() || (!lacking && balance.hasNoPlaceToSpare()),
                !lacking,
                entry.plain(),
                entry.plain() && entry.isLong() && !lacking,
                candidate.tempting,
                balance.wantsAMiddlegame() && !entry.middlegame(),
                balance.commonness(entry));
    }

    /** With the idea that its explanation names; empty if it will not do. */
    private Optional<Candidate> examined(Candidate candidate) {
        Puzzle puzzle = candidate.entry.puzzle();
        if (!(candidate.isNew() && options.verified()) && examiner.isFlawed(puzzle)) {
            flawed++;
            return Optional.empty();
        }
        Optional<String> idea = examiner.ideaNamed(puzzle);
        unexplained += idea.isEmpty() ? 1 : 0;
        return idea.map(unused -> candidate.naming(idea));
    }

    /** Its idea may be one of which the pack has enough. Then it waits until nothing better is left. */
    private void addUnlessNowSurplus(Candidate candidate, IntConsumer progress) {
        if (balance.fit(candidate.entry) != balance.fit(candidate.entry.naming(Optional.empty()))) {
            pool.add(candidate);
        } else {
            add(candidate, progress);
        }
    }

    private static Chapter withThemes(Puzzle puzzle, List<String> themes) {
        return puzzle.chapter().withPuzzle(puzzle.spec().withThemes(themes));
    }

    private void add(Candidate candidate, IntConsumer progress) {
        Puzzle puzzle = candidate.entry.puzzle();
        Chapter themed = withThemes(puzzle, balance.add(candidate.entry));
        if (candidate.isNew()) {
            added.add(new Puzzle(
                    themed.withName(puzzle.game().name() + " " + ++lastNumber).withDerivedId()));
        } else {
            kept.put(candidate.place, new Puzzle(themed));
        }
        progress.accept(kept.size() + added.size());
    }
}
