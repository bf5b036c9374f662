package etude.ui.library.explorer;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Game;
import etude.game.Side;
import etude.library.GameCollection;
import etude.library.GameFilter;
import etude.study.PartialDate;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.library.PlainComboBoxes;
import etude.ui.widget.PlainText;
import etude.ui.widget.TextChanges;
import etude.ui.widget.UiStyles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The fields for a player, their side and the dates. They count only while they show. */
final class ExplorerFilter extends JPanel {
    private static final String ANYONE = Messages.get("library.anyPlayer");
    private static final String DATE_TIP = Messages.get("library.dateTip");

    final Command toggle;

    private final JComboBox<String> player = PlainComboBoxes.box("explorer.player", Messages.get("library.player"));
    private final JComboBox<String> side = PlainComboBoxes.box("explorer.side", Messages.get("library.filterSide"));
    private final JTextField since = new JTextField();
    private final JTextField until = new JTextField();
    private final JLabel fault =
            UiStyles.styled(PlainText.label(Messages.get("library.dateUnreadable")), "small " + UiStyles.MUTED);

    private final Worker worker = new Worker("Players", SwingUtilities::invokeLater);
    private @Nullable GameCollection offered;

    ExplorerFilter(Runnable changed) {
        super(new MigLayout("insets 0 4 0 0, gap 4, fillx, hidemode 3", "[grow, fill, sg][grow, fill, sg]"));
        setOpaque(false);
        setVisible(false);
        toggle = new Command("explorer.filter", Messages.get("library.filter"), () -> {
                    setVisible(!isVisible());
                    changed.run();
                })
                .selectedWhen(this::isVisible)
                .tip(Messages.get("library.filterTip"));
        offerPlayers(List.of());
        player.addActionListener(event -> changed.run());
        side.addActionListener(event -> changed.run());
        add(player, "span, wmin 0");
        add(side, "span, wmin 0");
        addDate(since, "explorer.since", Messages.get("library.since"), changed);
        addDate(until, "explorer.until", Messages.get("library.until"), changed);
        add(fault, "newline, span, wmin 0");
    }

    private void addDate(JTextField field, String id, String title, Runnable changed) {
        field.setName(id);
        field.getAccessibleContext().setAccessibleName(title);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, title);
        field.setToolTipText(DATE_TIP);
        TextChanges.listen(field, changed);
        add(field, "w 0:0:");
    }

    void offerPlayersOf(GameCollection games) {
        if (isVisible() && !games.equals(offered)) {
            offered = games;
            // The page tells of a library that cannot be read.
            worker.start(monitor -> games.players(), this::offerPlayers, failure -> {});
        }
    }

    void forgetPlayers() {
        offered = null;
    }

    /** The chosen player stays, also if these games have none of theirs. */
    private void offerPlayers(List<String> players) {
        String chosen = player.getSelectedIndex() > 0 ? PlainComboBoxes.chosen(player) : ANYONE;
        Stream<String> all = Stream.concat(Stream.of(ANYONE), Stream.concat(players.stream(), Stream.of(chosen)));
        PlainComboBoxes.offer(player, all.distinct().toList(), chosen);
    }

    void setGame(Game game) {
        List<String> sides = List.of(
                Messages.get("library.eitherSide"),
                Messages.get("library.asSide", game.sideName(Side.FIRST)),
                Messages.get("library.asSide", game.sideName(Side.SECOND)));
        PlainComboBoxes.offer(side, sides, sides.get(Math.max(0, side.getSelectedIndex())));
    }

    /** A date that cannot be read is marked, and limits nothing. */
    GameFilter filter() {
        boolean anyone = player.getSelectedIndex() <= 0;
        side.setEnabled(!anyone);
        fault.setVisible(false);
        return !isVisible()
                ? GameFilter.NONE
                : new GameFilter(
                        anyone ? "" : PlainComboBoxes.chosen(player),
                        anyone || side.getSelectedIndex() == 0 ? null : Side.of(side.getSelectedIndex() - 1),
                        dateIn(since),
                        dateIn(until));
    }

    private PartialDate dateIn(JTextField field) {
        Optional<PartialDate> date = PartialDate.parse(field.getText());
        field.putClientProperty(
                FlatClientProperties.OUTLINE, date.isPresent() ? null : FlatClientProperties.OUTLINE_ERROR);
        fault.setVisible(fault.isVisible() || date.isEmpty());
        return date.orElse(PartialDate.UNKNOWN);
    }
}
