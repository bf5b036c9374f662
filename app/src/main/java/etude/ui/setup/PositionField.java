package etude.ui.setup;

import etude.game.NotationException;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.TextChanges;
import etude.workspace.compose.SetupSession;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The draft's position text. The board follows it as it is typed or pasted, whenever it can be read. */
final class PositionField {
    private final JPanel panel = SetupControls.panel("fillx, gap 2", "[grow, fill][][]");
    private final JTextField field =
            SetupControls.named(new JTextField(), "setup.text", Messages.get("setup.positionText"));
    private final SetupSession draft;
    private final Runnable changed;
    private final List<Command> commands;
    private @Nullable String problem;

    /** Set while one of the field and the draft is changing the other. */
    private boolean syncing;

    PositionField(SetupSession draft, Runnable changed) {
        this.draft = draft;
        this.changed = changed;
        commands = List.of(
                new Command("setup.copy", Messages.get("setup.copy"), () -> withAllSelected(field::copy)).key("menu C"),
                new Command("setup.paste", Messages.get("setup.paste"), () -> withAllSelected(field::paste))
                        .key("menu V"));
        panel.add(field, "wmin 0");
        commands.forEach(command -> panel.add(Buttons.flat(command)));
        TextChanges.listen(field, this::read);
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                draft.endStep();
            }
        });
    }

    JComponent component() {
        return panel;
    }

    List<Command> commands() {
        return commands;
    }

    /** Why the text in the field cannot be read. */
    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** Shows the draft's text, unless the change came from here. */
    void refresh() {
        if (!syncing) {
            syncing = true;
            field.setText(draft.setup().text());
            field.setCaretPosition(0);
            syncing = false;
            setProblem(null);
        }
    }

    private void withAllSelected(Runnable action) {
        draft.endStep();
        field.selectAll();
        action.run();
        field.setCaretPosition(0);
    }

    private void read() {
        if (syncing) {
            return;
        }
        syncing = true;
        try {
            draft.read(field.getText());
            setProblem(null);
        } catch (NotationException malformed) {
            setProblem(Messages.get("setup.positionTextUnreadable", malformed.getMessage()));
        } finally {
            syncing = false;
        }
        changed.run();
    }

    private void setProblem(@Nullable String message) {
        problem = message;
        field.putClientProperty("JComponent.outline", message == null ? null : "error");
    }
}
