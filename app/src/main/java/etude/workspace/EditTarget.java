package etude.workspace;

import etude.game.Line;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The place that a delayed edit, such as a typed comment, belongs to, even if the user has since gone to another. */
public final class EditTarget {
    private final Workspace workspace;
    private final @Nullable OpenStudy study;
    private final @Nullable Chapter chapter;
    private final MovePath path;

    private EditTarget(Workspace workspace, @Nullable OpenStudy study) {
        this.workspace = workspace;
        this.study = study;
        chapter = study == null ? null : study.chapter();
        path = study == null ? MovePath.ROOT : study.path();
    }

    /** The cursor of the study in front, or nowhere if none is open. */
    public static EditTarget at(Workspace workspace) {
        return new EditTarget(workspace, workspace.current().orElse(null));
    }

    /** The study, if it is still open. */
    public Optional<OpenStudy> study() {
        return Optional.ofNullable(study).filter(workspace.studies()::contains);
    }

    /** Brings the study to the front with its cursor here. Empty if the place has gone, or its chapter has another start. */
    public Optional<OpenStudy> returnTo() {
        Chapter then = chapter;
        if (then == null || study().isEmpty()) {
            return Optional.empty();
        }
        OpenStudy open = study().orElseThrow();
        List<Chapter> chapters = open.study().chapters();
        for (int index = 0; index < chapters.size(); index++) {
            Chapter now = chapters.get(index);
            if (now.id().equals(then.id())
                    && now.start().equals(then.start())
                    && now.root().find(path).isPresent()) {
                open.goTo(new Cursor(index, path));
                workspace.select(open);
                return Optional.of(open);
            }
        }
        return Optional.empty();
    }

    /** Adds chapters to the study and shows the first. If there is no study, or it has been closed, they make a new one. */
    public void addChapters(List<Chapter> chapters) {
        study().ifPresentOrElse(
                        open -> {
                            open.addChapters(chapters);
                            workspace.select(open);
                        },
                        () -> workspace.openUnsaved(Study.of("", chapters)));
    }

    /** Adds a legal line from this place and goes to its end. If the place has gone, the line becomes a chapter. */
    public void addLine(String editName, Line line) {
        returnTo()
                .ifPresentOrElse(
                        open -> open.extend(editName, path.then(line.moves())),
                        () -> addChapters(List.of(Chapter.of(editName, line.start())
                                .withRoot(Node.EMPTY.withLine(MovePath.of(line.moves()))))));
    }
}
