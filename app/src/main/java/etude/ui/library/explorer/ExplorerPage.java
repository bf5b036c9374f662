package etude.ui.library.explorer;

import com.formdev.flatlaf.util.UIScale;
import etude.game.Game;
import etude.game.Side;
import etude.library.GameCollection;
import etude.library.Library;
import etude.library.StudyGames;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.PlainComboBoxes;
import etude.ui.opening.RepertoirePanel;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.SideTabs;
import etude.ui.widget.UiStyles;
import java.awt.BorderLayout;
import java.awt.event.HierarchyEvent;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Shows the cursor's position in some games, or the chapter as a repertoire. It asks nothing while it does not show. */
public final class ExplorerPage extends JPanel {
    private static final int LIBRARY = 0;
    private static final int STUDY = 1;

    /** The first side's; the other's follows. */
    private static final int REPERTOIRE = 2;

    public final Command toggle;
    public final Command checkRepertoire;

    private final VisibleStudy visible;
    private final Library library;
    private final PositionPanel position;
    private final RepertoirePanel repertoire;
    private final JComboBox<String> source =
            PlainComboBoxes.box("explorer.source", Messages.get("library.explorerSource"));
    private final ExplorerFilter filter = new ExplorerFilter(this::ask);
    private final AbstractButton filterButton = Buttons.flat(filter.toggle);
    private final JPanel filterRow = new JPanel(new BorderLayout());

    private StudyGames studyGames = new StudyGames(List.of());

    public ExplorerPage(
            VisibleStudy visible,
            LibraryUpdater updater,
            PositionPanel position,
            RepertoirePanel repertoire,
            SideTabs side) {
        super(new MigLayout("insets 8 6 6 6, gap 4, fillx, flowy, hidemode 3", "[grow, fill]"));
        this.visible = visible;
        this.position = position;
        this.repertoire = repertoire;
        library = updater.library;
        UiStyles.styled(this, UiStyles.CARD);
        Runnable reveal = side.addPage(Messages.get("library.explorer"), this);
        toggle = visible.command("library.explorer", Messages.get("library.explorer"), study -> {
                    if (isShowing()) {
                        side.setSelectedIndex(0);
                    } else {
                        reveal.run();
                    }
                })
                .selectedWhen(this::isShowing)
                .key("D");
        checkRepertoire = visible.command("opening.repertoire", Messages.get("opening.checkCommand"), study -> {
            reveal.run();
            offerSources(study.chapter().game());
            if (source.getSelectedIndex() < REPERTOIRE) {
                source.setSelectedIndex(
                        REPERTOIRE + study.chapter().start().sideToMove().index());
            }
        });
        source.addActionListener(event -> ask());
        filterRow.setOpaque(false);
        filterRow.add(filter);

        JPanel header = new JPanel(new BorderLayout(UIScale.scale(4), 0));
        header.setOpaque(false);
        header.add(source);
        header.add(filterButton, BorderLayout.LINE_END);
        add(header, "wmin 0, gapleft 4");
        add(filterRow, "wmin 0");
        add(position, "wmin 0, hmin 0, pushy, growy");
        add(repertoire, "wmin 0, hmin 0, pushy, growy");

        visible.follow(study -> ask());
        updater.onChange(() -> {
            position.forget();
            repertoire.forget();
            filter.forgetPlayers();
            ask();
        });
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                toggle.refresh();
                ask();
            }
        });
    }

    private void offerSources(Game game) {
        List<String> sources = List.of(
                Messages.get("library.title"),
                Messages.get("library.explorerStudy"),
                Messages.get("opening.repertoireAs", game.sideName(Side.FIRST)),
                Messages.get("opening.repertoireAs", game.sideName(Side.SECOND)));
        PlainComboBoxes.offer(source, sources, sources.get(Math.max(LIBRARY, source.getSelectedIndex())));
    }

    private void ask() {
        if (!isShowing() || !visible.isShown()) {
            position.forget();
            repertoire.forget();
            return;
        }
        Game game = visible.get().chapter().game();
        offerSources(game);
        int chosen = source.getSelectedIndex();
        List.of(filterButton, filterRow, position).forEach(part -> part.setVisible(chosen < REPERTOIRE));
        repertoire.setVisible(chosen >= REPERTOIRE);
        (chosen >= REPERTOIRE ? HelpTopic.REPERTOIRE : HelpTopic.EXPLORER).describes(this);
        studyGames = studyGames.updated(chosen == STUDY ? visible.get().study().chapters() : List.of());
        if (chosen >= REPERTOIRE) {
            position.forget();
            repertoire.check(Side.of(chosen - REPERTOIRE));
        } else {
            GameCollection games = chosen == LIBRARY ? library : studyGames;
            repertoire.forget();
            filter.setGame(game);
            filter.offerPlayersOf(games);
            position.ask(games, filter.filter());
        }
    }
}
