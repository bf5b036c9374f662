package etude.puzzle.compose;

import etude.analysis.review.ErrorSeverity;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Idea;
import etude.puzzle.BestTurns;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.ReplyGroup;
import etude.puzzle.Tactics;
import etude.puzzle.TurnChoices;
import etude.puzzle.TurnProver;
import etude.puzzle.WinningLines;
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
                .orElseGet(() -> bestTurns(start));
        return writeOut(title, candidate);
    }

    private <T> Optional<T> find(Function<TurnProver, Optional<T>> question) {
        return TurnProver.ifCheap(() -> question.apply(search.proofs(GOAL_NODES)));
    }

    private PuzzleCandidate bestTurns(Position start) {
        Analysis analysis = search.bestTwo(start);
        PuzzleCandidate first = PuzzleCandidate.best(analysis);
        return PuzzleSearch.margin(analysis) < PuzzleSearch.BEST_MARGIN ? first : first.lengthened(search);
    }

    public Puzzle writeOut(String title, PuzzleCandidate candidate) {
        WinningLines wins = new WinningLines(search, search.proofs(TREE_NODES));
        Line solution = switch (candidate.goal()) {
            case WIN -> wins.complete(candidate.key(), candidate.turns());
            case DEFEND -> candidate.key();
            case BEST -> BestTurns.complete(candidate.key(), Math.max(1, candidate.turns()), search);
        };
        Puzzle puzzle = new Puzzle(Chapter.of(title, candidate.start())
                .withRoot(withGlyph(Node.EMPTY.withLine(MovePath.of(solution.moves())), candidate.key(), Glyph.GOOD))
                .withPuzzle(new PuzzleSpec(
                        candidate.goal(), candidate.turns(), themesOf(solution), 0, List.of(), Map.of())));
        Node tree = candidate.goal() == Goal.WIN
                ? withOtherDefences(puzzle, candidate, wins)
                : withTemptation(puzzle, candidate);
        return rated(new Puzzle(puzzle.chapter().withRoot(tree)));
    }

    /** With its difficulty estimated anew, if it has a solution. */
    public Puzzle rated(Puzzle puzzle) {
        PlayerLadder ladder = new PlayerLadder(tactics.apply(puzzle.game()), search);
        return puzzle.solution().isEmpty()
                ? puzzle
                : new Puzzle(puzzle.chapter().withPuzzle(puzzle.spec().withDifficulty(ladder.rate(puzzle))));
    }

    /** A key that does not end the game shows its idea only in the turns that follow, so the solver supplies them. */
    public List<String> themesOf(Line solution) {
        Line shown = search.continued(solution);
        return tactics.apply(solution.start().game()).ideas().shownBy(shown).stream()
                .map(Idea::id)
                .toList();
    }

    /** Adds the replies to the key that stop its threats, and hold out as long as the main line's. */
    private static Node withOtherDefences(Puzzle puzzle, PuzzleCandidate candidate, WinningLines wins) {
        Node tree = puzzle.chapter().root();
        Line key = candidate.key();
        Position main = puzzle.solution().orElseThrow().firstTurns(2).end();
        List<ReplyGroup> others = wins.toughestDefences(key.end(), candidate.turns() - 1).stream()
                .filter(defence -> defence.replies().stream()
                        .noneMatch(reply -> reply.end().equals(main)))
                .limit(DEFENCES_SHOWN)
                .toList();
        for (ReplyGroup defence : others) {
            Line answered =
                    key.then(defence.reply().moves()).then(defence.answer().moves());
            tree = tree.withLine(
                    MovePath.of(wins.complete(answered, candidate.turns()).moves()));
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
