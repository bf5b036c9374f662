package etude.ui.setup;

import etude.analysis.fairness.FairnessTally;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.compose.BrushSymmetry;
import etude.workspace.compose.FairerSearch;
import etude.workspace.compose.FairerSearch.Suggestion;
import etude.workspace.compose.SetupSession;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** Make It Fairer: small changes to a lopsided draft, listed as fresh games confirm them. */
final class FairerPage implements FairerSearch.Listener {
    private static final String ABOUT = Messages.get("setup.fairer.introduction");

    final Command toggle;

    private final JPanel panel = SetupControls.panel("fill, wrap 1", "[grow, fill]");
    private final JTextArea status = SetupControls.named(
            UiStyles.styled(PlainText.paragraph(ABOUT), UiStyles.MUTED),
            "fairer.status",
            Messages.get("setup.fairer.start"));
    private final List<Suggestion> suggestions = new ArrayList<>();
    private final BoardList list;
    private final GameModules modules;
    private final Tasks.Lane search;
    private final SetupSession draft;
    private final Supplier<BrushSymmetry> symmetry;
    private final FairnessPanel fairness;
    private final Runnable showPage;

    /** The draft that the suggestions are for. */
    private @Nullable Position source;

    FairerPage(
            GameModules modules,
            SceneFactory looks,
            Tasks.Lane search,
            SetupSession draft,
            Supplier<BrushSymmetry> symmetry,
            FairnessPanel fairness,
            Runnable showPage) {
        this.modules = modules;
        this.search = search;
        this.draft = draft;
        this.symmetry = symmetry;
        this.fairness = fairness;
        this.showPage = showPage;
        toggle = new Command("setup.fairer", Messages.get("setup.fairer.start"), this::toggle)
                .labelled(() ->
                        search.isRunning() ? Messages.get("common.stopLooking") : Messages.get("setup.fairer.start"))
                .enabledWhen(() -> fairness.test().isPresent())
                .tip(Messages.get("setup.fairer.startTip"));
        list = new BoardList(
                "fairer.list", Messages.get("setup.fairer.list"), looks, FairnessPanel.THUMBNAIL + 16, draft::load);
        search.onCancel(() -> status.setText(
                suggestions.isEmpty()
                        ? Messages.get("setup.fairer.stoppedWithNone")
                        : Messages.get("setup.fairer.stopped")));
        panel.add(status, "wmin 0");
        panel.add(list.component(), "grow, push, wmin 0, hmin 0");
    }

    JComponent component() {
        return panel;
    }

    /** To be called after each change of the draft. Suggestions stay while it is one of them, or the start that they improve. */
    void refresh() {
        Optional<Suggestion> taken = taken();
        taken.ifPresent(suggestion -> fairness.put(suggestion.test()));
        if (taken.isEmpty() && !draft.position().equals(Optional.ofNullable(source))) {
            stop();
            source = null;
            suggestions.clear();
            status.setText(ABOUT);
        }
        showList();
    }

    List<Cell> changedCells() {
        return taken().map(suggestion -> suggestion.change().cells()).orElse(List.of());
    }

    void stop() {
        search.cancel();
    }

    private Optional<Suggestion> taken() {
        return draft.position()
                .flatMap(shown -> suggestions.stream()
                        .filter(suggestion -> suggestion.change().position().equals(shown))
                        .findFirst());
    }

    private void toggle() {
        if (search.isRunning()) {
            stop();
            return;
        }
        fairness.stop();
        FairnessTally soFar = fairness.test().orElseThrow();
        BrushSymmetry kept = symmetry.get();
        source = soFar.start();
        suggestions.clear();
        showList();
        showPage.run();
        GameModule module = modules.get(soFar.start().game());
        search.run(
                Messages.get("setup.fairer.running"),
                monitor -> new FairerSearch(module, kept, monitor, this).run(soFar),
                this::showResult);
    }

    @Override
    public void stageReached(String stage) {
        status.setText(stage + "…");
    }

    @Override
    public void startTested(FairnessTally test) {
        fairness.put(test);
    }

    @Override
    public void suggested(Suggestion suggestion) {
        suggestions.add(suggestion);
        suggestions.sort(Comparator.comparingDouble(one -> one.test().bias()));
        showList();
    }

    private void showResult(FairnessTally test) {
        fairness.put(test);
        status.setText(
                test.favoured().isEmpty() && suggestions.isEmpty()
                        ? Messages.get("setup.fairer.alreadyEven")
                        : suggestions.isEmpty()
                                ? Messages.get("setup.fairer.noneFound")
                                : Messages.get("setup.fairer.found", test.share(Side.FIRST)));
    }

    private void showList() {
        list.show(
                suggestions.stream()
                        .map(one -> new BoardList.BoardRow(
                                one.change().position(),
                                one.change().cells(),
                                one.test().share(Side.FIRST),
                                one.change().words(),
                                one.test()))
                        .toList(),
                draft.position().orElse(null));
    }
}
