package etude.ui.compose;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Line;
import etude.puzzle.compose.IntendedSolution;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The solution that the composer intends, as it is played on the board, and what is to be said of it. */
final class SolutionPage extends JPanel {
    private final JTextArea moves = UiStyles.styled(PlainText.paragraph(""), "semibold");
    private final JTextArea verdict = UiStyles.styled(PlainText.paragraph(""), "h4");
    private final JTextArea detail = PlainText.paragraph("");

    SolutionPage(Command takeBack, Command clear) {
        super(new MigLayout("insets 0, fillx, wrap 1, gapy 8, hidemode 3", "[grow, fill]"));
        setOpaque(false);
        moves.setName("compose.intended");
        verdict.setName("compose.intention");
        add(UiStyles.styled(PlainText.paragraph(Messages.get("compose.intendedPrompt")), UiStyles.MUTED), "wmin 0");
        add(Buttons.of(takeBack), "split 2, sizegroupx edit");
        add(Buttons.of(clear), "sizegroupx edit");
        add(moves, "wmin 0, gaptop 4");
        add(verdict, "wmin 0");
        add(detail, "wmin 0");
    }

    void show(Line intended, Optional<IntendedSolution> intendedSolution) {
        moves.setText(intended.display());
        moves.setVisible(!intended.isEmpty());
        verdict.setText(intendedSolution.map(IntendedSolution::verdict).orElse(""));
        detail.setText(intendedSolution.map(IntendedSolution::detail).orElse(""));
        intendedSolution.ifPresent(
                said -> verdict.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude." + colour(said)));
    }

    private static String colour(IntendedSolution intendedSolution) {
        return switch (intendedSolution.status()) {
            case ONLY -> "good";
            case ONE_OF_SEVERAL -> "warning";
            case FAILS -> "bad";
            case OPEN -> "muted";
        };
    }
}
