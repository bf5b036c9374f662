package etude.ui.solver;

import com.formdev.flatlaf.FlatClientProperties;
import etude.analysis.SolverOptions;
import etude.text.Messages;
import etude.ui.widget.Dialogs;
import etude.ui.widget.NumberField;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.SolverSettings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The dialog for the solver's settings. */
final class SettingsForm {
    private static final int MOST_LINES = 5;

    private final JPanel form = new JPanel(new MigLayout("insets 0, fillx", "[][grow]"));
    private final NumberField lines;
    private final NumberField threads;
    private final NumberField table;
    private final JLabel problem = PlainText.label(" ");
    private final JCheckBox outside = new JCheckBox(Messages.get("solver.useEngine"));
    private final JTextField program = new JTextField(24);
    private final JTextField arguments = new JTextField(24);
    private final JButton browse = new JButton(Messages.get("solver.browse"));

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
        problem.setName("solver.problem");
        problem.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude.bad");
        form.add(problem, "span, wrap");
        outside.setName("solver.outside");
        outside.setSelected(settings.outside());
        outside.addActionListener(event -> enableOutside());
        program.setText(settings.program());
        arguments.setText(settings.arguments());
        browse.addActionListener(event -> browse());
        enableOutside();

        form.add(outside, "span, wrap");
        add(Messages.get("solver.program"), "solver.program", program, "split 2, growx");
        form.add(browse, "wrap");
        add(Messages.get("solver.arguments"), "solver.arguments", arguments, "growx, wrap");
        form.add(UiStyles.styled(PlainText.label(Messages.get("solver.engineHint")), UiStyles.MUTED), "skip");
    }

    /** Empty if the user cancels. */
    static Optional<SolverSettings> ask(Dialogs dialogs, SolverSettings settings) {
        SettingsForm fields = new SettingsForm(settings);
        while (dialogs.form(Messages.get("solver.settingsTitle"), fields.form, Messages.get("common.ok"))) {
            Optional<String> wrong = Stream.of(fields.lines, fields.threads, fields.table)
                    .flatMap(field -> field.problem().stream())
                    .findFirst();
            if (wrong.isEmpty()) {
                return Optional.of(fields.read());
            }
            fields.problem.setText(wrong.get());
        }
        return Optional.empty();
    }

    private SolverSettings read() {
        return new SolverSettings(
                new SolverOptions(threads.number(), table.number(), lines.number()),
                outside.isSelected() && !program.getText().isBlank(),
                program.getText().strip(),
                arguments.getText().strip());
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

    private void enableOutside() {
        List.of(program, arguments, browse).forEach(control -> control.setEnabled(outside.isSelected()));
    }

    private void browse() {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogTitle(Messages.get("solver.browseTitle"));
        if (chooser.showOpenDialog(form) == JFileChooser.APPROVE_OPTION) {
            program.setText(chooser.getSelectedFile().getPath());
        }
    }
}
