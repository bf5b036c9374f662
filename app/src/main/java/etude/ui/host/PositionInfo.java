package etude.ui.host;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.diagram.CellForecast;
import etude.diagram.GamePainter;
import etude.diagram.PieceCount;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Line;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.board.BoardView;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Icons;
import etude.ui.widget.ShrinkingLabel;
import etude.ui.widget.UiStyles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Whose turn it is and what is due, or who won and why; the game's counts; the board's legend; and Pass. */
final class PositionInfo extends JPanel {
    private static final int ICON = 24;

    private final JLabel status = new SteadyLabel();
    private final JPanel row = new JPanel(new MigLayout("insets 0, gap 2 0"));
    private final LegendRow legend = new LegendRow();
    private final SceneFactory looks;
    private final BoardView board;
    private final AbstractButton passButton;
    private final AbstractButton releaseButton;
    private List<PieceCount> counts = List.of();

    PositionInfo(SceneFactory looks, BoardView board, Command pass, Command release, MoveEntry entry) {
        super(new MigLayout("insets 0 12 0 0, fillx, gapy 0, hidemode 3", "[grow][]"));
        this.looks = looks;
        this.board = board;
        setName("positionInfo");
        status.setName("status");
        status.putClientProperty(FlatClientProperties.STYLE, "font: +1 bold");
        add(status, "cell 0 0, growx, wmin 0, h 26!");
        passButton = Buttons.of(pass);
        releaseButton = Buttons.icon(release.icon(Icons.BACK));
        releaseButton.setHideActionText(false);
        releaseButton.setText(Messages.get("common.back"));
        releaseButton.setVisible(false);
        add(passButton, "cell 1 0, h 26!");
        add(releaseButton, "cell 1 0, h 26!");
        add(row, "cell 0 1 2 1, wmin 0, height 30::");
        add(entry.problem, "cell 0 1 2 1, wmin 0, h 30!");
        add(legend, "cell 0 2 2 1, growx, wmin 0, h 20!");
        add(entry, "cell 0 2 2 1, growx, wmin 0, h 22!");
        giveWay(row, entry.problem);
        giveWay(legend, entry);
        board.addPropertyChangeListener(BoardView.PLACEMENT_KIND, event -> showChosenKind());
    }

    private static void giveWay(JComponent part, JComponent other) {
        other.addHierarchyListener(event -> part.setVisible(!other.isVisible()));
    }

    /**
     * Call it after the board has been given its scene, whose legal moves say what can be placed.
     *
     * @param sideLine the line that led here, if the board has left the game's position
     */
    void show(Position position, @Nullable Line sideLine, boolean held) {
        String words = sideLine == null || position.isOver()
                ? position.status()
                : sideLine.isEmpty()
                        ? Messages.get("board.beforeTheTurn", position.status())
                        : Messages.get("board.afterLine", sideLine.display());
        status.setText(words);
        status.setToolTipText(words);
        UiStyles.styled(status, sideLine == null ? "" : UiStyles.MUTED);
        passButton.setVisible(!held);
        releaseButton.setVisible(held);
        showCounts(looks.counts(position), position.game());
    }

    void showDraft(Setup draft, String words) {
        status.setText(words);
        status.setToolTipText(words);
        UiStyles.styled(status, "");
        passButton.setVisible(false);
        releaseButton.setVisible(false);
        showCounts(looks.counts(draft), draft.game());
    }

    private void showCounts(List<PieceCount> next, Game game) {
        if (!layoutKeys(next).equals(layoutKeys(counts))) {
            rebuild(next, looks.painter(game));
        }
        counts = next;
        legend.show(board.scene().overlay().legend());
        List<Piece> hunted = hunted(board.scene());
        for (int i = 0; i < counts.size(); i++) {
            JComponent widget = (JComponent) row.getComponent(i);
            if (widget instanceof JLabel label) {
                label.setText(counts.get(i).text());
                Piece counted = counts.get(i).piece();
                boolean inDanger = counts.get(i).kind() == PieceCount.Kind.CRITICAL
                        || hunted.stream()
                                .anyMatch(piece -> counted != null
                                        && piece.side() == counted.side()
                                        && piece.kind() == counted.kind());
                label.putClientProperty(
                        FlatClientProperties.STYLE, inDanger ? "font: bold; foreground: $Etude.bad" : null);
            } else {
                ((AbstractButton) widget).setText(counts.get(i).text());
            }
            widget.setToolTipText(counts.get(i).tip());
            widget.getAccessibleContext().setAccessibleName(counts.get(i).tip());
        }
        showChosenKind();
    }

    private static List<Piece> hunted(Scene scene) {
        return scene.overlay().forecast().entrySet().stream()
                .filter(entry -> entry.getValue() instanceof CellForecast.Hunted)
                .map(entry -> Objects.requireNonNull(scene.setup().pieces().get(entry.getKey())))
                .toList();
    }

    /** A label whose text changes at every step, and which asks for a new layout only when the text no longer fits. */
    private static final class SteadyLabel extends ShrinkingLabel {
        @Override
        public void revalidate() {
            if (!isShowing() || getPreferredSize().width > getWidth()) {
                super.revalidate();
            }
        }
    }

    private static List<String> layoutKeys(List<PieceCount> counts) {
        return counts.stream()
                .map(count -> count.id() + (count.kind() == PieceCount.Kind.RESERVE))
                .toList();
    }

    private void rebuild(List<PieceCount> next, GamePainter painter) {
        row.removeAll();
        Side side = Side.FIRST;
        for (PieceCount count : next) {
            Piece piece = count.piece();
            Icon icon = piece == null ? null : BoardIcons.piece(painter, piece, ICON);
            JComponent widget =
                    piece != null && count.kind() == PieceCount.Kind.RESERVE ? reserve(piece, icon) : label(icon);
            widget.setName("count." + count.id());
            Side owner = piece == null ? null : piece.side();
            row.add(
                    widget,
                    "height 30::, width " + (count.text().length() > 2 ? 84 : 44) + "::"
                            + (owner == side ? "" : ", gapleft 10"));
            side = owner;
        }
        row.revalidate();
        row.repaint();
    }

    private static JLabel label(@Nullable Icon icon) {
        JLabel label = new SteadyLabel();
        label.setIcon(icon);
        label.setIconTextGap(UIScale.scale(3));

        return label;
    }

    private JToggleButton reserve(Piece piece, @Nullable Icon icon) {
        JToggleButton button = new JToggleButton(icon);
        button.setDisabledIcon(icon);
        button.setIconTextGap(2);
        button.setRequestFocusEnabled(false);
        button.putClientProperty(
                FlatClientProperties.STYLE, "buttonType: toolBarButton; toolbar.margin: 2,2,2,2; margin: 2,2,2,2");
        button.addActionListener(event -> {
            board.setPlacementKind(piece.kind());
            showChosenKind(); // A click on the chosen button changes no kind, but has lifted the button.
        });
        return button;
    }

    private void showChosenKind() {
        Scene scene = board.scene();
        List<Piece> placeable = counts.stream().anyMatch(count -> count.kind() == PieceCount.Kind.RESERVE)
                ? scene.legalMoves().stream()
                        .filter(move -> move.from() == null && !move.isPass())
                        .map(move -> scene.painter().added(move, scene.setup().sideToMove()))
                        .distinct()
                        .toList()
                : List.of();
        Optional<Piece> chosen = placeable.stream()
                .filter(piece -> piece.kind() == board.placementKind())
                .findFirst()
                .or(() -> placeable.stream().findFirst());
        for (int i = 0; i < counts.size(); i++) {
            if (row.getComponent(i) instanceof AbstractButton button) {
                button.setEnabled(placeable.contains(counts.get(i).piece()));
                button.setSelected(
                        chosen.equals(Optional.ofNullable(counts.get(i).piece())));
            }
        }
    }
}
