package etude.practice.exercises;

import etude.game.Line;
import etude.game.Position;
import etude.idea.Explanation;
import etude.idea.Explanation.Conclusion;
import etude.idea.Idea;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Grade;
import etude.practice.Hint;
import etude.practice.Prompt;
import etude.practice.PuzzleTurnChecker;
import etude.practice.progress.Card;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.PuzzleSource;
import etude.puzzle.TurnChoices;
import etude.puzzle.outline.Outline;
import etude.puzzle.outline.OutlineTree;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec.Goal;
import etude.task.Monitor;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Action;
import org.jspecify.annotations.Nullable;

/** A puzzle. Its turns are checked by what they lead to, and never against the stored moves. */
final class PuzzleExercise extends TurnExercise {
    /** From so many turns on, the outline proves the win but does not show what the key is for. */
    private static final int LONG_WIN = 3;

    private final Puzzle puzzle;
    private final List<Idea> themes;
    private final FirstAnswer answer;
    private final int ratingBefore;

    /** Known once the puzzle is finished, if it has one. */
    private @Nullable Outline outline;

    /** The outline's defences that the user has not had to meet yet. */
    private final List<Outline.Variation> unsolved = new ArrayList<>();

    // The worker's own. One search serves all jobs, so that each builds on the proofs of those before it.
    private @Nullable PuzzleSearch search;
    private Monitor running = Monitor.NONE;

    PuzzleExercise(ExerciseContext context, Puzzle puzzle) {
        this(context, puzzle, Optional.empty());
    }

    /** @param chosenFor is named first among its themes */
    PuzzleExercise(ExerciseContext context, Puzzle puzzle, Optional<Idea> chosenFor) {
        super(context, Line.at(puzzle.start()));
        this.puzzle = puzzle;
        themes = puzzle.themes(context.tactics().apply(puzzle.game())).stream()
                .sorted(Comparator.comparing(theme -> !chosenFor.equals(Optional.of(theme))))
                .toList();
        answer = new FirstAnswer(context.store(), Card.ofPuzzle(puzzle));
        ratingBefore = rating();
        if (puzzle.start().isOver()) {
            moveOn(Stage.ANSWERED, lead(), Feedback.of(Tone.NEUTRAL, "", Messages.get("practice.noSolution")));
        } else {
            workAhead();
        }
    }

    /** While the user thinks, it proves what the first reply needs, and has the explainer find the reasons that the end needs. */
    @Override
    void workAhead() {
        Line lead = lead();
        Line begun = turn();
        meanwhile(monitor -> {
            PuzzleTurnChecker checker = checker(monitor);
            if (lead.isEmpty() && begun.isEmpty()) {
                checker.prepare();
            }
            turnsToExplain(checker, lead, begun).forEach(own -> context.grader().explain(own, monitor));
            return () -> {};
        });
    }

    /** With their actions in the order in which the user has played them, or has begun to. */
    private List<Line> turnsToExplain(PuzzleTurnChecker checker, Line lead, Line begun) {
        boolean best = puzzle.goal() == Goal.BEST;
        if (!best && (puzzle.goal() != Goal.WIN || puzzle.turns() < LONG_WIN)) {
            return List.of();
        }
        Line rest = best ? checker.solution(lead) : puzzle.solutionFrom(lead.end());
        Line solution = Hint.restOf(rest, begun)
                .map(finished -> lead.then(begun.moves()).then(finished.moves()))
                .orElse(lead.then(rest.moves()));
        List<Line> turns = solution.turns();
        Stream<Line> own = IntStream.range(0, turns.size())
                .filter(index -> best ? index % 2 == 0 : index == 0)
                .mapToObj(turns::get);
        return Stream.concat(own, best ? Stream.of(temptingTurn(solution)) : Stream.empty())
                .toList();
    }

    private PuzzleTurnChecker checker(Monitor monitor) {
        running = monitor;
        if (search == null) {
            search = new PuzzleSearch(() -> running.isCancelled());
        }
        return new PuzzleTurnChecker(puzzle, search, context.grader(), monitor);
    }

    @Override
    void check(Line tried) {
        Line lead = lead();
        inBackground(monitor -> {
            PuzzleTurnChecker.Result result = checker(monitor).check(lead, tried);
            switch (result.judged().decision()) {
                case SOLVED -> answer.pass(tried);
                case WRONG -> answer.miss();
                case GO_ON, SLOWER, NOT_IN_TIME -> {}
            }
            return () -> showJudged(result.judged(), result.grade());
        });
    }

    private void showJudged(JudgedTurn judged, @Nullable Grade grade) {
        String words = judged.explanation();
        switch (judged.decision()) {
            case GO_ON ->
                ask(
                        line().then(judged.answer()),
                        Feedback.of(Tone.GOOD, Messages.get("practice.puzzle.rightSoFar"), words));
            case SOLVED -> {
                Feedback said = Feedback.of(Tone.GOOD, Messages.get("practice.puzzle.solved"), words);
                finish(turn().then(judged.answer()), said, true);
            }
            case SLOWER -> showDoubt(judged, Messages.get("practice.puzzle.slower"));
            case NOT_IN_TIME -> showDoubt(judged, Messages.get("practice.puzzle.notInTime"));
            case WRONG -> {
                if (grade == null) {
                    showProvenWrong(judged);
                } else {
                    reject(grade, Feedback.of(Tone.BAD, Messages.get("practice.wrong"), words));
                }
            }
        }
    }

    private void showDoubt(JudgedTurn judged, String headline) {
        show(Stage.REJECTED, turn(), judged.answer(), Feedback.of(Tone.DOUBTFUL, headline, judged.explanation()));
    }

    /** The board plays the explanation's refutation, so that it fits the words; or the judge's, if the grader sees none. */
    private void showProvenWrong(JudgedTurn judged) {
        Line tried = turn();
        String words = judged.answer().isEmpty()
                ? judged.explanation()
                : puzzle.goal() == Goal.WIN
                        ? Messages.get("practice.puzzle.noWin", puzzle.turns())
                        : Messages.get("practice.puzzle.lost");
        Feedback said = Feedback.of(Tone.BAD, Messages.get("practice.wrong"), words);
        show(Stage.REJECTED, tried, List.of(), said);
        if (!judged.answer().isEmpty()) {
            meanwhile(monitor -> {
                Grade grade = context.grader().grade(tried, monitor);
                return grade.isRefuted()
                        ? () -> reject(grade, said)
                        : () -> show(Stage.REJECTED, tried, judged.answer(), said);
            });
        }
    }

    /** @param solved whether the user found it, and so may want to find the other answers too */
    private void finish(Line rest, Feedback said, boolean solved) {
        show(Stage.ANSWERED, rest, List.of(), said);
        if (outline != null) {
            showOutline(outline);
            return;
        }
        Line solution = line();
        meanwhile(monitor -> {
            Optional<Outline> proof =
                    checker(monitor).outline(solution, context.tactics().apply(puzzle.game()));
            if (proof.isEmpty()) {
                return puzzle.goal() == Goal.BEST
                        ? () -> explainRight(solution, () -> explainTry(solution))
                        : () -> explainRight(solution.firstTurn());
            }
            return () -> {
                outline = proof.get();
                if (solved && outline.isWin()) {
                    unsolved.addAll(outline.defences());
                }
                showOutline(outline);
                if (outline.isWin() && outline.request().turns() >= LONG_WIN) {
                    explain(outline.key(), why -> {
                        if (fits(why, solution)) {
                            say(feedback().withReason(why.reasons().get(0)));
                        }
                    });
                }
            };
        });
    }

    /** A best turn has no outline, yet the user wants to know why the turn that they thought of first fails. */
    private void explainTry(Line solution) {
        explain(temptingTurn(solution), why -> {
            if (why.conclusion() == Conclusion.WORSE
                    && !why.reasons().isEmpty()
                    && !why.refutation().isEmpty()) {
                say(feedback().withTry(why));
            }
        });
    }

    private Line temptingTurn(Line solution) {
        return new TurnChoices(puzzle.start(), context.tactics().apply(puzzle.game()))
                .temptationBeside(solution.firstTurn());
    }

    /** A win may end in several ways, and a reason for one would be wrong beside another. */
    private boolean fits(Explanation why, Line solution) {
        return why.conclusion() != Conclusion.WORSE
                && !why.reasons().isEmpty()
                && context.tactics()
                        .apply(puzzle.game())
                        .endAlike(why.played().line().end(), solution.end());
    }

    private void showOutline(Outline proof) {
        Position defended = line().firstTurns(2).end();
        unsolved.removeIf(defence ->
                defence.group().replies().stream().anyMatch(reply -> reply.end().equals(defended)));
        Set<Line> withheld =
                unsolved.stream().map(defence -> defence.group().reply()).collect(Collectors.toSet());
        say(feedback().withOutline(new Feedback.ShownOutline(proof, withheld)));
    }

    /** It counts for nothing: the puzzle has had its first answer. */
    private void askOtherDefence(Outline proof) {
        Outline.Variation defence = unsolved.get(0);
        String reply = Messages.get(
                "judge.answers",
                puzzle.game().sideName(puzzle.hero().opponent()),
                defence.group().reply().display());
        ask(
                proof.upTo(defence),
                Feedback.of(
                        Tone.NEUTRAL,
                        Messages.get("outline.anotherDefence"),
                        Messages.get("judge.turnsLeft", reply, proof.request().turns() - 1)));
    }

    private void hint() {
        Line lead = lead();
        List<Hint> written = Hint.writtenFor(puzzle, stage() == Stage.ASKING ? line() : lead);
        hint(written, (begun, monitor) -> helpWith(lead, monitor).stream().toList());
    }

    private void giveUp() {
        Line lead = lead();
        inBackground(monitor -> helpWith(lead, monitor)
                .<Runnable>map(solution -> () -> finish(
                        solution,
                        Feedback.of(
                                Tone.NEUTRAL,
                                Messages.get("practice.solution"),
                                lead.then(solution.moves()).display()),
                        false))
                .orElse(() -> retry(Messages.get("practice.noSolution"))));
    }

    /** The solution, at the price of a miss. */
    private Optional<Line> helpWith(Line lead, Monitor monitor) {
        Line solution = checker(monitor).solution(lead);
        if (solution.isEmpty()) {
            return Optional.empty();
        }
        answer.miss();
        return Optional.of(solution);
    }

    @Override
    void addActions(Map<Action, Runnable> actions) {
        if (isOpen()) {
            actions.put(Action.HINT, this::hint);
        }
        if (mayGiveUp()) {
            actions.put(Action.GIVE_UP, this::giveUp);
        } else {
            actions.put(Action.OPEN_IN_STUDY, this::openInStudy);
            Outline proof = outline;
            if (proof != null && !unsolved.isEmpty()) {
                actions.put(Action.OTHER_DEFENCE, () -> askOtherDefence(proof));
            }
        }
    }

    /** With the moves that were played, where they left the stored solution, and the outline. */
    private void openInStudy() {
        Chapter stored = puzzle.chapter();
        Node tree = stored.root().withLine(MovePath.of(line().moves()));
        context.exits()
                .openInStudy()
                .accept(stored.withRoot(outline == null ? tree : OutlineTree.writeInto(tree, MovePath.ROOT, outline)));
    }

    private int rating() {
        return context.store().latest().puzzles().rating();
    }

    @Override
    Prompt.Captions captions() {
        // The themes would give the solution away.
        List<Idea> shown = isFinished() ? themes : List.of();

        String rating = rating() == ratingBefore
                ? Messages.get("practice.rating", rating())
                : Messages.get("practice.ratingMoved", rating(), rating() - ratingBefore);
        return new Prompt.Captions(
                List.of(puzzle.chapter().name(), rating), puzzle.goalInWords(), puzzle.text(), shown, facts());
    }

    private String facts() {
        List<String> facts = new ArrayList<>();

        facts.add(
                puzzle.spec().isProvable()
                        ? Messages.get("practice.puzzle.byProof")
                        : Messages.get("practice.puzzle.byEstimate"));
        facts.add(puzzle.difficultyInWords());
        facts.add(PuzzleSource.inWords(puzzle));
        facts.removeIf(String::isEmpty);
        return String.join("\n", facts);
    }
}
