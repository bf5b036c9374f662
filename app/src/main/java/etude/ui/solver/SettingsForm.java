package etude.ui.solver;

import etude.analysis.SolverOptions;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Plain;
import etude.ui.widget.Theme;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;

/** The dialog for the solver's settings. */
final class SettingsForm {
    private static final int MOST_LINES = 5;
    private static final int TABLE_STEP = 32;

    private final JPanel form = new JPanel(new MigLayout("insets 0, fillx", "[][grow]"));
    private final JSpinner lines;
    private final JSpinner threads;
    private final JSpinner table;
    private final JCheckBox outside = new JCheckBox("Analyse Ataxx with another program's UAI engine");
    private final JTextField program = new JTextField(24);
    private final JTextField arguments = new JTextField(24);
    private final JButton browse = new JButton("Browse…");

    private SettingsForm(SolverSettings settings) {
        SolverOptions options = settings.options();
        lines = spinner(options.lines(), MOST_LINES, 1);
        threads = spinner(options.threads(), Runtime.getRuntime().availableProcessors(), 1);
        table = spinner(options.tableMegabytes(), SolverOptions.MAX_TABLE_MEGABYTES, TABLE_STEP);
        outside.setName("solver.outside");
        outside.setSelected(settings.outside());
        outside.addActionListener(event -> enableOutside());
        program.setText(settings.program());
        arguments.setText(settings.arguments());
        browse.addActionListener(event -> browse());
        enableOutside();

        add("Lines", "solver.lines", lines, "w 90!, wrap");
        add("Threads", "solver.threads", threads, "w 90!, wrap");
        add("Table size (MB)", "solver.table", table, "w 90!, wrap 16");
        form.add(outside, "span, wrap");
        add("Program", "solver.program", program, "split 2, growx");
        form.add(browse, "wrap");
        add("Arguments", "solver.arguments", arguments, "growx, wrap");
        form.add(
                Theme.styled(Plain.label("For 7×7 boards. Its scores are its own, and prove nothing."), Theme.MUTED),
                "skip");
    }

    /** Empty if the user cancels. */
    static Optional<SolverSettings> ask(Component parent, SolverSettings settings) {
        SettingsForm fields = new SettingsForm(settings);
        return Dialogs.form(parent, "Solver Settings", fields.form, "OK")
                ? Optional.of(fields.read())
                : Optional.empty();
    }

    private SolverSettings read() {
        return new SolverSettings(
                new SolverOptions((int) threads.getValue(), (int) table.getValue(), (int) lines.getValue()),
                outside.isSelected() && !program.getText().isBlank(),
                program.getText().strip(),
                arguments.getText().strip());
    }

    private static JSpinner spinner(int value, int most, int step) {
        return new JSpinner(new SpinnerNumberModel(Math.min(value, most), 1, most, step));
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
        chooser.setDialogTitle("Choose a UAI Engine");
        if (chooser.showOpenDialog(form) == JFileChooser.APPROVE_OPTION) {
            program.setText(chooser.getSelectedFile().getPath());
        }
    }
}
