package etude.practice.course;

import etude.idea.Idea;
import etude.practice.progress.Progress;
import java.util.List;
import java.util.Optional;

/** One entry in a course's contents. */
public record Lesson(Section section, String title, Optional<Idea> idea, List<LessonTask> tasks) {
    /** The parts of a course, in their order. */
    public enum Section {
        RULES,
        IDEAS,
        PLANS
    }

    public int tasksDone(Progress progress) {
        return (int)
                tasks.stream().filter(task -> progress.hasPassed(task.id())).count();
    }

    public boolean isDone(Progress progress) {
        return tasksDone(progress) == tasks.size();
    }

    /** The first task that is not done, or the very first if all are. */
    public LessonTask resumeAt(Progress progress) {
        return tasks.stream()
                .filter(task -> !progress.hasPassed(task.id()))
                .findFirst()
                .orElse(tasks.get(0));
    }

    int lastPass(Progress progress) {
        return tasks.stream()
                .mapToInt(task -> progress.lastPass(task.id()))
                .max()
                .orElseThrow();
    }
}
