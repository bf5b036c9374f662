package etude.ui.explain;

import com.formdev.flatlaf.FlatClientProperties;
import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.ForecastChange;
import etude.diagram.AnalysisOverlay;
import etude.diagram.GamePainter;
import etude.game.Line;
import etude.game.Position;
import etude.idea.Evidence;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.forecast.ForecastOverlay;
import etude.ui.host.BoardHost;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Where evidence is a forecast, a button for each turn, which shows the board after that turn with its forecast. */
final class ForecastButtons extends JPanel {
    /** @param change from the other turn's forecast to this one's; empty where the other turn is a secret */
    private record Choice(Line turn, Forecast forecast, Optional<ForecastChange> change) {}

    private final BoardHost board;
    private final List<Command> commands = new ArrayList<>();
    private @Nullable Choice chosen;

    ForecastButtons(String name, BoardHost board) {
        this.board = board;
        setName(name);
        setOpaque(false);
        board.onHold(held -> choose(null));
    }

    void offer(Evidence evidence, boolean hidesRival) {
        clear();
        evidence.forecast().ifPresent(change -> {
            // Turns of several actions are too long to share a row.
            setLayout(new MigLayout("insets 0 2 0 0, gap 4 2"
                    + (evidence.played().line().moves().size() > 1 ? ", wrap 1" : "")));
            add(UiStyles.styled(PlainText.label(Messages.get("explain.forecastAfter")), UiStyles.MUTED));
            addButton("played", evidence.played().line(), change, hidesRival);
            if (!hidesRival) {
                addButton("rival", evidence.rival().line(), change, false);
            }
            setVisible(true);
        });
    }

    private void addButton(String id, Line turn, ForecastChange both, boolean hidesRival) {
        ForecastChange change =
                both.to().position().equals(turn.end()) ? both : new ForecastChange(both.to(), both.from());
        Choice choice = new Choice(turn, change.to(), Optional.of(change).filter(unused -> !hidesRival));
        Command command = new Command(getName() + "." + id, name(turn), () -> toggle(choice))
                .selectedWhen(() -> choice.equals(chosen));
        commands.add(command);
        AbstractButton button = Buttons.of(command);
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "margin: 1,8,1,8; minimumWidth: 0; selectedBackground: $Etude.accent; selectedForeground: $Etude.onAccent");
        add(button);
    }

    private static String name(Line turn) {
        return turn.isEmpty() ? Messages.get("idea.doingNothing") : turn.display();
    }

    private void toggle(Choice choice) {
        boolean ends = choice.equals(chosen);
        board.hold(ends ? Line.at(choice.turn().start()) : choice.turn());
        choose(ends ? null : choice);
        board.redraw();
    }

    private void choose(@Nullable Choice choice) {
        boolean wasShown = chosen != null;
        chosen = choice;
        commands.forEach(Command::refresh);
        if (wasShown) {
            board.redraw();
        }
    }

    void clear() {
        chosen = null;
        commands.clear();
        removeAll();
        setVisible(false);
    }

    Optional<AnalysisOverlay> overlay(Position position, GamePainter painter) {
        return Optional.ofNullable(chosen)
                .filter(choice -> choice.forecast().position().equals(position))
                .map(choice -> {
                    ForecastOverlay shown = new ForecastOverlay(painter, choice.forecast());
                    choice.change()
                            .filter(change -> !change.to().owners().isEmpty())
                            .ifPresent(change -> shown.marking(change, name(choice.turn())));
                    return shown.overlay();
                });
    }
}
