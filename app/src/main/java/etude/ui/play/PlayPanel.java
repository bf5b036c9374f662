package etude.ui.play;

import etude.analysis.Level;
import etude.game.Outcome;
import etude.game.Position;
import etude.study.Ply;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Plain;
import etude.ui.widget.Scrolling;
import etude.ui.widget.Styles;
import etude.workspace.play.PracticeGame;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The card beside the board: whose turn it is, the level, the moves and the buttons. */
final class PlayPanel extends JPanel {
    private final Ply origin;
    private final JLabel headline = Styles.styled(Plain.label(""), "h2");
    private final JLabel sides = Styles.styled(Plain.label(""), Styles.MUTED);
    private final JTextArea advice = Plain.paragraph("");
    private final JTextArea moves = Plain.paragraph("");
    private final JScrollPane scroller = Scrolling.bare(moves);

    PlayPanel(Ply origin, Level level, Consumer<Level> levelChosen, List<Command> playing, List<Command> keeping) {
        super(new MigLayout("insets 14, fillx, wrap, hidemode 3", "[fill]"));
        this.origin = origin;
        headline.setName("play.headline");
        advice.setName("play.advice");
        moves.setName("play.moves");
        moves.getAccessibleContext().setAccessibleName("Moves");

        JComboBox<Level> levels = new JComboBox<>(Level.values());
        levels.setName("play.level");
        levels.setSelectedItem(level);
        levels.addActionListener(event -> levelChosen.accept(levels.getItemAt(levels.getSelectedIndex())));
        JLabel levelLabel = new JLabel("Level");
        levelLabel.setLabelFor(levels);

        add(headline, "wmin 0");
        add(sides, "wmin 0, gapbottom 8");
        add(levelLabel, "split 2, growx 0");
        add(levels, "growx");
        add(advice, "wmin 0, gaptop 8");
        add(new JSeparator(), "gaptop 8");
        add(scroller, "wmin 0, h 0:0:, pushy, growy");
        addRow(playing.subList(0, 1));
        addRow(playing.subList(1, playing.size()));
        add(new JSeparator(), "gapy 6 6");
        addRow(keeping);
    }

    private void addRow(List<Command> commands) {
        for (int i = 0; i < commands.size(); i++) {
            add(Buttons.of(commands.get(i)), "growx, w 0:0:" + (i == 0 ? ", split " + commands.size() : ""));
        }
    }

    void show(PracticeGame game, String words) {
        Position position = game.position();
        headline.setText(position.outcome()
                .map(outcome -> ending(outcome, game))
                .orElse(game.isUsersTurn() ? "Your turn" : "Etude is thinking…"));
        sides.setText("You play " + position.game().sideName(game.user()));
        advice.setText(words);
        advice.setVisible(!words.isEmpty());
        moves.setText(oneRoundALine(game));
        SwingUtilities.invokeLater(() -> scroller.getVerticalScrollBar().setValue(Integer.MAX_VALUE));
    }

    private String oneRoundALine(PracticeGame game) {
        StringBuilder text = new StringBuilder();
        for (String turn : origin.turnTexts(game.turns())) {
            text.append(Character.isDigit(turn.charAt(0)) ? "\n" : "     ").append(turn);
        }
        return text.toString().strip();
    }

    private static String ending(Outcome outcome, PracticeGame game) {
        if (outcome.winner() == null) {
            return "A draw";
        }
        return outcome.winner() == game.user() ? "You win" : "Etude wins";
    }
}
