package etude.analysis.review;

import etude.analysis.Turns;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.Analysis;
import etude.search.Limits;
import etude.search.Solver;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MovePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Evaluates a chapter's main line between its turns. */
public final class Reviewer {
    /** How many times as long a second look takes. */
    private static final int SECOND_LOOK = 3;

    private static final int TURNS_A_SECOND_LOOK = 10;
    private static final double FIRST_LOOKS_SHARE = 0.75;

    private final BiFunction<Position, Integer, Analysis> search;
    private final BooleanSupplier cancelled;

    /** Takes about {@code millis} a turn. */
    public Reviewer(Solver solver, long millis, BooleanSupplier cancelled) {
        this(
                (position, effort) ->
                        solver.analyse(position, Limits.NONE.withMillis(effort * millis), cancelled, unused -> {}),
                cancelled);
    }

    /** {@code search} is given a position and a multiple of the usual effort. */
    Reviewer(BiFunction<Position, Integer, Analysis> search, BooleanSupplier cancelled) {
        this.search = search;
        this.cancelled = cancelled;
    }

    /** Whether there is a game to review. A puzzle is none: its tree is its solution, and must gain no lines. */
    public static boolean isGame(Chapter chapter) {
        return chapter.puzzle() == null && !chapter.root().children().isEmpty();
    }

    /**
     * Reviews a chapter that {@linkplain #isGame is a game}.
     *
     * @param progress is told the share that is done
     * @return empty if cancelled
     */
    public Optional<Findings> review(Chapter chapter, DoubleConsumer progress) {
        List<Look> looks = firstLooks(chapter, done -> progress.accept(FIRST_LOOKS_SHARE * done));
        List<Integer> doubted = worstErrors(looks);
        for (int done = 0; done < doubted.size() && !cancelled.getAsBoolean(); done++) {
            Standing standing = looks.get(doubted.get(done)).standing();
            looks.set(doubted.get(done), look(standing.path(), standing.position(), SECOND_LOOK));
            progress.accept(FIRST_LOOKS_SHARE + ((1 - FIRST_LOOKS_SHARE) * (done + 1) / doubted.size()));
        }
        for (int i = 1; i < looks.size() && !cancelled.getAsBoolean(); i++) {
            looks.set(i, keepingProof(looks.get(i - 1), looks.get(i)));
        }
        if (cancelled.getAsBoolean()) {
            return Optional.empty();
        }
        for (int i = looks.size() - 2; i >= 0; i--) {
            looks.set(i, withHindsight(looks.get(i), looks.get(i + 1).standing()));
        }
        return Optional.of(new Findings(
                new Review(looks.stream().map(Look::standing).toList()),
                looks.stream().map(Look::best).toList()));
    }

    /** Works from the last turn to the first, so that the solver's table knows what came of each. */
    private List<Look> firstLooks(Chapter chapter, DoubleConsumer progress) {
        List<Line> turns = Turns.of(chapter.start(), chapter.root().mainLine());
        List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
        turns.forEach(turn -> paths.add(paths.get(paths.size() - 1).then(turn.moves())));
        List<Look> looks = new ArrayList<>();
        for (int i = turns.size(); i >= 0 && !cancelled.getAsBoolean(); i--) {
            looks.add(look(
                    paths.get(i), i == 0 ? chapter.start() : turns.get(i - 1).end(), 1));
            progress.accept(looks.size() / (double) paths.size());
        }
        Collections.reverse(looks);
        return looks;
    }

    /** Where the largest estimated losses begin. Often the better turn only looks better, as a longer search shows. */
    private static List<Integer> worstErrors(List<Look> looks) {
        return IntStream.range(0, looks.size() - 1)
                .filter(i -> looks.get(i).isDoubtfulFaultOf(looks.get(i + 1).standing()))
                .boxed()
                .sorted(Comparator.comparingDouble(i ->
                        -looks.get(i).standing().pointsLostTo(looks.get(i + 1).standing())))
                .limit(1 + (looks.size() / TURNS_A_SECOND_LOOK))
                .toList();
    }

    private Look look(MovePath path, Position position, int effort) {
        Analysis found = search.apply(position, effort);
        return new Look(Standing.of(path, found), found.best().moves());
    }

    /** A proof holds on after the turn that it begins with, and a proven loss after any turn. */
    private Look keepingProof(Look before, Look after) {
        Side mover = before.mover();
        Verdict proof = before.verdict();
        if (!proof.isProven() || after.verdict().isProven()) {
            return after;
        }
        if (before.standing().isWonBy(mover.opponent())) {
            return after.wonBy(mover.opponent(), proof.turns());
        }
        if (!before.foresaw(after.standing())) {
            return look(after.standing().path(), after.standing().position(), SECOND_LOOK);
        }
        return proof.isDecisive()
                ? after.wonBy(mover, proof.turns() - turnsEndedAt(after.standing()))
                : after.with(new Evaluation(
                        0.5, Verdict.DRAW, after.standing().evaluation().depth()));
    }

    /**
     * A turn that is proven to win shows that there was a win. And the solver's own choice is never an error: if it
     * turned out worse than it looked, the earlier estimate was too hopeful.
     */
    private static Look withHindsight(Look before, Standing after) {
        if (before.verdict().isProven()) {
            return before;
        }
        if (after.isWonBy(before.mover())) {
            return before.wonBy(before.mover(), after.evaluation().verdict().turns() + turnsEndedAt(after));
        }
        boolean tooHopeful = before.foresaw(after) && before.standing().pointsLostTo(after) > 0;
        return tooHopeful ? before.with(Standing.estimate(after.evaluation())) : before;
    }

    /** 1, unless the record breaks off in mid-turn. */
    private static int turnsEndedAt(Standing after) {
        return after.position().startsTurn() || after.position().isOver() ? 1 : 0;
    }
}
