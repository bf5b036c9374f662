package etude.practice.course;

import etude.format.StudyReader;
import etude.game.Game;
import etude.idea.Idea;
import etude.idea.IdeaCatalogue;
import etude.practice.BundledStudies;
import etude.practice.Lessons;
import etude.practice.progress.Progress;
import etude.study.Chapter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One game's bundled lessons: the rules, one for each idea, and the plans. */
public record Course(Game game, List<Lesson> lessons) {
    /** Chapters of the rules or the plans that have the same value here are the tasks of one lesson, of that title. */
    private static final String LESSON_TAG = "Lesson";

    private static final String RULES = "-rules";
    private static final String PLANS = "-plans";

    public static boolean exists(Game game) {
        return Stream.of(RULES, Lessons.FILE_ENDING, PLANS).anyMatch(part -> BundledStudies.has(game.id() + part));
    }

    static Course read(Game game, IdeaCatalogue ideas, StudyReader reader) throws IOException {
        List<Lesson> lessons =
                new ArrayList<>(grouped(Lesson.Section.RULES, BundledStudies.chapters(game.id() + RULES, reader)));
        Lessons onIdeas = Lessons.of(game, reader);
        List<String> themes = onIdeas.chapters().stream()
                .map(chapter -> chapter.tags().getOrDefault(Lessons.THEME, ""))
                .toList();
        for (Idea idea : ideas.withIds(themes)) {
            lessons.add(new Lesson(Lesson.Section.IDEAS, idea.name(), Optional.of(idea), tasksOf(onIdeas.on(idea))));
        }
        lessons.addAll(grouped(Lesson.Section.PLANS, BundledStudies.chapters(game.id() + PLANS, reader)));
        return new Course(game, List.copyOf(lessons));
    }

    private static List<Lesson> grouped(Lesson.Section section, List<Chapter> chapters) {
        return chapters.stream()
                .collect(Collectors.groupingBy(
                        chapter -> chapter.tags().getOrDefault(LESSON_TAG, chapter.name()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> new Lesson(section, group.getKey(), Optional.empty(), tasksOf(group.getValue())))
                .toList();
    }

    private static List<LessonTask> tasksOf(List<Chapter> chapters) {
        return chapters.stream().map(LessonTask::of).toList();
    }

    public List<Lesson> lessonsIn(Lesson.Section section) {
        return lessons.stream().filter(lesson -> lesson.section() == section).toList();
    }

    public Optional<Lesson> lessonOn(Idea idea) {
        return lessons.stream()
                .filter(lesson -> lesson.idea().equals(Optional.of(idea)))
                .findFirst();
    }

    /** Those that are not done, from the one that the user worked on last, and then round from the top. */
    public List<Lesson> toDo(Progress progress) {
        List<Lesson> order = new ArrayList<>(lessons);
        lessons.stream()
                .max(Comparator.comparingInt(lesson -> lesson.lastPass(progress)))
                .ifPresent(latest -> Collections.rotate(order, -lessons.indexOf(latest)));
        return order.stream().filter(lesson -> !lesson.isDone(progress)).toList();
    }
}
