package etude.puzzle.compose;

import etude.analysis.review.ErrorSeverity;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Idea;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.verify.PuzzleVerifier;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.Chapter;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Makes a puzzle of a position: finds its goal, and writes out the solution tree, themes and difficulty. */
public final class PuzzleComposer {
    /** The longest goal that is looked for, or may be asked for. */
    public static final int MOST_TURNS = 20;

    private static final long GOAL_NODES = 5_000_000;
    private static final long TREE_NODES = 100_000_000;
    private static final long TEMPTATION_NODES = 40_000;
    private static final int DEFENCES_SHOWN = 3;
    private static final int CONTINUATION_TURNS = 3;
    private static final long CONTINUATION_NODES = 2_000;

    private final PuzzleSearch search;
    private final Function<Game, Tactics> tactics;

    public PuzzleComposer(PuzzleSearch search, Function<Game, Tactics> tactics) {
        this.search = search;
        this.tactics = tactics;
    }

    /**
     * A win if one is found, or else an only defence, or else the solver's best turn. The result may be unsound: that
     * is for the {@link PuzzleVerifier} to say.
     *
     * @param start of a game that is not over
     */
    public Puzzle compose(String title, Position start) {
        PuzzleCandidate candidate = find(proofs -> PuzzleCandidate.win(start, MOST_TURNS, proofs))
                .or(() -> find(proofs -> PuzzleCandidate.defence(start, MOST_TURNS, proofs)))
                .orElseGet(() -> solversChoice(start));
        return writeOut(title, candidate);
    }

    private <T> Optional<T> find(Function<TurnProver, Optional<T>> question) {
        return TurnProver.ifCheap(() -> question.apply(search.proofs(GOAL_NODES)));
    }

    PuzzleCandidate solversChoice(Position start) {
        return PuzzleCandidate.best(search.estimate(
                start, SearchLimits.NONE.withNodes(PuzzleSearch.BEST_NODES).withLines(2)));
    }

    public Puzzle writeOut(String title, PuzzleCandidate candidate) {
        TurnProver proofs = search.proofs(TREE_NODES);
        Line solution = mainLine(candidate, proofs);
        List<String> themes = themesOf(solution);
        Puzzle puzzle = new Puzzle(Chapter.of(title, candidate.start())
                .withRoot(withGlyph(Node.EMPTY.withLine(MovePath.of(solution.moves())), candidate.key(), Glyph.GOOD))
                .withPuzzle(new PuzzleSpec(
                        candidate.goal(),
                        candidate.turns(),
                        themes,
                        DifficultyEstimator.estimate(
                                candidate, tactics.apply(candidate.start().game()), search),
                        List.of(),
                        Map.of())));
        Node tree = candidate.goal() == Goal.WIN
                ? withOtherDefences(puzzle, candidate, proofs)
                : withTemptation(puzzle, candidate);
        return new Puzzle(puzzle.chapter().withRoot(tree));
    }

    /** A win runs to the game's end; the other goals are met by the key alone. */
    private static Line mainLine(PuzzleCandidate candidate, TurnProver proofs) {
        List<Move> rest = candidate.goal() == Goal.WIN
                ? proofs.line(candidate.key().end(), candidate.start().sideToMove(), candidate.turns() - 1)
                : List.of();
        return candidate.key().then(rest);
    }

    /** A key that does not end the game shows its idea only in the turns that follow, so the solver supplies them. */
    public List<String> themesOf(Line solution) {
        Line shown = withContinuation(solution);
        return tactics.apply(solution.start().game()).ideas().shownBy(shown).stream()
                .map(Idea::id)
                .toList();
    }

    private Line withContinuation(Line key) {
        Line line = key;
        for (int i = 0; i < CONTINUATION_TURNS && !line.end().isOver(); i++) {
            line = line.then(
                    PuzzleSearch.choice(search.estimate(line.end(), SearchLimits.NONE.withNodes(CONTINUATION_NODES)))
                            .moves());
        }
        return line;
    }

    /** Adds the replies to the key that hold out as long as the main line's. */
    private static Node withOtherDefences(Puzzle puzzle, PuzzleCandidate candidate, TurnProver proofs) {
        Node tree = puzzle.chapter().root();
        Position after = candidate.key().end();
        List<Line> main = puzzle.solution().orElseThrow().turns();
        if (main.size() < 3) {
            return tree;
        }
        for (Line defence : proofs.savingTurns(after, candidate.turns() - 2, DEFENCES_SHOWN)) {
            if (!defence.end().equals(main.get(1).end())) {
                tree = tree.withLine(MovePath.of(candidate.key().moves())
                        .then(defence.moves())
                        .then(proofs.line(defence.end(), puzzle.hero(), candidate.turns() - 1)));
            }
        }
        return tree;
    }

    /** Adds the greediest turn with its refutation, if it fails. */
    private Node withTemptation(Puzzle puzzle, PuzzleCandidate candidate) {
        Node tree = puzzle.chapter().root();
        Line greediest =
                new TurnChoices(candidate.start(), tactics.apply(puzzle.game())).temptationBeside(candidate.key());
        return refutation(puzzle, greediest, candidate.key())
                .map(reply ->
                        withGlyph(tree.withLine(MovePath.of(greediest.moves()).then(reply)), greediest, Glyph.MISTAKE))
                .orElse(tree);
    }

    /** The moves that show why a turn fails; empty if it does not. */
    private Optional<List<Move>> refutation(Puzzle puzzle, Line turn, Line key) {
        if (turn.end().equals(key.end())) {
            return Optional.empty();
        }
        PuzzleJudge judge = new PuzzleJudge(puzzle, search);
        Optional<JudgedTurn> proven =
                puzzle.spec().isProvable() ? Optional.of(judge.rule(turn.end(), 0)) : judge.ruleByProof(turn.end());
        if (proven.isPresent()) {
            return proven.filter(ruling -> ruling.decision() == JudgedTurn.Decision.WRONG)
                    .map(JudgedTurn::answer);
        }
        Analysis after = search.estimate(turn.end(), SearchLimits.NONE.withNodes(TEMPTATION_NODES));
        double loss = search.chance(key.end(), puzzle.hero(), TEMPTATION_NODES) - after.winChance(puzzle.hero());
        return ErrorSeverity.ofLoss(100 * loss)
                .map(error -> PuzzleSearch.choice(after).moves());
    }

    private static Node withGlyph(Node tree, Line first, Glyph glyph) {
        return tree.update(
                MovePath.of(first.moves()), node -> node.withNotes(node.notes().withGlyphs(List.of(glyph.code()))));
    }
}
