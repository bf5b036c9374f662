package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import etude.analysis.SolverOptions;
import etude.analysis.opening.TreeExit;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.FinishedReview;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewEffort;
import etude.analysis.review.ReviewedTurn;
import etude.analysis.review.Reviewer;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.game.Line;
import etude.game.Margin;
import etude.game.Side;
import etude.idea.Explanation;
import etude.idea.ReasonJson;
import etude.idea.Recurrence;
import etude.practice.OpeningTrees;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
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

    @Option(names = "--effort", paramLabel = "LEVEL", description = "quick, normal (the default) or deep.")
    private @Nullable String effort;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "For each turn, in place of --effort. The review then differs from run to run.")
    private @Nullable Double seconds;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Turns to search at once. Default: one for each processor.")
    private int threads =
            Math.min(SolverOptions.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--out", paramLabel = "FILE", description = "Write the reviewed study, as .json, .pgn or .sgf.")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print one JSON object a game.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        Reviewer reviewer = reviewer();
        Study study = terminal.read(file);
        List<Integer> chosen = choose(study.chapters());
        OpeningTrees trees = new OpeningTrees(terminal.modules().formats());
        try (AutosavedOutput output = out == null ? null : new AutosavedOutput(out, formatOf(out, study), terminal)) {
            int done = 0;
            for (int index : chosen) {
                Chapter chapter = study.chapters().get(index);
                FinishedReview finished =
                        reviewer.review(chapter, unused -> {}, () -> false).orElseThrow();
                Study reviewed = study.withChapter(index, finished.writeInto(chapter));
                study = reviewed;
                done++;
                if (output != null) {
                    output.update(() -> reviewed, "every chapter, with " + done + " of " + chosen.size() + " reviews");
                }
                Optional<TreeExit> exit = TreeExit.of(chapter, trees.of(chapter.game(), List.of()));
                if (json) {
                    JsonObject object = toJson(index + 1, chapter, finished.review());
                    object.addProperty("leftTree", exit.map(TreeExit::text).orElse(null));
                    terminal.println(object);
                } else {
                    print(index + 1, chapter, finished.review());
                    exit.ifPresent(found -> terminal.println("   " + found.text()));
                }
            }
        }
        return ExitStatus.DONE;
    }

    private Reviewer reviewer() {
        terminal.require(
                threads >= 1 && threads <= SolverOptions.MAX_THREADS,
                "--threads must be from 1 to " + SolverOptions.MAX_THREADS);
        if (seconds != null) {
            terminal.require(effort == null, "give --time or --effort, not both");
            terminal.require(
                    seconds > 0 && seconds <= LONGEST_SECONDS, "--time must be above 0 and at most " + LONGEST_SECONDS);
            return Reviewer.timed(Math.max(1, Math.round(1000 * seconds)), threads, terminal.modules()::assessor);
        }
        Optional<ReviewEffort> chosen = Arrays.stream(ReviewEffort.values())
                .filter(level -> effort == null
                        ? level == ReviewEffort.NORMAL
                        : level.name().equalsIgnoreCase(effort))
                .findFirst();
        terminal.require(chosen.isPresent(), "--effort must be quick, normal or deep");
        return Reviewer.of(chosen.orElseThrow(), threads, terminal.modules()::assessor);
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
        Optional<StudyFormat> format = terminal.modules().formats().ofEnding(target);
        terminal.require(format.isPresent(), target + " must end in .json, .pgn or .sgf");
        terminal.requireWritable(target);
        format.orElseThrow().text(study);
        return format.orElseThrow();
    }

    private void print(int number, Chapter chapter, Review review) {
        terminal.println(number + ". " + chapter.name() + " (" + chapter.game().name() + ")");
        List<String> turningPoints =
                review.turningPoints().stream().map(review::name).toList();
        if (!turningPoints.isEmpty()) {
            terminal.println("   Turning points: " + String.join("; ", turningPoints));
        }
        for (ReviewedTurn error : review.errors()) {
            Explanation why = explanation(error);
            String mark = "   " + review.name(error) + "  "
                    + error.severity().orElseThrow().title() + " (" + error.change() + "). ";
            if (why.conclusion() == Explanation.Conclusion.WORSE) {
                terminal.println(mark + why.rival().turn().display() + " was better.");
                why.sentences().forEach(sentence -> terminal.println("      " + sentence));
            } else {
                terminal.println(mark + Messages.get("explain.notConfirmed"));
            }
        }
        recurring(review).forEach(text -> terminal.println("   Recurs: " + text));
        for (Side side : Side.values()) {
            review.accuracy(side).ifPresent(accuracy -> {
                StringJoiner counts = new StringJoiner(", ").add("accuracy " + Math.round(accuracy) + "%");
                for (ErrorSeverity severity : ErrorSeverity.values()) {
                    counts.add(severity.counted(review.count(side, severity)));
                }
                terminal.println("   " + chapter.game().sideName(side) + ": " + counts);
            });
        }
    }

    private JsonObject toJson(int number, Chapter chapter, Review review) {
        Game game = chapter.game();
        JsonObject accuracy = new JsonObject();
        for (Side side : Side.values()) {
            OptionalDouble value = review.accuracy(side);
            accuracy.addProperty(
                    game.sideLetter(side), value.isPresent() ? Math.round(10 * value.getAsDouble()) / 10.0 : null);
        }
        List<ReviewedTurn> turningPoints = review.turningPoints();
        JsonArray turns = new JsonArray();
        review.turns().forEach(turn -> turns.add(toJson(game, turn, turningPoints.contains(turn))));
        JsonObject object = new JsonObject();
        object.addProperty("chapter", number);
        object.addProperty("name", chapter.name());
        object.addProperty("game", game.id());
        object.add("accuracy", accuracy);
        JsonArray recurring = new JsonArray();
        recurring(review).forEach(recurring::add);
        object.add("turns", turns);
        object.add("recurring", recurring);
        return object;
    }

    private JsonObject toJson(Game game, ReviewedTurn turn, boolean turningPoint) {
        Optional<String> severity = turn.severity().map(found -> found.name().toLowerCase(Locale.ROOT));
        Optional<Explanation> why = turn.severity().map(error -> explanation(turn));
        JsonObject object = new JsonObject();
        object.addProperty("side", game.sideLetter(turn.mover()));
        object.add("moves", Json.array(turn.moves()));
        object.addProperty("before", ValueJson.rounded(turn.chanceBefore()));
        object.addProperty("after", ValueJson.rounded(turn.chanceAfter()));
        object.addProperty(
                "margin", turn.after().margin(turn.mover()).map(Margin::pieces).orElse(null));
        object.addProperty("judgement", severity.orElse(null));
        object.addProperty("turning", turningPoint);
        object.add(
                "better",
                why.map(found -> Json.array(
                                turn.before().best().orElseThrow().line().moves()))
                        .orElse(null));
        object.add(
                "refutation",
                why.map(found -> Json.array(found.refutation().moves())).orElse(null));
        object.add("reasons", why.map(ReasonJson::of).orElse(null));
        return object;
    }

    private List<String> recurring(Review review) {
        return Recurrence.in(review.errors().stream().map(this::explanation).toList()).stream()
                .map(Recurrence::text)
                .toList();
    }

    private Explanation explanation(ReviewedTurn error) {
        Line played = error.played();
        return terminal.modules().explainer(played.start().game()).explain(played, () -> false);
    }
}
