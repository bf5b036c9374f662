package etude.ui.frame;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.command.CommandListing;
import etude.ui.command.Keys;
import etude.ui.widget.Click;
import etude.ui.widget.Icons;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.TextChanges;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A box over the window in which any command is found by its name. */
final class CommandFinder extends JPanel {
    private static final int ROWS = 10;
    private static final int BOX_WIDTH = 560;

    private final JLayeredPane layers;
    private final List<CommandListing> all;
    private final @Nullable Component focusedBefore;
    private final JTextField field = new JTextField();
    private final JList<CommandListing> found = new JList<>();
    private final JScrollPane scrolling = Scrolling.bare(found);
    private final JLabel note = UiStyles.styled(PlainText.label(""), UiStyles.MUTED);

    private CommandFinder(JFrame frame, List<CommandListing> all) {
        super(new MigLayout("insets 10, fillx, wrap 1, hidemode 3", "[fill]"));
        this.all = all;
        layers = frame.getLayeredPane();
        focusedBefore = frame.getFocusOwner();
        setOpaque(false);
        putClientProperty(FlatClientProperties.STYLE, "background: $Etude.card; border: 1,1,1,1,$Etude.muted,1,12");
        prepareField();
        prepareList();
        note.setName("palette.note");
        add(field, "h 34!");
        add(scrolling);
        add(note, "gapleft 8, wmin 0");
    }

    static void open(JFrame frame, List<CommandListing> all) {
        if (!(SwingUtilities.getAncestorOfClass(CommandFinder.class, frame.getFocusOwner()) instanceof CommandFinder)) {
            CommandFinder finder = new CommandFinder(frame, all);
            finder.layers.add(finder, JLayeredPane.MODAL_LAYER);
            finder.search();
            finder.field.requestFocusInWindow();
        }
    }

    private void prepareField() {
        field.setName("palette.field");
        field.getAccessibleContext().setAccessibleName(Messages.get("window.finder.field"));
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Messages.get("window.finder.placeholder"));
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH);
        field.addActionListener(event -> runChosen());
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    removeFromWindow();
                }
            }
        });
        TextChanges.listen(field, this::search);
        Map.of("UP", -1, "DOWN", 1, "PAGE_UP", -ROWS, "PAGE_DOWN", ROWS)
                .forEach((key, rows) -> new Command(
                                "palette." + key, key, () -> choose(found.getSelectedIndex() + rows))
                        .key(key)
                        .bindTo(field));
        new Command("palette.close", Messages.get("common.close"), this::close)
                .key("ESCAPE")
                .bindTo(field);
    }

    private void prepareList() {
        found.setName("palette.list");
        found.getAccessibleContext().setAccessibleName(Messages.get("window.finder.list"));
        found.setFocusable(false);
        found.setOpaque(false);
        found.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        found.setFixedCellHeight(UIScale.scale(30));
        found.setFixedCellWidth(1);
        found.setCellRenderer((list, listing, index, selected, focused) -> row(listing, selected));
        found.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                if (Click.of(event) == Click.PRIMARY) {
                    runChosen();
                }
            }
        });
    }

    private static JComponent row(CommandListing listing, boolean selected) {
        Command command = listing.command();
        JPanel row = new JPanel(new MigLayout("insets 0 8 0 8, filly", "[]10[grow][]"));
        row.setOpaque(false);
        if (selected) {
            row.putClientProperty(FlatClientProperties.STYLE, "background: $Etude.hover; arc: 8");
        }
        JLabel title = PlainText.label(
                (Boolean.TRUE.equals(command.getValue(Action.SELECTED_KEY)) ? "✓ " : "") + listing.title());
        title.setEnabled(command.isEnabled());
        String key = !command.isEnabled()
                ? Messages.get("window.finder.disabled")
                : command.keys().isEmpty() ? "" : Keys.describe(command.keys().get(0));
        row.add(title, "wmin 0");
        row.add(UiStyles.styled(PlainText.label(listing.path()), "muted small"), "wmin 0");
        row.add(UiStyles.styled(PlainText.label(key), UiStyles.MUTED));
        row.getAccessibleContext().setAccessibleName(listing.title());
        return row;
    }

    private void search() {
        List<CommandListing> fitting = CommandSearch.find(all, field.getText());
        found.setListData(fitting.toArray(CommandListing[]::new));
        found.setVisibleRowCount(Math.min(ROWS, fitting.size()));
        scrolling.setVisible(!fitting.isEmpty());
        choose(0);
        say(fitting.isEmpty() ? Messages.get("window.finder.noMatch") : "");
    }

    private void choose(int row) {
        found.setSelectedIndex(Math.max(0, Math.min(found.getModel().getSize() - 1, row)));
        found.ensureIndexIsVisible(found.getSelectedIndex());
        Optional.ofNullable(found.getSelectedValue())
                .ifPresent(listing -> field.getAccessibleContext().setAccessibleDescription(listing.title()));
    }

    private void say(String text) {
        note.setText(text);
        note.setVisible(!text.isEmpty());
        scrolling.invalidate();
        int width = Math.min(UIScale.scale(BOX_WIDTH), layers.getWidth());
        setBounds((layers.getWidth() - width) / 2, UIScale.scale(72), width, getPreferredSize().height);
        revalidate();
    }

    private void runChosen() {
        CommandListing chosen = found.getSelectedValue();
        if (chosen != null && chosen.command().isEnabled()) {
            close();
            // After the focus is back, since a command may move it on.
            SwingUtilities.invokeLater(chosen.command()::run);
        } else if (chosen != null) {
            say(Messages.get("window.finder.disabledChosen", chosen.command().shortTitle()));
        }
    }

    private void close() {
        if (focusedBefore != null) {
            focusedBefore.requestFocusInWindow();
        }
        removeFromWindow();
    }

    private void removeFromWindow() {
        layers.remove(this);
        layers.repaint(getBounds());
    }
}
