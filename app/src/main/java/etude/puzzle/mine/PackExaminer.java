package etude.puzzle.mine;

import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Line;
import etude.game.Move;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.idea.Explanation.Conclusion;
import etude.idea.Idea;
import etude.idea.Sentence;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnChoices;
import etude.puzzle.compose.PuzzleCandidate;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.verify.PuzzleVerifier;
import etude.study.PuzzleSpec.Goal;
import etude.text.Version;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Answers a {@link PackSelector} by searching. */
final class PackExaminer implements PackSelector.Examiner {
    /** Above this hardly a simulated player finds the key, and a best turn is a matter of search and not of an idea. */
    private static final int HARDEST_BEST_TURN = 2500;

    private final PuzzleSearch search;
    private final Function<Game, Tactics> tactics;
    private final Function<Game, Explainer> explainers;
    private final PackSelector.Answers answers;
    private final PuzzleComposer composer;

    PackExaminer(
            PuzzleSearch search,
            Function<Game, Tactics> tactics,
            Function<Game, Explainer> explainers,
            PackSelector.Answers answers) {
        this.answers = answers;
        this.search = search;
        this.tactics = tactics;
        this.explainers = explainers;
        composer = new PuzzleComposer(search, tactics);
    }

    @Override
    public List<String> ideasOf(Game game) {
        return tactics.apply(game).puzzleIdeas().stream().map(Idea::id).toList();
    }

    @Override
    public PackEntry entry(Puzzle puzzle) {
        Tactics own = tactics.apply(puzzle.game());
        Optional<Line> key = puzzle.key();
        return new PackEntry(
                puzzle,
                puzzle.solution().map(composer::themesOf).orElse(puzzle.spec().themes()),
                Optional.empty(),
                own.isMiddlegame(puzzle.start()),
                key.isEmpty() || isPlain(puzzle, key.get(), own),
                key.map(turn -> TurnChoices.chanceByRuleOfThumb(turn, own)).orElse(0.0));
    }

    private boolean isPlain(Puzzle puzzle, Line key, Tactics own) {
        return PuzzleInterest.looksPlain(new PuzzleCandidate(puzzle.start(), puzzle.goal(), puzzle.turns(), key), own)
                || switch (puzzle.goal()) {
                    case WIN -> PuzzleInterest.isWonAnyway(puzzle.start(), search);
                    case DEFEND -> false;
                    case BEST -> puzzle.spec().difficulty() > HARDEST_BEST_TURN;
                };
    }

    @Override
    public boolean hasTemptingKey(Puzzle puzzle) {
        return puzzle.key()
                .filter(new TurnChoices(puzzle.start(), tactics.apply(puzzle.game()))::isGreedy)
                .isPresent();
    }

    @Override
    public boolean isFlawed(Puzzle puzzle) {
        return Boolean.parseBoolean(answers.get(
                "flawed " + Version.TITLE + " " + textOf(puzzle),
                () -> String.valueOf(PuzzleVerifier.verify(puzzle, search).isFlawed())));
    }

    @Override
    public Optional<String> ideaNamed(Puzzle puzzle) {
        Explainer explainer = explainers.apply(puzzle.game());
        String idea = answers.get(
                "idea " + explainer.edition() + " " + textOf(puzzle),
                () -> explain(puzzle, explainer).orElse(""));
        return Optional.of(idea).filter(id -> !id.isEmpty());
    }

    /** All that an answer depends on. */
    private static String textOf(Puzzle puzzle) {
        List<String> rules =
                puzzle.start().rules().stream().map(HouseRule::id).sorted().toList();
        List<String> moves =
                puzzle.chapter().root().mainLine().stream().map(Move::text).toList();
        return puzzle.goal() + " " + puzzle.turns() + " " + puzzle.start().text() + " " + rules + " " + moves;
    }

    /**
     * A win may be explained beside a slower one. The reasons why a key is worse than another turn are not its own, and a slight
     * one or a forecast is not enough. Where the explanation's win ends otherwise than the solution, the solution's own idea stands.
     */
    private Optional<String> explain(Puzzle puzzle, Explainer explainer) {
        Tactics own = tactics.apply(puzzle.game());
        return puzzle.solution().flatMap(solution -> {
            Explanation why = explainer.explain(solution.firstTurn(), () -> false);
            boolean isWin = puzzle.goal() == Goal.WIN;
            if (isWin
                    && solution.end().isOver()
                    && !own.endAlike(why.played().line().end(), solution.end())) {
                return composer.themesOf(solution).stream().findFirst();
            }
            return why.reasons().stream()
                    .filter(reason -> reason.caveat().equals(Sentence.NONE)
                            && reason.evidence().forecast().isEmpty())
                    .filter(reason ->
                            why.conclusion() == Conclusion.BEST || (why.conclusion() == Conclusion.EQUAL && isWin))
                    .map(reason -> reason.idea().id())
                    .findFirst();
        });
    }
}
