package etude.workspace;

import etude.game.Position;
import etude.module.Start;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The edits of the chapter at the cursor, and of its place in the study. */
public final class ChapterEdits {
    private ChapterEdits() {}

    /** Adds an empty chapter at the end. */
    public static void add(OpenStudy study, Position start) {
        study.addChapters(List.of(Chapter.of(freshName(study.study()), start)));
    }

    /** Inserts a chapter that starts in the cursor's position, with all that follows it. */
    public static void addFromHere(OpenStudy study) {
        Node here = study.node();
        Node tree = new Node(null, here.notes().withGlyphs(List.of()), here.children());
        Chapter chapter = Chapter.of(freshName(study.study()), study.position()).withRoot(tree);
        insertAfter(study, Messages.get("study.newChapterFromHere"), chapter, MovePath.ROOT);
    }

    public static void duplicate(OpenStudy study) {
        Chapter copy = study.chapter()
                .withName(Messages.get("study.copyName", study.chapter().name()))
                .withNewId();
        insertAfter(study, Messages.get("study.duplicateChapter"), copy, study.path());
    }

    /** A study needs a chapter, so its only one is replaced by an empty one of the same game. */
    public static void delete(OpenStudy study) {
        List<Chapter> chapters = new ArrayList<>(study.study().chapters());
        Chapter gone = chapters.remove(study.chapterIndex());
        if (chapters.isEmpty()) {
            chapters.add(Chapter.of(Start.FIRST_CHAPTER, gone.game().start()));
        }
        study.edit(
                Messages.get("study.deleteChapter"),
                study.study().withChapters(chapters),
                Cursor.startOf(study.chapterIndex()));
    }

    /** Moves the chapter so that it has this index afterwards. */
    public static void moveTo(OpenStudy study, int index) {
        List<Chapter> chapters = new ArrayList<>(study.study().chapters());
        chapters.add(index, chapters.remove(study.chapterIndex()));
        study.edit(
                Messages.get("study.moveChapter"),
                study.study().withChapters(chapters),
                new Cursor(index, study.path()));
    }

    private static void insertAfter(OpenStudy study, String name, Chapter chapter, MovePath path) {
        int index = study.chapterIndex() + 1;
        List<Chapter> chapters = new ArrayList<>(study.study().chapters());
        chapters.add(index, chapter);
        study.edit(name, study.study().withChapters(chapters), new Cursor(index, path));
    }

    public static String freshName(Study study) {
        Set<String> taken = study.chapters().stream().map(Chapter::name).collect(Collectors.toSet());
        int number = study.chapters().size() + 1;
        while (taken.contains(Messages.get("study.defaultChapterName", number))) {
            number++;
        }
        return Messages.get("study.defaultChapterName", number);
    }
}
