package etude.puzzle.verify;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the pieces that a sound puzzle can do without, one at a time: it stays sound, with the same main line. */
public final class SparePieces {
    /** For each piece. One whose removal takes more to prove harmless is not listed. */
    private static final long PROOF_NODES = 1_000_000;

    private SparePieces() {}

    /** The report with a finding that lists them, if the puzzle passed and has a stored solution. */
    public static SoundnessReport addTo(SoundnessReport report, PuzzleSearch search) {
        Puzzle puzzle = report.puzzle();
        Optional<Line> solution = puzzle.solution();
        if (report.isFlawed() || solution.isEmpty()) {
            return report;
        }
        List<Cell> spare = puzzle.start().setup().pieces().entrySet().stream()
                .filter(entry -> entry.getValue().side() != null)
                .map(entry -> entry.getKey())
                .sorted()
                .filter(cell -> isSpare(cell, puzzle, solution.get(), search))
                .toList();
        String text = spare.isEmpty()
                ? Messages.get("compose.noSparePieces")
                : Messages.get(
                        "compose.sparePieces",
                        spare.stream().map(puzzle.game()::display).collect(Collectors.joining(", ")));
        List<SoundnessFinding> findings = new ArrayList<>(report.findings());
        findings.add(new SoundnessFinding(SoundnessFinding.Topic.SPARE_PIECES, text, List.of(), spare));
        return new SoundnessReport(puzzle, findings);
    }

    private static boolean isSpare(Cell cell, Puzzle puzzle, Line solution, PuzzleSearch search) {
        List<Move> line = puzzle.goal() == Goal.WIN
                ? solution.moves()
                : solution.firstTurn().moves();
        Position start;
        try {
            start = puzzle.start()
                    .setup()
                    .with(cell, null)
                    .toPosition(puzzle.start().rules());
            if (new Line(start, line).endsInWin() != new Line(puzzle.start(), line).endsInWin()) {
                return false;
            }
        } catch (NotationException impossibleWithoutIt) {
            return false;
        }
        Puzzle lighter = new Puzzle(puzzle.chapter().withStart(start, Node.EMPTY.withLine(MovePath.of(line))));
        return !PuzzleVerifier.verify(lighter, search, PROOF_NODES).isFlawed();
    }
}
