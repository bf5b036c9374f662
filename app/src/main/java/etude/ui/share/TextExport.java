package etude.ui.share;

import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.study.Study;
import etude.study.TextLimits;
import etude.task.Job;
import etude.task.Monitor;
import etude.text.Messages;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Chapters as a record, or as a list of their starts. */
record TextExport(Study study, StudyFormat format, List<String> endings, String summary) implements Export {
    private static final int PREVIEWED_CHAPTERS = 20;
    private static final int PREVIEWED_CHARACTERS = 4000;

    static TextExport ofRecord(Study study, StudyFormat format) {
        return new TextExport(
                study,
                format,
                List.of(format.ending()),
                Messages.get("share.summary.record", study.chapters().size(), format));
    }

    static TextExport ofStarts(Study study) {
        return new TextExport(
                study,
                StudyFormat.POSITION_LISTS.get(0),
                StudyFormat.POSITION_LISTS.stream().map(StudyFormat::ending).toList(),
                Messages.get("share.summary.starts", study.chapters().size()));
    }

    @Override
    public String name() {
        return study.title();
    }

    @Override
    public Preview preview(int pixels) throws FormatException {
        Study beginning = study.withChapters(
                study.chapters().stream().limit(PREVIEWED_CHAPTERS).toList());
        return Preview.ofText(summary, TextLimits.clip(format.text(beginning), PREVIEWED_CHARACTERS));
    }

    @Override
    public void save(Path file, Monitor monitor) throws FormatException {
        format.save(study, file);
    }

    @Override
    public Optional<Job<Transferable>> forClipboard() {
        return Optional.of(monitor -> new StringSelection(format.text(study)));
    }
}
