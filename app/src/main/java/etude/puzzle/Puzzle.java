package etude.puzzle;

import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Line;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.idea.Idea;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import etude.study.Study;
import etude.text.Messages;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** A chapter that has a goal. The hero, who must meet it, is the side to move at the start. */
public record Puzzle(Chapter chapter) {
    public Puzzle {
        Objects.requireNonNull(chapter.puzzle(), "the chapter has no goal");
    }

    public static Optional<Puzzle> of(Chapter chapter) {
        return chapter.puzzle() == null ? Optional.empty() : Optional.of(new Puzzle(chapter));
    }

    public static List<Puzzle> allIn(Study study) {
        return study.chapters().stream()
                .flatMap(chapter -> of(chapter).stream())
                .toList();
    }

    /** A study of at least one puzzle, named for its games. */
    public static Study pack(List<Puzzle> puzzles) {
        String games =
                puzzles.stream().map(puzzle -> puzzle.game().name()).distinct().collect(Collectors.joining(" and "));
        return Study.of(
                Messages.get("puzzle.packName", games),
                puzzles.stream().map(Puzzle::chapter).toList());
    }

    /** The same text for positions that differ only by rotation, reflection, colour or counters. */
    public static String fingerprint(Position position) {
        Setup setup = position.setup();
        if (position.sideToMove() == Side.SECOND) {
            setup = setup.withColoursSwapped().withSideToMove(Side.FIRST);
        }
        String rules = position.rules().stream().map(HouseRule::id).sorted().collect(Collectors.joining(" "));
        return (setup.canonical().toPosition(position.rules()).diagramText() + " " + rules).strip();
    }

    public PuzzleSpec spec() {
        return Objects.requireNonNull(chapter.puzzle());
    }

    public Goal goal() {
        return spec().goal();
    }

    /** N of the win or of the loss to be avoided, or how many best turns are asked for. */
    public int turns() {
        return goal() == Goal.BEST ? Math.max(1, spec().turns()) : spec().turns();
    }

    public Game game() {
        return chapter.game();
    }

    public Position start() {
        return chapter.start();
    }

    public Side hero() {
        return start().sideToMove();
    }

    /** The composer's words about the start. */
    public String text() {
        return chapter.root().notes().comment();
    }

    /** The stored main line, if it holds a whole turn. A puzzle needs none: the rules decide. */
    public Optional<Line> solution() {
        Line solution = new Line(start(), chapter.root().mainLine());
        return solution.moves().isEmpty() || !solution.firstTurn().endsTurn()
                ? Optional.empty()
                : Optional.of(solution);
    }

    /** The first turn of the stored solution. */
    public Optional<Line> key() {
        return solution().map(Line::firstTurn);
    }

    public boolean shows(Idea idea) {
        return spec().themes().stream().anyMatch(idea::hasId);
    }

    /** The stored main line from where it reaches a position at the start of a turn; no moves if it does not. */
    public Line solutionFrom(Position position) {
        List<Line> turns = solution().map(Line::turns).orElse(List.of());
        return new Line(
                position,
                turns.stream()
                        .dropWhile(turn -> !turn.start().equals(position))
                        .flatMap(turn -> turn.moves().stream())
                        .toList());
    }

    /** The whole turn that the stored main line makes in a position. */
    public Optional<Line> storedTurnAt(Position position) {
        return Optional.of(solutionFrom(position).firstTurn()).filter(turn -> !turn.isEmpty() && turn.endsTurn());
    }

    /** The stored themes that this version knows. */
    public List<Idea> themes(Tactics tactics) {
        return tactics.ideas().withIds(spec().themes());
    }

    /** For example "Win in 3". */
    public String shortGoal() {
        return switch (goal()) {
            case WIN -> Messages.get("puzzle.winIn", turns());
            case DEFEND -> Messages.get("puzzle.defend");
            case BEST -> Messages.get("puzzle.bestTurns", turns());
        };
    }

    /** For example "White to play and win in 3 turns." */
    public String goalInWords() {
        String side = game().sideName(hero());
        return switch (goal()) {
            case WIN -> Messages.get("puzzle.goalToWin", side, turns());
            case DEFEND -> Messages.get("puzzle.goalToDefend", side, turns());
            case BEST -> Messages.get("puzzle.goalOfBestTurns", side, turns());
        };
    }

    /** Empty if the puzzle has no estimate. */
    public String difficultyInWords() {
        int rating = spec().difficulty();
        return rating == 0
                ? ""
                : Messages.get(
                        "puzzle.estimatedDifficulty",
                        String.valueOf(rating),
                        Difficulty.of(rating).title());
    }

    /** For example "Main line: c3, a1-b3, b2". */
    public String mainLineInWords() {
        return Messages.get("puzzle.mainLine", new Line(start(), chapter.root().mainLine()).display());
    }
}
