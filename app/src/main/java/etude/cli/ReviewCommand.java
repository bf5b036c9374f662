package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import etude.analysis.SolverOptions;
import etude.analysis.review.Effort;
import etude.analysis.review.Findings;
import etude.analysis.review.Judgement;
import etude.analysis.review.Remark;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.analysis.review.Reviewer;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.game.Side;
import etude.search.Solver;
import etude.study.Chapter;
import etude.study.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "review", description = "Find the inaccuracies, mistakes and blunders of recorded games.")
final class ReviewCommand implements Callable<Integer> {
    private static final int LONGEST_SECONDS = 3600;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "Any file that the window opens.")
    private Path file = Path.of("");

    @Option(names = "--chapter", paramLabel = "N", description = "Review this chapter alone, counted from 1.")
    private @Nullable Integer only;

    @Option(names = "--time", paramLabel = "SECONDS", description = "For each turn (default: ${DEFAULT-VALUE}).")
    private double seconds = Effort.NORMAL.millis() / 1000.0;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to search with (default: 1).")
    private int threads = 1;

    @Option(names = "--out", paramLabel = "FILE", description = "Write the reviewed study, as .json, .pgn or .sgf.")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print one JSON object a game.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        terminal.require(
                seconds > 0 && seconds <= LONGEST_SECONDS, "--time must be above 0 and at most " + LONGEST_SECONDS);
        terminal.require(
                threads >= 1 && threads <= SolverOptions.MAX_THREADS,
                "--threads must be from 1 to " + SolverOptions.MAX_THREADS);
        Study study = terminal.read(file);
        List<Integer> chosen = choose(study.chapters());
        StudyFormat format = out == null ? null : formatOf(out, study);
        Solver solver = SolverOptions.DEFAULT.withThreads(threads).newSolver();
        Reviewer reviewer = new Reviewer(solver, Math.max(1, Math.round(1000 * seconds)), () -> false);
        for (int index : chosen) {
            Chapter chapter = study.chapters().get(index);
            Findings findings = reviewer.review(chapter, unused -> {}).orElseThrow();
            if (json) {
                terminal.println(toJson(index + 1, chapter, findings));
            } else {
                print(index + 1, chapter, findings);
            }
            study = study.withChapter(index, findings.writeInto(chapter));
        }
        if (format != null && out != null) {
            format.save(study, out);
        }
        return ExitStatus.DONE;
    }

    private List<Integer> choose(List<Chapter> chapters) throws IOException {
        terminal.require(
                only == null || (only >= 1 && only <= chapters.size()),
                "--chapter must be from 1 to " + chapters.size());
        List<Integer> chosen = IntStream.range(0, chapters.size())
                .filter(index -> (only == null || only == index + 1) && Reviewer.isGame(chapters.get(index)))
                .boxed()
                .toList();
        if (chosen.isEmpty()) {
            throw new IOException(file + ": nothing to review; a chapter must have moves, and be no puzzle");
        }
        return chosen;
    }

    /** Refuses now what would otherwise fail only after all the analysis. */
    private StudyFormat formatOf(Path target, Study study) throws IOException {
        Optional<StudyFormat> format = StudyFormat.ofEnding(target);
        terminal.require(format.isPresent(), target + " must end in .json, .pgn or .sgf");
        Path folder = target.toAbsolutePath().getParent();
        terminal.require(folder != null && Files.isDirectory(folder), "there is no folder " + folder);
        terminal.require(
                !Files.exists(target) || !Files.isSameFile(file, target),
                "--out names the file that is read; give it another name");
        format.orElseThrow().text(study);
        return format.orElseThrow();
    }

    private void print(int number, Chapter chapter, Findings findings) {
        Review review = findings.review();
        terminal.println(number + ". " + chapter.name() + " (" + chapter.game().name() + ")");
        for (ReviewedTurn turn : review.errors()) {
            terminal.println("   " + review.name(turn) + "  " + Remark.sentence(turn, findings.betterTurn(turn)));
        }
        for (Side side : Side.values()) {
            review.accuracy(side).ifPresent(accuracy -> {
                StringJoiner counts = new StringJoiner(", ").add("accuracy " + Math.round(accuracy) + "%");
                for (Judgement judgement : Judgement.values()) {
                    counts.add(judgement.counted(review.count(side, judgement)));
                }
                terminal.println("   " + chapter.game().sideName(side) + ": " + counts);
            });
        }
    }

    private static JsonObject toJson(int number, Chapter chapter, Findings findings) {
        Game game = chapter.game();
        JsonObject accuracy = new JsonObject();
        for (Side side : Side.values()) {
            OptionalDouble value = findings.review().accuracy(side);
            accuracy.addProperty(game.sideLetter(side), value.isPresent() ? rounded(value.getAsDouble(), 10) : null);
        }
        JsonArray turns = new JsonArray();
        findings.review().turns().forEach(turn -> turns.add(toJson(game, turn, findings)));
        JsonObject object = new JsonObject();
        object.addProperty("chapter", number);
        object.addProperty("name", chapter.name());
        object.addProperty("game", game.id());
        object.add("accuracy", accuracy);
        object.add("turns", turns);
        return object;
    }

    private static JsonObject toJson(Game game, ReviewedTurn turn, Findings findings) {
        Optional<String> judgement = turn.judgement().map(found -> found.name().toLowerCase(Locale.ROOT));
        JsonObject object = new JsonObject();
        object.addProperty("side", game.sideLetter(turn.mover()));
        object.add("moves", Json.array(turn.moves()));
        object.addProperty("before", rounded(turn.before().chance(turn.mover()), 1000));
        object.addProperty("after", rounded(turn.after().chance(turn.mover()), 1000));
        object.addProperty("judgement", judgement.orElse(null));
        object.add("better", judgement.isPresent() ? Json.array(findings.bestLine(turn)) : null);
        return object;
    }

    private static Double rounded(double value, double steps) {
        return Math.round(value * steps) / steps;
    }
}
