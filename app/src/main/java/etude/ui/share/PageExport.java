package etude.ui.share;

import etude.format.io.FormatException;
import etude.format.page.StudyPage;
import etude.study.Study;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.host.SceneFactory;
import etude.ui.share.Preview.CaptionedScene;
import java.nio.file.Path;
import java.util.List;

/** Chapters as a web page. */
record PageExport(Study study, SceneFactory looks) implements Export {
    @Override
    public String name() {
        return study.title();
    }

    @Override
    public List<String> endings() {
        return List.of(StudyPage.ENDING);
    }

    @Override
    public Preview preview(int pixels) throws FormatException {
        StudyPage.checkSize(study);
        return Preview.ofBoards(
                Messages.get("share.summary.page", study.chapters().size()),
                study.chapters().stream()
                        .limit(Preview.MOST_BOARDS)
                        .map(chapter -> new CaptionedScene(looks.scene(chapter.start()), chapter.name()))
                        .toList(),
                pixels);
    }

    @Override
    public void save(Path file, Monitor monitor) throws FormatException {
        looks.handouts().page(study, file, monitor);
    }
}
