package etude.ui.chapters;

import etude.ui.shell.Shell;
import org.jspecify.annotations.Nullable;

/** Opens the search across the chapters of the study in front. Its window is made on first use. */
final class Search {
    private final Shell shell;
    private @Nullable SearchDialog dialog;

    Search(Shell shell) {
        this.shell = shell;
    }

    void inComments() {
        dialog().findComments();
    }

    void forPosition() {
        dialog().findPosition(shell.workspace().study().position());
    }

    private SearchDialog dialog() {
        if (dialog == null) {
            dialog = new SearchDialog(shell);
        }
        return dialog;
    }
}
