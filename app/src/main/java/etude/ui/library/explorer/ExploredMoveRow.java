package etude.ui.library.explorer;

import com.formdev.flatlaf.util.UIScale;
import etude.analysis.ScoreText;
import etude.analysis.selfplay.MatchScore;
import etude.analysis.values.ValuedLine;
import etude.diagram.GamePainter;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.study.Glyph;
import etude.text.Messages;
import etude.ui.host.SceneFactory;
import etude.ui.library.ListRow;
import etude.ui.library.ResultBar;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * A move, its value in the opening tree, its games and their results. The first side's wins are on the left, whoever is to
 * move. Without games, the tree's line stands in the place of the results.
 */
final class ExploredMoveRow extends ListRow<ExploredMove> {
    private final SceneFactory looks;
    private final JLabel move = UiStyles.styled(PlainText.label(""), "semibold");
    private final JLabel value = PlainText.label("");
    private final JLabel games = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
    private final ResultBar bar = new ResultBar();
    private final JLabel line = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
    private final JLabel name = UiStyles.styled(PlainText.label(""), "small");
    private @Nullable Position position;

    ExploredMoveRow(SceneFactory looks) {
        super(new MigLayout("insets 3 6 3 6, gap 6 0, fillx, hidemode 3", "[grow, fill]"));
        this.looks = looks;
        value.setHorizontalAlignment(SwingConstants.RIGHT);
        games.setHorizontalAlignment(SwingConstants.RIGHT);
        add(move, "split, growx 0");
        add(value, "growx 0");
        add(games, "growx 0");
        add(bar, "w 0:0:, growx");
        add(line, "w 0:0:, growx");
        add(name, "newline, wmin 0");
    }

    /** Makes the columns as wide as their widest rows. */
    void setRows(Position shown, List<ExploredMove> rows) {
        position = shown;
        fit(move, rows.stream().map(this::moveText));
        fit(value, rows.stream().map(ExploredMoveRow::valueText));
        fit(games, rows.stream().map(ExploredMoveRow::count));
    }

    private static void fit(JLabel label, Stream<String> texts) {
        FontMetrics font = label.getFontMetrics(label.getFont());
        int widest = texts.mapToInt(font::stringWidth).max().orElse(0);
        Dimension size = new Dimension(widest + UIScale.scale(2), font.getHeight());
        label.setPreferredSize(size);
        label.setMinimumSize(size);
        label.setVisible(widest > 0);
    }

    private String moveText(ExploredMove row) {
        return Objects.requireNonNull(position).display(row.move())
                + row.error().map(Glyph::symbol).orElse("");
    }

    private static String valueText(ExploredMove row) {
        return row.value()
                .map(found -> ScoreText.chance(found.verdict(), found.chance()))
                .orElse("");
    }

    private static String count(ExploredMove row) {
        return row.tally().games() == 0
                ? ""
                : String.format(Messages.language().locale(), "%,d", row.tally().games());
    }

    @Override
    protected String fill(ExploredMove row) {
        Position before = Objects.requireNonNull(position);
        GamePainter painter = looks.painter(before.game());
        MatchScore results = row.tally().results();
        move.setText(moveText(row));
        move.setForeground(row.error().map(UiStyles::color).orElse(UIManager.getColor("Label.foreground")));
        value.setText(valueText(row));
        games.setText(count(row));
        bar.show(
                before.sideToMove() == Side.FIRST ? results : results.reversed(),
                painter.colour(Side.FIRST),
                painter.colour(Side.SECOND));
        bar.setVisible(row.tally().games() > 0);
        line.setText(row.value().map(ExploredMoveRow::continuation).orElse(""));
        line.setVisible(!bar.isVisible());
        name.setText(row.name());
        name.setVisible(!row.name().isEmpty());
        return move.getText() + ", " + details(row);
    }

    private static String continuation(ValuedLine value) {
        List<Move> moves = value.line().moves();
        return new Line(value.line().start().play(moves.get(0)), moves.subList(1, moves.size())).display();
    }

    String details(ExploredMove row) {
        Position before = Objects.requireNonNull(position);
        String mover = before.game().sideName(before.sideToMove());
        StringJoiner parts = new StringJoiner(" · ");
        row.value()
                .ifPresent(found -> parts.add(Messages.get(
                        "opening.treeLine", found.describe(), found.line().display())));
        if (row.tally().games() > 0) {
            parts.add(mover + ": " + row.tally().describe());
        }
        return parts.toString();
    }
}
