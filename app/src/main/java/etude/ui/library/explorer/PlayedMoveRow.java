package etude.ui.library.explorer;

import com.formdev.flatlaf.util.UIScale;
import etude.analysis.selfplay.MatchScore;
import etude.diagram.GamePainter;
import etude.game.Position;
import etude.game.Side;
import etude.library.GameTally;
import etude.library.PositionStatistics;
import etude.ui.host.SceneFactory;
import etude.ui.library.ListRow;
import etude.ui.library.ResultBar;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A move, its games and their results. The first side's wins are on the left, whoever is to move. */
final class PlayedMoveRow extends ListRow<PositionStatistics.PlayedMove> {
    private final SceneFactory looks;
    private final JLabel move = UiStyles.styled(PlainText.label(""), "semibold");
    private final JLabel games = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
    private final ResultBar bar = new ResultBar();
    private @Nullable Position position;

    PlayedMoveRow(SceneFactory looks) {
        super(new MigLayout("insets 3 6 3 6, gap 6, fillx", "[][][grow, fill]"));
        this.looks = looks;
        games.setHorizontalAlignment(SwingConstants.RIGHT);
        add(move);
        add(games);
        add(bar, "wmin 0");
    }

    /** Makes the columns as wide as their widest rows. */
    void setExploration(PositionStatistics found) {
        position = found.position();
        fit(move, found.moves().stream().map(played -> found.position().display(played.move())));
        fit(games, found.moves().stream().map(PlayedMoveRow::count));
    }

    private static void fit(JLabel label, Stream<String> texts) {
        FontMetrics font = label.getFontMetrics(label.getFont());
        Dimension size =
                new Dimension(texts.mapToInt(font::stringWidth).max().orElse(0) + UIScale.scale(2), font.getHeight());
        label.setPreferredSize(size);
        label.setMinimumSize(size);
    }

    private static String count(PositionStatistics.PlayedMove played) {
        return String.format(Locale.ROOT, "%,d", played.tally().games());
    }

    @Override
    protected String fill(PositionStatistics.PlayedMove played) {
        Position before = Objects.requireNonNull(position);
        GamePainter painter = looks.painter(before.game());
        MatchScore results = played.tally().results();
        move.setText(before.display(played.move()));
        games.setText(count(played));
        bar.show(
                before.sideToMove() == Side.FIRST ? results : results.reversed(),
                painter.colour(Side.FIRST),
                painter.colour(Side.SECOND));
        return move.getText() + ", " + GameTally.counted(played.tally().games()) + ", " + results(played);
    }

    String results(PositionStatistics.PlayedMove played) {
        Position before = Objects.requireNonNull(position);
        return before.game().sideName(before.sideToMove()) + ": "
                + played.tally().figures();
    }
}
