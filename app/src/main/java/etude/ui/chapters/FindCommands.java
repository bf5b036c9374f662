package etude.ui.chapters;

import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import java.util.function.Supplier;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;

/** The searches across the chapters of the study in front. Their window is made on first use. */
public final class FindCommands {
    public final Command comments;
    public final Command position;

    private final Supplier<SearchDialog> newDialog;
    private @Nullable SearchDialog dialog;

    public FindCommands(JFrame frame, VisibleStudy visible, Tasks tasks) {
        newDialog = () -> new SearchDialog(frame, visible, tasks.lane());
        comments = visible.command(
                        "find.comments", Messages.get("chapters.find.comments"), study -> dialog().findComments())
                .key("menu F");
        position = visible.command(
                        "find.position",
                        Messages.get("chapters.find.position"),
                        study -> dialog().findPosition(study.position()))
                .key("menu shift F");
    }

    private SearchDialog dialog() {
        if (dialog == null) {
            dialog = newDialog.get();
        }
        return dialog;
    }
}
