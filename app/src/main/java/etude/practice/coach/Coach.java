package etude.practice.coach;

import etude.game.Game;
import etude.idea.Idea;
import etude.library.GameEntry;
import etude.library.GameResult;
import etude.library.Library;
import etude.library.report.Mistake;
import etude.library.report.MistakeKind;
import etude.library.report.PlayerReport;
import etude.library.report.Reporter;
import etude.module.GameModules;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.practice.course.CourseCatalogue;
import etude.practice.course.Lesson;
import etude.practice.course.LessonTask;
import etude.practice.exercises.MistakeCards;
import etude.practice.exercises.PracticePlan;
import etude.practice.progress.Card;
import etude.practice.progress.Playlist;
import etude.practice.progress.Progress;
import etude.practice.progress.ProgressStore;
import etude.puzzle.Puzzle;
import etude.task.Monitor;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out from the user's games and progress what they should practise. For any thread that may wait. */
public record Coach(
        GameModules modules, Library library, ProgressStore store, PuzzleCatalogue puzzles, CourseCatalogue courses) {
    /** At a little under a minute each, about ten minutes' worth. */
    private static final int EXERCISES = 12;

    private static final int MOST_CARDS = 4;
    private static final int MOST_MISTAKES = 3;
    private static final int FEWEST_PUZZLES = 3;

    /**
     * Empty for a newcomer.
     *
     * @param practised the game that the user practised last, if that is known
     */
    public Optional<Today> today(Optional<Game> practised, Monitor monitor) throws IOException {
        Progress progress = store.read();
        List<PlayerReport> reports = myReports(monitor);
        if (progress.isEmpty() && reports.isEmpty()) {
            return Optional.empty();
        }
        Game game = practised
                .or(() -> reports.stream().map(PlayerReport::game).findFirst())
                .orElse(modules.all().get(0).game());
        Optional<PlayerReport> report =
                reports.stream().filter(one -> one.game().equals(game)).findFirst();
        boolean knowsRules = report.stream()
                .flatMap(one -> one.games().stream())
                .anyMatch(entry -> entry.result() != GameResult.NONE);
        List<Lesson> lessons = courses.of(game).toDo(progress).stream()
                .filter(lesson -> !knowsRules || lesson.section() != Lesson.Section.RULES)
                .toList();
        Optional<GameEntry> left = reports.stream()
                .flatMap(one -> one.games().stream())
                .filter(entry -> entry.solverLevel().isPresent())
                .min(GameEntry.LATEST_FIRST)
                .filter(entry -> entry.result() == GameResult.NONE);
        return Optional.of(new Today(game, progress.due(), lessons, left, report));
    }

    /** A library that cannot be read must not keep the user from their cards. They are told of it where they use it. */
    private List<PlayerReport> myReports(Monitor monitor) {
        try {
            return new Reporter(library, modules).myRecent(monitor);
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    public PracticePlan plan(Today today) throws IOException {
        Progress progress = store.read();
        List<Card> due = progress.due().stream().limit(MOST_CARDS).toList();
        List<LessonTask> tasks = lessons(today).stream()
                .flatMap(lesson -> lesson.tasks().stream())
                .filter(task -> !progress.hasPassed(task.id()))
                .toList();
        // What is in the queue comes back by its own schedule.
        Set<String> queued = progress.waiting().stream().map(Card::id).collect(Collectors.toSet());
        List<Mistake> made = today.costliest()
                .map(MistakeKind::mistakes)
                .or(() -> today.report().map(PlayerReport::mistakes))
                .orElse(List.of());
        List<Card> mistakes = MistakeCards.of(made).stream()
                .filter(card -> !queued.contains(card.id()) && !progress.hasPassed(card.id()))
                .limit(MOST_MISTAKES)
                .toList();
        List<PuzzleEntry> onFocus = puzzles.all().stream()
                .filter(entry -> entry.puzzle().game().equals(today.game()) && !queued.contains(entry.id()))
                .filter(entry -> today.focus().map(entry.puzzle()::shows).orElse(true))
                .toList();
        // The usual board is the one that the user plays on, as long as it has new puzzles.
        List<PuzzleEntry> usual = onFocus.stream()
                .filter(entry -> entry.standardBoard()
                        && !progress.puzzles().firstAttempts().containsKey(entry.id()))
                .toList();
        int count = Math.max(FEWEST_PUZZLES, EXERCISES - due.size() - tasks.size() - mistakes.size());
        Playlist fitting = Playlist.byRating(usual.size() >= count ? usual : onFocus);
        List<Puzzle> chosen = Stream.generate(() -> fitting.next(progress.puzzles()))
                .limit(Math.min(count, fitting.size()))
                .sorted(Comparator.comparingInt(PuzzleEntry::difficulty))
                .map(PuzzleEntry::puzzle)
                .toList();
        return new PracticePlan(today.focus(), due, tasks, chosen, mistakes);
    }

    /** The rules' lessons are short, and no puzzle makes sense without them, so they come all at once. */
    private List<Lesson> lessons(Today today) throws IOException {
        Optional<Idea> focus = today.focus();
        if (focus.isPresent()) {
            return courses.of(today.game()).lessonOn(focus.get()).stream().toList();
        }
        List<Lesson> rules = today.lessons().stream()
                .takeWhile(lesson -> lesson.section() == Lesson.Section.RULES)
                .toList();
        return rules.isEmpty() ? today.nextLesson().stream().toList() : rules;
    }
}
