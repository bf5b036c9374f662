package etude.ui.info;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Kind;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.ui.board.BoardIcons;
import etude.ui.board.BoardView;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Each side's stacks by type, with a warning at the last one. During placement it shows the pieces still to be placed
 * instead, as buttons that choose the type.
 */
final class TzaarTally implements Tally {
    private record Slot(Side side, Kind kind, JLabel count, JToggleButton reserve) {}

    private final JPanel panel = new JPanel(new MigLayout("insets 0, hidemode 3, gap 2 0"));
    private final List<Slot> slots = new ArrayList<>();
    private final BoardView board;
    private @Nullable TzaarPosition shown;

    TzaarTally(BoardView board) {
        this.board = board;
        for (Side side : Side.values()) {
            for (Kind kind : Kind.ALL) {
                Slot slot = slot(side, kind);
                String gap = side == Side.SECOND && kind == Kind.TZAAR ? ", gapleft 10" : "";
                panel.add(slot.count(), "width 46::, height 30::" + gap);
                panel.add(slot.reserve(), "width 46::, height 30::" + gap);
                slot.reserve().addActionListener(event -> choose(kind));
                slots.add(slot);
            }
        }
        board.addPropertyChangeListener(BoardView.PLACEMENT_KIND, event -> refresh());
    }

    private static Slot slot(Side side, Kind kind) {
        Icon icon = BoardIcons.piece(Tzaar.GAME, kind.piece(side, 1), 24);
        String id = Tzaar.GAME.sideLetter(side) + "." + kind.letter();
        JLabel count = new JLabel(icon, JLabel.LEADING);
        count.setName("count." + id);
        count.setIconTextGap(2);
        JToggleButton reserve = new JToggleButton(icon);
        reserve.setName("reserve." + id);
        reserve.setDisabledIcon(icon);
        reserve.setIconTextGap(2);
        reserve.setRequestFocusEnabled(false);
        reserve.putClientProperty(
                FlatClientProperties.STYLE, "buttonType: toolBarButton; toolbar.margin: 2,2,2,2; margin: 2,2,2,2");
        return new Slot(side, kind, count, reserve);
    }

    private void choose(Kind kind) {
        board.setPlacementKind(kind.letter());
        refresh(); // A click on the chosen button changes no kind, but has lifted the button.
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void show(Position position) {
        shown = (TzaarPosition) position;
        refresh();
    }

    private void refresh() {
        TzaarPosition position = shown;
        if (position == null) {
            return;
        }
        boolean placing = position.phase() == Phase.PLACE;
        for (Slot slot : slots) {
            slot.count().setVisible(!placing);
            slot.reserve().setVisible(placing);
            if (placing) {
                showReserve(slot, position);
            } else {
                showCount(slot, position.tops(slot.side(), slot.kind()));
            }
        }
    }

    private static void showCount(Slot slot, int count) {
        String text = count == 1 ? "1!" : Integer.toString(count);
        if (text.equals(slot.count().getText())) {
            return;
        }
        slot.count().setText(text);
        slot.count()
                .putClientProperty(FlatClientProperties.STYLE, count > 1 ? null : "font: bold; foreground: $Etude.bad");
        describe(slot.count(), owned(slot, count) + (count == 1 ? ": losing it loses the game" : ""));
    }

    private void showReserve(Slot slot, TzaarPosition position) {
        Side mover = position.sideToMove();
        List<Kind> left = Kind.ALL.stream()
                .filter(kind -> position.inBox(mover, kind) > 0)
                .toList();
        Kind chosen =
                Kind.ofLetter(board.placementKind()).filter(left::contains).orElse(left.get(0));
        int count = position.inBox(slot.side(), slot.kind());
        slot.reserve().setText(Integer.toString(count));
        slot.reserve().setEnabled(slot.side() == mover && count > 0);
        slot.reserve().setSelected(slot.side() == mover && slot.kind() == chosen);
        describe(
                slot.reserve(), owned(slot, count) + " to place (" + slot.kind().letter() + " over the board)");
    }

    private static String owned(Slot slot, int count) {
        return Tzaar.GAME.sideName(slot.side()) + " has " + count + " "
                + slot.kind().title() + (count == 1 ? "" : "s");
    }

    private static void describe(JComponent component, String text) {
        component.setToolTipText(text);
        component.getAccessibleContext().setAccessibleName(text);
    }
}
