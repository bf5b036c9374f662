package etude.ui.solver;

import etude.analysis.values.MoveValues;
import etude.analysis.values.PlacementValues;
import etude.game.Move;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.widget.Click;
import etude.ui.widget.Icons;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The list of every move's value, from which a move can be played or asked about. */
final class ValuesPage extends JPanel {
    private final ValuesTable table;
    private final JScrollPane list;
    private final JTextArea message = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final AbstractButton start;
    private final Command play;
    private final Command why;

    ValuesPage(
            Menu labels,
            Consumer<Move> playing,
            Consumer<Move> asking,
            Consumer<Optional<Move>> pointed,
            Runnable switchOn) {
        super(new MigLayout("insets 6, gap 4, fillx, hidemode 3", "[grow, fill]"));
        UiStyles.styled(this, UiStyles.CARD);
        table = new ValuesTable(new ValuesModel(), pointed);
        play = onSelected("values.play", Messages.get("solver.playMove"), playing)
                .key("ENTER");
        why = onSelected("values.why", Messages.get("solver.whyNot"), asking).key("Y");
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (Click.of(event) == Click.PRIMARY && event.getClickCount() == 2) {
                    play.run();
                }
            }
        });
        table.bind(play);
        table.bind(why);
        table.getSelectionModel()
                .addListSelectionListener(event -> Stream.of(play, why).forEach(Command::refresh));
        list = Scrolling.bare(table);
        start = Buttons.of(new Command("values.start", Messages.get("solver.switchOn"), switchOn));
        message.setName("values.message");
        AbstractButton options = Buttons.icon(
                new Command("values.options", Messages.get("solver.valuesOnBoard"), () -> {}).icon(Icons.SETTINGS));
        add(Buttons.flat(play), "split, growx 0");
        add(Buttons.flat(why), "growx 0");
        add(Buttons.withMenu(options, labels), "growx 0, gapleft push, wrap");
        add(message, "wmin 0, gap 8 4 4 4, wrap");
        add(start, "growx 0, gap 8 push, wrap");
        add(list, "grow, pushy, wmin 0, h 0:0:");
        showNone(Messages.get("solver.valuesNeedSolver"), true);
    }

    private Command onSelected(String id, String title, Consumer<Move> effect) {
        Command command = new Command(id, title, () -> table.selected().ifPresent(effect))
                .enabledWhen(() -> table.selected().isPresent());
        command.refresh();
        return command;
    }

    void show(MoveValues values) {
        table.show(values);
        boolean indifferent = PlacementValues.of(values)
                .filter(placements -> !placements.matter())
                .isPresent();
        message.setText(indifferent ? Messages.get("idea.anyPlacement") : "");
        message.setVisible(indifferent);
    }

    /** An empty message means that the values are about to come. */
    void showNone(String words, boolean off) {
        table.outdate();
        message.setText(words);
        message.setVisible(!words.isEmpty());
        start.setVisible(off);
        list.setVisible(words.isEmpty());
    }

    boolean hasKeyboardFocus() {
        return table.hasFocus();
    }

    void takeFocus() {
        table.requestFocusInWindow();
    }
}
