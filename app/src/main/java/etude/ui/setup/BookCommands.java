package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Position;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.widget.Dialogs;
import etude.ui.widget.NumberField;
import etude.ui.widget.PlainText;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import etude.workspace.compose.BookMaker;
import etude.workspace.compose.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Makes a book of starts for engine matches, and opens it as a study with a chapter for each start. */
public final class BookCommands {
    private static final int USUAL_COUNT = 100;
    private static final int MOST_COUNT = 10_000;

    private record BookOrigin(String title, Function<Random, Position> position) {
        @Override
        public String toString() {
            return title;
        }
    }

    public final Command command;

    private final VisibleStudy visible;
    private final GameModules modules;
    private final Workspace workspace;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Notices notices;

    public BookCommands(
            VisibleStudy visible,
            Modes modes,
            GameModules modules,
            Workspace workspace,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices) {
        this.visible = visible;
        this.modules = modules;
        this.workspace = workspace;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.notices = notices;
        command = new Command("book.make", Messages.get("setup.book.command"), this::ask)
                .enabledWhen(() -> modes.current().isEmpty());
    }

    private List<BookOrigin> origins() {
        List<BookOrigin> origins = new ArrayList<>();
        visible.shown()
                .map(OpenStudy::position)
                .filter(position -> !position.isOver())
                .ifPresent(position ->
                        origins.add(new BookOrigin(Messages.get("setup.book.fromBoard"), random -> position)));
        modules.all()
                .forEach(module -> origins.add(new BookOrigin(
                        Messages.get(
                                "setup.book.fromUsualOpenings", module.game().name()),
                        module.openings()::usual)));
        return origins;
    }

    private void ask() {
        JLabel problem = PlainText.label(" ");
        problem.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude.bad");
        JComboBox<BookOrigin> origin = SetupControls.named(
                new JComboBox<>(origins().toArray(BookOrigin[]::new)), "book.from", Messages.get("setup.book.from"));
        NumberField count =
                new NumberField("book.count", Messages.get("setup.book.count"), 1, MOST_COUNT, problem::setText);
        NumberField seed = new NumberField("book.seed", Messages.get("setup.seed"), 0, 999_999_999, problem::setText);
        count.setValue(USUAL_COUNT);
        seed.setValue(Seeds.fresh());
        JPanel form = SetupControls.panel("fillx, wrap 2", "[][grow, fill]");
        form.add(SetupControls.label(Messages.get("setup.book.introduction")), "span, gapbottom 6");
        for (JComponent field : List.of(origin, count, seed)) {
            JLabel label = new JLabel(field.getAccessibleContext().getAccessibleName());
            label.setLabelFor(field);
            form.add(label);
            form.add(field);
        }
        form.add(problem, "span");
        while (dialogs.form(Messages.get("setup.book.title"), form, Messages.get("setup.book.make"))) {
            Optional<String> wrong = count.problem().or(seed::problem);
            if (wrong.isEmpty()) {
                make(origin.getItemAt(origin.getSelectedIndex()), count.number(), seed.number());
                return;
            }
            problem.setText(wrong.get());
        }
    }

    /** Cancel keeps the starts found so far, which may have taken minutes. */
    private void make(BookOrigin origin, int count, int seed) {
        List<Position> found = new ArrayList<>();
        Tasks.Lane lane = tasks.lane();
        lane.onCancel(() -> {
            if (!found.isEmpty()) {
                open(found, Messages.get("setup.book.done", found.size()));
            }
        });
        lane.run(
                Messages.get("setup.book.running"),
                monitor -> new BookMaker(origin.position(), seed, monitor::isCancelled)
                        .make(
                                count,
                                start -> monitor.post(() -> {
                                    found.add(start);
                                    monitor.progress(found.size() / (double) count);
                                })),
                book -> {
                    if (book.isEmpty()) {
                        notices.warn(Messages.get("setup.book.noneFound"));
                    } else {
                        open(
                                book,
                                book.size() < count
                                        ? Messages.get("setup.book.doneWithFewer", book.size())
                                        : Messages.get("setup.book.done", count));
                    }
                });
    }

    private void open(List<Position> book, String notice) {
        workspace.openUnsaved(BookMaker.study(book));
        notices.say(notice);
    }
}
