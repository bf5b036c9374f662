package etude.ui.idea;

import com.formdev.flatlaf.util.UIScale;
import etude.idea.Idea;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** A popup with an idea's name and advice, which leads to its lesson and its puzzles. Both return to where the user was. */
public record IdeaMenu(Consumer<Idea> startLesson, Consumer<Idea> startPuzzles) implements Consumer<Idea> {
    private static final int TEXT_WIDTH = 260;

    /** Opens it under the button that was pressed, or at the click. */
    @Override
    public void accept(Idea idea) {
        if (EventQueue.getCurrentEvent() instanceof MouseEvent click
                && click.getComponent().isShowing()) {
            Component source = click.getComponent();
            boolean button = source instanceof AbstractButton;
            popup(idea).show(source, button ? 0 : click.getX(), button ? source.getHeight() : click.getY());
        } else {
            Optional.ofNullable(KeyboardFocusManager.getCurrentKeyboardFocusManager()
                            .getFocusOwner())
                    .ifPresent(focused -> popup(idea).show(focused, 0, focused.getHeight()));
        }
    }

    /** The idea's name, as a link that opens this popup. */
    public AbstractButton link(Idea idea) {
        Command open = new Command("idea." + idea.id(), idea.name(), () -> accept(idea)).tip(idea.advice());
        return UiStyles.styled(Buttons.flat(open), "link");
    }

    private JPopupMenu popup(Idea idea) {
        JTextArea advice = PlainText.paragraph(idea.advice());
        advice.setSize(UIScale.scale(TEXT_WIDTH), Short.MAX_VALUE);
        JPanel head = new JPanel(new MigLayout("insets 6 12 6 12, gap 4, flowy"));
        head.setOpaque(false);
        head.add(UiStyles.styled(PlainText.label(idea.name()), "h4"));
        head.add(advice, "w " + TEXT_WIDTH + "!");
        JPopupMenu popup = new JPopupMenu();
        popup.getAccessibleContext().setAccessibleName(idea.name());
        popup.getAccessibleContext().setAccessibleDescription(idea.advice());
        popup.add(head);
        popup.addSeparator();
        popup.add(new Command("idea.lesson", Messages.get("idea.lesson"), () -> startLesson.accept(idea)).menuItem());
        if (idea.hasPuzzles()) {
            popup.add(new Command("idea.puzzles", Messages.get("idea.puzzles"), () -> startPuzzles.accept(idea))
                    .menuItem());
        }
        return popup;
    }
}
