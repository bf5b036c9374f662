package etude.ui.solver;

import etude.text.Messages;
import etude.ui.widget.Dialogs;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.SolverSettings;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The dialog that puts another program's engine in the solver's place. */
final class EngineForm {
    private final JPanel form = new JPanel(new MigLayout("insets 0, fillx", "[][grow]"));
    private final JCheckBox outside = new JCheckBox(Messages.get("solver.useEngine"));
    private final JTextField program = new JTextField(24);
    private final JTextField arguments = new JTextField(24);
    private final JButton browse = new JButton(Messages.get("solver.browse"));

    private EngineForm(SolverSettings settings) {
        outside.setName("solver.outside");
        outside.setSelected(settings.outside());
        outside.addActionListener(event -> enableFields());
        program.setText(settings.program());
        arguments.setText(settings.arguments());
        browse.addActionListener(event -> browse());
        enableFields();

        form.add(outside, "span, wrap");
        add(Messages.get("solver.program"), "solver.program", program, "split 2, growx");
        form.add(browse, "wrap");
        add(Messages.get("solver.arguments"), "solver.arguments", arguments, "growx, wrap");
        form.add(UiStyles.styled(PlainText.label(Messages.get("solver.engineHint")), UiStyles.MUTED), "skip");
    }

    /** Empty if the user cancels. */
    static Optional<SolverSettings> ask(Dialogs dialogs, SolverSettings settings) {
        EngineForm fields = new EngineForm(settings);
        return dialogs.form(Messages.get("solver.engineTitle"), fields.form, Messages.get("common.ok"))
                ? Optional.of(fields.read(settings))
                : Optional.empty();
    }

    private SolverSettings read(SolverSettings former) {
        return new SolverSettings(
                former.options(),
                former.reviewEffort(),
                outside.isSelected() && !program.getText().isBlank(),
                program.getText().strip(),
                arguments.getText().strip());
    }

    private void add(String title, String name, JTextField field, String constraints) {
        JLabel label = new JLabel(title);
        label.setLabelFor(field);
        field.setName(name);
        form.add(label);
        form.add(field, constraints);
    }

    private void enableFields() {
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
