package etude.ui.library.table;

import com.formdev.flatlaf.FlatClientProperties;
import etude.library.GameCollection;
import etude.library.GameEntry;
import etude.library.GameListing;
import etude.library.GameTally;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.Icons;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.TextChanges;
import etude.ui.widget.UiStyles;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A source's games, with a search over them and the commands on those selected under them. */
final class TableMode extends Mode {
    final TableSource source;

    /** A collection's games, and those that a search finds, in an order. */
    private record Listing(
            GameCollection collection, GameListing games, String search, GameTable.Order order, List<GameEntry> shown) {
        List<GameEntry> all() {
            return games.entries();
        }
    }

    private final Worker worker = new Worker("Table", SwingUtilities::invokeLater);
    private final JPanel view =
            new JPanel(new MigLayout("insets 0 12 0 12, fill, flowy", "[grow, fill]", "[][grow, fill][]"));
    private final JTextField search = new JTextField();
    private final JLabel count = UiStyles.styled(PlainText.label(" "), UiStyles.MUTED);
    private final JTextArea message =
            UiStyles.styled(PlainText.paragraph(Messages.get("library.tableLoading")), UiStyles.MUTED);
    private final GameTable table;
    private final JScrollPane rows;
    private @Nullable Listing listing;
    private boolean stale = true;

    TableMode(TableSource source, GameTableActions tables) {
        this.source = source;
        table = new GameTable(source.study().isPresent(), this::arrange);
        rows = Scrolling.bare(table);
        rows.setVisible(false);
        table.getSelectionModel().addListSelectionListener(event -> showCount());

        Command open = onRows("table.open", Messages.get("library.open"), selection -> tables.open(source, selection))
                .key("ENTER");
        Command review = onRows("table.review", Messages.get("library.review"), source::review)
                .key("menu R")
                .enabledWhen(() -> table.selected().stream().anyMatch(GameEntry::awaitsReview));
        Command merge = onRows(
                        "table.merge", Messages.get("library.mergeTree"), selection -> tables.merge(source, selection))
                .enabledWhen(() -> table.getSelectedRowCount() > 1);
        Command export =
                onRows("table.export", Messages.get("library.export"), selection -> tables.export(source, selection));
        Command delete = onRows("table.delete", Messages.get("common.delete"), source::delete)
                .key("DELETE");
        Supplier<List<Command>> copies = () -> tables.copyTargets(source, selection());
        table.setCommands(
                open,
                new Menu(Messages.get("library.games"))
                        .group(open, review, merge)
                        .group(Menu.changing(Messages.get("library.copyTo"), copies), export)
                        .group(table.sortMenu())
                        .group(delete));

        JPanel foot = new JPanel(new MigLayout("insets 0, gap 6"));
        foot.add(count, "pushx, wmin 0, gapleft 4");
        List.of(
                        Buttons.of(delete),
                        Buttons.of(export),
                        chooser("table.copy", Messages.get("library.copyTo"), copies),
                        Buttons.of(merge),
                        Buttons.of(review),
                        UiStyles.styled(Buttons.of(open), UiStyles.PRIMARY))
                .forEach(foot::add);
        JPanel card = UiStyles.styled(new JPanel(new MigLayout("insets 6, fill, hidemode 3")), UiStyles.CARD);
        card.add(rows, "grow, w 0:0:, h 0:0:");
        card.add(message, "w 0:440:440, align center");
        view.add(head(), "wmin 0");
        view.add(card);
        view.add(foot, "wmin 0");
        count.setName("table.count");
        message.setName("table.message");
    }

    private JPanel head() {
        search.setName("table.search");
        search.getAccessibleContext().setAccessibleName(Messages.get("library.searchField"));
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Messages.get("library.searchHint"));
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH);
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        TextChanges.listen(search, this::arrange);
        new Command("table.rows", Messages.get("library.games"), table::enter)
                .key("DOWN")
                .key("ENTER")
                .bindTo(search);
        commands.add(
                new Command("table.find", Messages.get("library.search"), search::requestFocusInWindow).key("menu F"));
        JPanel head = new JPanel(new MigLayout("insets 0, gap 6"));
        head.add(search, "w 0:360:360, pushx");
        source.tools(table::selected).forEach(tool -> head.add(Buttons.of(commands.add(tool))));
        return head;
    }

    void acceptDrops(TransferHandler handler) {
        List.of(view, table, message).forEach(part -> part.setTransferHandler(handler));
    }

    private Command onRows(String id, String title, Consumer<Selection> effect) {
        return commands.add(new Command(id, title, () -> effect.accept(selection())).appliesWhen(this::hasSelection));
    }

    /** A study's rows are its chapters' places, which mean nothing once it has been edited. */
    private boolean hasSelection() {
        return table.getSelectedRowCount() > 0 && !(stale && source.study().isPresent());
    }

    private AbstractButton chooser(String id, String title, Supplier<List<Command>> choices) {
        AbstractButton button = Buttons.of(onRows(id, title + " ▾", selection -> {}));
        button.addActionListener(event -> new Menu(title).group(choices.get()).popUp(button, 0, button.getHeight()));
        return button;
    }

    private Selection selection() {
        return new Selection(Objects.requireNonNull(listing).collection(), table.selected());
    }

    void reload() {
        stale = true;
        commands.refresh();
        arrange();
    }

    /** Reads only what has changed, and leaves the table alone if nothing has. */
    @SuppressWarnings("ReferenceEquality") // A collection gives the same listing again when it has not changed.
    private void arrange() {
        Listing known = listing;
        boolean reread = stale;
        GameCollection collection = reread || known == null ? source.games() : known.collection();
        String words = search.getText();
        GameTable.Order order = table.order();
        worker.start(
                monitor -> {
                    GameListing earlier = known == null ? GameListing.EMPTY : known.games();
                    GameListing games = reread ? collection.list(earlier) : earlier;
                    if (known != null
                            && games == earlier
                            && words.equals(known.search())
                            && order.equals(known.order())) {
                        return known;
                    }
                    return new Listing(
                            collection,
                            games,
                            words,
                            order,
                            order.column().arrange(games.entries(), words, order.descending()));
                },
                next -> {
                    stale = false;
                    if (next != known) {
                        show(next);
                    }
                    commands.refresh();
                },
                failure -> {
                    listing = null;
                    stale = true;
                    table.show(List.of(), List.of());
                    showMessage(failure.message());
                });
    }

    private void show(Listing next) {
        boolean first = listing == null;
        if (source.study().isPresent()
                && listing != null
                && listing.all().size() != next.all().size()) {
            table.clearSelection();
        }
        listing = next;
        table.show(next.all(), next.shown());
        showMessage(
                !next.shown().isEmpty()
                        ? ""
                        : next.all().isEmpty()
                                ? Messages.get("library.tableEmpty")
                                : Messages.get(
                                        "library.searchFoundNothing",
                                        search.getText().strip()));
        showCount();
        if (first && !search.isFocusOwner()) {
            table.enter();
        }
    }

    private void showMessage(String text) {
        message.setText(text);
        message.setVisible(!text.isEmpty());
        rows.setVisible(text.isEmpty());
        view.revalidate();
    }

    private void showCount() {
        if (listing != null) {
            int shown = listing.shown().size();
            int selected = table.getSelectedRowCount();
            int all = listing.all().size();
            count.setText((shown == all ? GameTally.counted(all) : Messages.get("library.shownCount", shown, all))
                    + (selected < 2 ? "" : " · " + Messages.get("library.selectedCount", selected)));
        }
        commands.refresh();
    }

    /** The library's table comes back with the search, order and selection that it had. */
    @Override
    public void entered() {
        SwingUtilities.updateComponentTreeUI(view); // The theme may have changed while it was away.
        reload();
        SwingUtilities.invokeLater(table::requestFocusInWindow);
    }

    @Override
    public String title() {
        return source.title();
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.GAME_TABLE;
    }

    @Override
    public JComponent view() {
        return view;
    }
}
