package etude.ui.setup;

import etude.game.Position;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Dialogs;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.ScrollableColumn;
import etude.ui.widget.Scrolling;
import etude.ui.widget.SideTabs;
import etude.ui.widget.UiStyles;
import etude.workspace.compose.FairnessLog;
import etude.workspace.compose.Presets;
import etude.workspace.compose.SetupSession;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** Lays out set-up mode, and keeps its panels in step with the draft. The study is untouched until the draft is applied. */
public final class SetupMode extends Mode {
    private static final int TESTED_PAGE = 1;
    private static final int FAIRER_PAGE = 2;

    private final JPanel view =
            new JPanel(new MigLayout("insets 2 10 4 10, fill, gap 8", "[264!][grow][292!]", "[grow]"));

    private final SideTabs pages = new SideTabs();

    private final Dialogs dialogs;
    private final DraftApplier applier;

    private final SetupSession draft;
    private final BoardHost board;
    private final DraftEditor editor;
    private final StartGallery gallery;

    private final FairnessPanel fairness;
    private final FairerPage fairer;

    public SetupMode(
            Position position,
            DraftApplier applier,
            GameModules modules,
            SceneFactory looks,
            Presets presets,
            FairnessLog log,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices) {
        this.applier = applier;

        this.dialogs = dialogs;

        draft = new SetupSession(position, modules.formats());
        board = new BoardHost(looks, position);
        editor = new DraftEditor(draft, board, modules, looks, tasks, notices, commands::refresh);
        gallery = new StartGallery(modules, presets, tasks, dialogs, notices, draft);
        pages.setName("setup.pages");
        pages.addCard(Messages.get("setup.layouts"), gallery.component());
        fairness =
                new FairnessPanel(looks, tasks.lane(), draft, log, () -> pages.setSelectedIndex(TESTED_PAGE), test -> {
                    applier.open(test.study());
                    notices.say(Messages.get("setup.test.draftKept"));
                });
        fairer = new FairerPage(
                modules,
                looks,
                tasks.lane(),
                draft,
                editor::symmetry,
                fairness,
                () -> pages.setSelectedIndex(FAIRER_PAGE));
        pages.addCard(Messages.get("setup.tested.tab"), fairness.history());
        pages.addCard(Messages.get("setup.fairer.tab"), fairer.component());
        commands.addAll(editor.commands());
        commands.addAll(gallery.commands());
        commands.addAll(List.of(fairness.toggle, fairness.openGames, fairer.toggle));
        commands.add(
                new Command("setup.cursor", Messages.get("setup.paintByArrowKeys"), board.view()::showKeyboardCursor)
                        .key("K"));
        view.add(pages, "grow, hmin 0");
        view.add(editor.boardWithTools(), "grow, wmin 0, hmin 0");
        view.add(side(), "grow, hmin 0");
        draft.addListener(this::refresh);
    }

    @Override
    public void entered() {
        refresh();
        gallery.loadPresets();
        board.view().requestFocusInWindow();
    }

    void checkFairness() {
        if (fairness.toggle.isEnabled()) {
            fairness.toggle.run();
        } else {
            pages.setSelectedIndex(TESTED_PAGE);
        }
    }

    private JComponent side() {

        Command apply = new Command(
                        "setup.apply",
                        Messages.get("common.apply"),
                        () -> applier.apply(draft.position().orElseThrow()))
                .key("menu ENTER")
                .enabledWhen(editor::isUsable);
        Command add = new Command(
                        "setup.add",
                        Messages.get("setup.addAsNewChapter"),
                        () -> applier.addChapter(draft.position().orElseThrow()))
                .enabledWhen(editor::isUsable);
        Command cancel = new Command("setup.cancel", Messages.get("common.cancel"), applier::cancel);
        JPanel top = SetupControls.panel("fillx, wrap 1, gapy 8", "[grow, fill]");
        top.add(editor.tools(), "wmin 0");
        top.add(new JSeparator(), "gaptop 4, gapbottom 4");
        top.add(Buttons.of(fairness.toggle), "split 2, sizegroupx test, wmin 0");
        top.add(Buttons.of(fairer.toggle), "sizegroupx test, wmin 0");
        top.add(fairness.component(), "wmin 0");
        JPanel side = UiStyles.styled(
                new JPanel(new MigLayout("insets 10, fill, wrap 1, gap 4", "[grow, fill]", "[grow, fill][]6[][]")),
                UiStyles.CARD);
        side.add(Scrolling.bare(new ScrollableColumn(top)), "wmin 0, hmin 0");
        side.add(editor.problems(), "wmin 0");
        side.add(Buttons.of(add));
        side.add(Buttons.of(cancel), "split 2, sizegroupx end");
        side.add(UiStyles.styled(Buttons.of(apply), UiStyles.PRIMARY), "sizegroupx end");
        commands.addAll(List.of(add, cancel, apply));
        return side;
    }

    private void refresh() {
        fairness.refresh();
        fairer.refresh();
        gallery.refresh();
        editor.refresh();
        board.view().setEditor(editor.palette());
        editor.show(DraftEditor.changed(fairer.changedCells()));
    }

    @Override
    public String title() {
        return Messages.get("setup.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.SET_UP;
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public boolean mayLeave() {
        return !draft.isChanged()
                || dialogs.confirm(title(), Messages.get("setup.discardQuestion"), Messages.get("common.discard"));
    }

    @Override
    public void left() {
        editor.stop();
        fairness.stop();
        fairer.stop();
    }
}
