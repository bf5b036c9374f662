package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Position;
import etude.module.AutoPlacement;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.workspace.EditTarget;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The short cuts through a placement, under the move tree for as long as one is in progress. */
public final class PlacementBar extends JPanel {
    public final List<Command> commands;

    private final GameModules modules;

    public PlacementBar(VisibleStudy visible, GameModules modules, Tasks tasks) {
        super(new MigLayout("insets 4 6 4 6, fillx, gap 2"));
        this.modules = modules;
        commands = List.of(
                visible.command(
                        "place.random",
                        Messages.get("setup.place.atRandom"),
                        study -> visible.editTarget()
                                .addLine(
                                        Messages.get("setup.place.atRandomEditName"),
                                        due(study).orElseThrow().atRandom(study.position(), new Random()))),
                visible.command("place.solver", Messages.get("setup.place.bySolver"), study -> {
                    EditTarget target = visible.editTarget();
                    Position position = study.position();
                    AutoPlacement placement = due(study).orElseThrow();
                    tasks.run(
                            Messages.get("setup.place.running"),
                            monitor -> placement.bySolver(position, monitor),
                            line -> target.addLine(Messages.get("setup.place.bySolverEditName"), line));
                }));
        for (Command command : commands) {
            AbstractButton button =
                    Buttons.flat(command.enabledWhen(() -> due(visible.get()).isPresent()));
            button.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 4,4,4,4; foreground: $Etude.accent");
            add(button, "growx, wmin 0");
        }
        setOpaque(false);
        visible.follow(study -> setVisible(due(study).isPresent()));
    }

    private Optional<AutoPlacement> due(OpenStudy study) {
        return modules.get(study.chapter().game())
                .setupTools()
                .placement()
                .filter(placement -> placement.isDue(study.position()));
    }
}
