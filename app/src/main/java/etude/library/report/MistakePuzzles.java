package etude.library.report;

import etude.game.Game;
import etude.game.Line;
import etude.puzzle.Composer;
import etude.puzzle.Miner;
import etude.puzzle.Oracle;
import etude.puzzle.Puzzle;
import etude.puzzle.Tactics;
import etude.puzzle.Verifier;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Notes;
import etude.task.Monitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Makes puzzles of the positions in which a player went wrong. Only those that verify as sound are kept. */
public final class MistakePuzzles {
    public static final int MOST_PUZZLES = 20;
    private static final int MOST_TRIES = 60;

    private final Monitor monitor;
    private final Oracle oracle;
    private final Composer composer;

    public MistakePuzzles(Function<Game, Tactics> tactics, Monitor monitor) {
        this.monitor = monitor;
        oracle = new Oracle(monitor::isCancelled);
        composer = new Composer(oracle, tactics);
    }

    /** Tries the mistakes in their order, and each position once. */
    public List<Chapter> from(List<Mistake> mistakes) {
        Set<String> seen = new HashSet<>();
        List<Mistake> tries = mistakes.stream()
                .filter(mistake -> seen.add(Puzzle.fingerprint(mistake.position())))
                .limit(MOST_TRIES)
                .toList();
        List<Chapter> puzzles = new ArrayList<>();
        for (int i = 0; i < tries.size() && puzzles.size() < MOST_PUZZLES; i++) {
            monitor.progress(Math.max(i / (double) tries.size(), puzzles.size() / (double) MOST_PUZZLES));
            puzzleOf(tries.get(i)).ifPresent(puzzles::add);
        }
        return puzzles;
    }

    private Optional<Chapter> puzzleOf(Mistake mistake) {
        Line played = mistake.turn().played();
        String source = mistake.game().title() + ", " + mistake.name();
        return Optional.of(composer.compose(source, mistake.position()))
                .filter(puzzle -> puzzle.solution()
                        .map(Line::firstTurn)
                        .filter(key -> !key.end().equals(played.end()))
                        .isPresent())
                .filter(puzzle -> Verifier.verify(puzzle, oracle).isSound())
                .map(puzzle -> withGameTurn(puzzle.chapter(), mistake)
                        .withTags(Map.of(Miner.SOURCE, source))
                        .withDerivedId());
    }

    /** What was played becomes a variation, with the reason why it fails. */
    private static Chapter withGameTurn(Chapter puzzle, Mistake mistake) {
        Notes why = Notes.NONE
                .withGlyphs(
                        List.of(mistake.turn().judgement().orElseThrow().glyph().code()))
                .withComment("Played in the game. " + mistake.explanation().text());
        return puzzle.withRoot(puzzle.root().update(MovePath.of(mistake.turn().moves()), node -> node.withNotes(why)));
    }
}
