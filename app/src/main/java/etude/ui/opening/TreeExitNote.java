package etude.ui.opening;

import etude.analysis.opening.TreeExit;
import etude.practice.OpeningTrees;
import etude.study.Chapter;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.event.HierarchyEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Says where the game in front left the opening tree. It takes no room if there is nothing to say, and works only while it shows. */
public final class TreeExitNote extends JPanel {
    private final VisibleStudy visible;
    private final OpeningTrees trees;
    private final Worker worker = new Worker("Leaving the tree", SwingUtilities::invokeLater);
    private final JTextArea text = UiStyles.styled(PlainText.paragraph(""), "small " + UiStyles.MUTED);
    private final AbstractButton link;
    private @Nullable Chapter asked;
    private Optional<TreeExit> shown = Optional.empty();

    public TreeExitNote(VisibleStudy visible, OpeningTrees trees) {
        super(new MigLayout("insets 0, gap 2, fillx, hidemode 3", "[grow, fill][]"));
        this.visible = visible;
        this.trees = trees;
        setOpaque(false);
        text.setName("review.treeExit");
        link = UiStyles.styled(
                Buttons.flat(new Command(
                        "review.goToTreeExit",
                        Messages.get("opening.goToExit"),
                        () -> shown.ifPresent(exit -> visible.get().goTo(exit.path())))),
                "small link");
        add(text, "wmin 0, gap 2 0 2 2");
        add(link);
        show(Optional.empty());
        visible.follow(study -> ask());
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                ask();
            }
        });
    }

    private void ask() {
        if (isShowing() && visible.isShown() && !visible.get().chapter().equals(asked)) {
            Chapter game = visible.get().chapter();
            if (asked == null || !asked.id().equals(game.id())) {
                show(Optional.empty());
            }
            asked = game;
            // A tree that was grown in the game itself has all of its moves.
            List<Chapter> others = visible.get().study().chapters().stream()
                    .filter(chapter -> !chapter.id().equals(game.id()))
                    .toList();
            worker.start(
                    monitor -> TreeExit.of(game, trees.of(game.game(), others)),
                    this::show,
                    logged -> show(Optional.empty()));
        }
    }

    private void show(Optional<TreeExit> exit) {
        shown = exit;
        text.setText(exit.map(TreeExit::text).orElse(""));
        text.setVisible(exit.isPresent());
        link.setVisible(exit.isPresent());
    }
}
