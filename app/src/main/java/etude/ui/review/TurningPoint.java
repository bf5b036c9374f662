package etude.ui.review;

import com.formdev.flatlaf.FlatClientProperties;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.diagram.MoveArrow;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.idea.Explanation;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.SentenceView;
import etude.ui.explain.VerticalStack;
import etude.ui.host.SceneFactory;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.SwingConstants;

/** An error that turned the game: a picture with the played and the better turn, which is a button that goes there, and the reason. */
final class TurningPoint extends VerticalStack {
    private static final int PICTURE = 104;

    private final Scene before;
    private final AbstractButton button;
    private final SentenceView reason;
    private final String heading;
    private Scene scene;

    TurningPoint(int rank, Review review, ReviewedTurn turn, SceneFactory looks, Runnable go) {
        super(2);
        ErrorSeverity severity = turn.severity().orElseThrow();
        before = looks.scene(turn.before().position());
        scene = before.withArrows(MoveArrow.ofTurn(turn.played(), MoveArrow.Role.PLAYED));
        heading = "<html><b>" + unbroken(review.name(turn) + severity.glyph().symbol()) + "</b><br>" + severity.title()
                + "<br>" + turn.change();
        button = Buttons.flat(new Command("review.point." + rank, review.name(turn) + ", " + severity.title(), go));
        button.setText(heading);
        button.setToolTipText(null);
        button.setHorizontalAlignment(SwingConstants.LEADING);
        button.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 2,1,2,0; iconTextGap: 8");
        reason = new SentenceView("review.reason." + rank, this::light);
        light(List.of());
        add(button);
        add(reason);
    }

    void explain(Explanation explanation) {
        List<MoveArrow> arrows =
                new ArrayList<>(MoveArrow.ofTurn(explanation.played().line(), MoveArrow.Role.PLAYED));
        if (explanation.conclusion() == Explanation.Conclusion.WORSE) {
            arrows.addAll(MoveArrow.ofTurn(explanation.rival().line(), MoveArrow.Role.BETTER));
            button.setText(heading + "<br>"
                    + Messages.get(
                            "review.betterTurn",
                            unbroken(explanation.rival().turn().display())));
            reason.show(explanation.sentences().get(0));
        }
        scene = before.withArrows(arrows);
        light(List.of());
    }

    /** A row may end between two actions, but not at a move's hyphen. */
    private static String unbroken(String moves) {
        return "<nobr>" + moves.replace(" ", "</nobr> <nobr>") + "</nobr>";
    }

    private void light(List<Cell> cells) {
        button.setIcon(BoardIcons.thumbnail(scene.withLit(cells), PICTURE));
    }
}
