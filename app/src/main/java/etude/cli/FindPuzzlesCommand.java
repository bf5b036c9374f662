package etude.cli;

import etude.format.StudyFormat;
import etude.game.Game;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.PuzzleSource;
import etude.puzzle.Tactics;
import etude.puzzle.mine.PackQuotas;
import etude.puzzle.mine.PuzzleKind;
import etude.puzzle.mine.PuzzleMiner;
import etude.puzzle.mine.WeakPlayerGames;
import etude.study.Chapter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "find",
        description = "Mine puzzles from records or from self-play. Ctrl+C stops it, and keeps those found so far.")
final class FindPuzzlesCommand implements Callable<Integer> {
    private static final int GAMES_PER_PROGRESS_LINE = 50;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "Any files that the window opens.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "STUDY", description = "The .json study to write.")
    private Path target = Path.of("");

    @Option(names = "--self-play", paramLabel = "GAME", description = "Mine new games of this kind.")
    private @Nullable String selfPlay;

    @Option(names = "--games", paramLabel = "N", description = "The most games of self-play (default: 100).")
    private int selfPlayGames = 100;

    @Option(names = "--seed", paramLabel = "SEED", description = "For self-play (default: 1).")
    private long seed = 1;

    @Option(names = "--count", paramLabel = "N", description = "Fill a pack of N with a mix of goals, and stop.")
    private int count = Integer.MAX_VALUE;

    @Option(
            names = "--want",
            split = ",",
            paramLabel = "KIND=N",
            description = "Find just so many of these kinds, and stop: long-win (in 3 or more), best-turn, defence,"
                    + " win-in-2, win-in-1.")
    private Map<String, Integer> wanted = new LinkedHashMap<>();

    @Option(names = "--middlegame", description = "Search only the middle of each game.")
    private boolean middlegameOnly;

    @Option(names = "--endings", description = "In self-play, search only the end of each game, played many times.")
    private boolean endingsOnly;

    @Override
    public Integer call() throws IOException {
        checkArguments();
        PuzzleSearch search = new PuzzleSearch(() -> false);
        Iterator<Chapter> games = selfPlay == null ? recordedGames() : newGames(selfPlay, search);
        PuzzleMiner miner = new PuzzleMiner(search, this::tacticsOf, quotas());
        int searched = 0;
        while (!miner.isFull() && games.hasNext()) {
            int known = miner.puzzles().size();
            miner.mine(
                    games.next(),
                    position -> !middlegameOnly || tacticsOf(position.game()).isMiddlegame(position),
                    share -> {});
            List<Puzzle> puzzles = miner.puzzles();
            if (puzzles.size() > known) {
                // Saved as they come, so that stopping the command in any way loses nothing.
                save(puzzles);
                puzzles.subList(known, puzzles.size()).forEach(this::announce);
            }
            if (++searched % GAMES_PER_PROGRESS_LINE == 0) {
                terminal.warn("games searched: " + searched);
            }
        }
        int found = miner.puzzles().size();
        terminal.println("Games " + searched + ", puzzles " + found
                + (found == 0 ? "; nothing was written" : ", written to " + target));
        return ExitStatus.DONE;
    }

    private void checkArguments() throws IOException {
        terminal.require(files.isEmpty() == (selfPlay != null), "give either files or --self-play");
        terminal.require(!endingsOnly || selfPlay != null, "--endings needs --self-play");
        terminal.require(!(endingsOnly && middlegameOnly), "give either --endings or --middlegame");
        terminal.require(selfPlayGames > 0 && count > 0, "--games and --count must be at least 1");
        terminal.require(StudyFormat.JSON.fits(target), target + " must end in .json");
        terminal.requireWritable(target);
    }

    private PackQuotas quotas() {
        Map<PuzzleKind, Integer> quotas = new EnumMap<>(PuzzleKind.class);
        wanted.forEach((id, many) -> {
            Optional<PuzzleKind> kind = PuzzleKind.withId(id);
            terminal.require(
                    kind.isPresent(),
                    "--want: " + id + " is none of "
                            + Stream.of(PuzzleKind.values()).map(PuzzleKind::id).collect(Collectors.joining(", ")));
            terminal.require(many > 0, "--want: the number for " + id + " must be at least 1");
            quotas.put(kind.orElseThrow(), many);
        });
        return quotas.isEmpty() ? PackQuotas.mixOf(count) : new PackQuotas(quotas, count);
    }

    private Iterator<Chapter> recordedGames() throws IOException {
        List<Chapter> chapters = new ArrayList<>();
        for (Path file : files) {
            chapters.addAll(terminal.read(file).chapters());
        }
        return chapters.iterator();
    }

    private Iterator<Chapter> newGames(String id, PuzzleSearch search) {
        WeakPlayerGames games = new WeakPlayerGames(terminal.module(id).tactics(), seed, search);
        return Stream.generate(() -> endingsOnly ? games.nextEnding() : games.next())
                .limit(selfPlayGames)
                .iterator();
    }

    private Tactics tacticsOf(Game game) {
        return terminal.modules().get(game).tactics();
    }

    private void save(List<Puzzle> puzzles) throws IOException {
        StudyFormat.JSON.save(Puzzle.pack(puzzles), target);
    }

    private void announce(Puzzle puzzle) {
        Chapter chapter = puzzle.chapter();
        terminal.println(chapter.name() + " (" + puzzle.shortGoal() + "): "
                + chapter.tags().get(PuzzleSource.TAG));
    }
}
