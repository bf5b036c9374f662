package etude.ui.solver;

import com.formdev.flatlaf.FlatClientProperties;
import etude.analysis.SolverOptions;
import etude.analysis.review.ReviewEffort;
import etude.text.Messages;
import etude.ui.widget.Dialogs;
import etude.ui.widget.NumberField;
import etude.ui.widget.PlainText;
import etude.workspace.SolverSettings;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The dialog for the solver's settings. */
final class SettingsForm {
    private static final int MOST_LINES = 5;

    private final JPanel form = new JPanel(new MigLayout("insets 0, fillx", "[][grow]"));
    private final NumberField lines;
    private final NumberField threads;
    private final NumberField table;
    private final JLabel problem = PlainText.label(" ");
    private final JComboBox<ReviewEffort> effort = new JComboBox<>(ReviewEffort.values());

    private SettingsForm(SolverSettings settings) {
        SolverOptions options = settings.options();
        lines = addNumber(Messages.get("solver.lines"), "solver.lines", options.lines(), MOST_LINES);
        threads = addNumber(
                Messages.get("solver.threads"),
                "solver.threads",
                options.threads(),
                Runtime.getRuntime().availableProcessors());
        table = addNumber(
                Messages.get("solver.tableSize"),
                "solver.table",
                options.tableMegabytes(),
                SolverOptions.MAX_TABLE_MEGABYTES);
        effort.setSelectedItem(settings.reviewEffort());
        add(Messages.get("solver.reviewEffort"), "solver.reviewEffort", effort, "wmin 90, wrap");
        problem.setName("solver.problem");
        problem.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude.bad");
        form.add(problem, "span");
    }

    /** Empty if the user cancels. */
    static Optional<SolverSettings> ask(Dialogs dialogs, SolverSettings settings) {
        SettingsForm fields = new SettingsForm(settings);
        while (dialogs.form(Messages.get("solver.settingsTitle"), fields.form, Messages.get("common.ok"))) {
            Optional<String> wrong = Stream.of(fields.lines, fields.threads, fields.table)
                    .flatMap(field -> field.problem().stream())
                    .findFirst();
            if (wrong.isEmpty()) {
                return Optional.of(fields.read(settings));
            }
            fields.problem.setText(wrong.get());
        }
        return Optional.empty();
    }

    private SolverSettings read(SolverSettings former) {
        return new SolverSettings(
                new SolverOptions(threads.number(), table.number(), lines.number()),
                effort.getItemAt(effort.getSelectedIndex()),
                former.outside(),
                former.program(),
                former.arguments());
    }

    private NumberField addNumber(String title, String name, int value, int most) {
        NumberField field = new NumberField(name, title, 1, most, problem::setText);
        field.setValue(Math.min(value, most));
        field.addChangeListener(event -> problem.setText(" "));
        add(title, name, field, "w 90!, wrap");
        return field;
    }

    private void add(String title, String name, JComponent field, String constraints) {
        JLabel label = new JLabel(title);
        label.setLabelFor(field);
        field.setName(name);
        field.getAccessibleContext().setAccessibleName(title);
        form.add(label);
        form.add(field, constraints);
    }
}
