package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.diagram.Scene;
import etude.game.Position;
import etude.study.Chapter;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;

/** Named start positions as a grid of thumbnails. The one that the board shows is selected. */
final class LayoutList {
    private static final int SMALL = 62;
    private static final int LARGE = 98;

    /** So many layouts fit at the large size. */
    private static final int FEW = 8;

    private static final int PADDING = 4;
    private static final int CAPTION = 18;

    private final JList<Chapter> list =
            SetupControls.named(new JList<>(), "setup.layouts", Messages.get("setup.layouts"));
    private final JScrollPane pane = Scrolling.bare(list);
    private final Function<Position, Scene> scenes;
    private List<Chapter> layouts = List.of();
    private boolean following;

    LayoutList(Function<Position, Scene> scenes, Consumer<Chapter> picked) {
        this.scenes = scenes;
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);

        list.setCellRenderer(new Thumbnail());
        list.setRequestFocusEnabled(false);
        list.putClientProperty(
                FlatClientProperties.STYLE,
                "background: $Etude.card; selectionArc: 8; selectionInactiveBackground: $ToggleButton.selectedBackground");
        list.addListSelectionListener(event -> {
            if (!following) {
                selected().ifPresent(picked);
            }
        });
    }

    JComponent component() {
        return pane;
    }

    Optional<Chapter> selected() {
        return Optional.ofNullable(list.getSelectedValue());
    }

    void setLayouts(List<Chapter> changed) {
        layouts = changed;
        list.setFixedCellWidth(UIScale.scale(thumbnailSize() + 2 * PADDING));
        list.setFixedCellHeight(UIScale.scale(thumbnailSize() + 2 * PADDING + CAPTION));
        list.setListData(changed.toArray(Chapter[]::new));
    }

    void select(Predicate<Chapter> shown) {
        if (selected().filter(shown).isPresent()) {
            return;
        }
        following = true;
        list.clearSelection();
        layouts.stream().filter(shown).findFirst().ifPresent(layout -> list.setSelectedValue(layout, true));
        following = false;
    }

    private int thumbnailSize() {
        return layouts.size() <= FEW ? LARGE : SMALL;
    }

    private final class Thumbnail extends DefaultListCellRenderer {
        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean selected, boolean focused) {
            Chapter layout = (Chapter) value;
            super.getListCellRendererComponent(list, PlainText.text(layout.name()), index, selected, focused);
            setIcon(BoardIcons.thumbnail(scenes.apply(layout.start()), thumbnailSize()));
            setToolTipText(getText());
            setFont(list.getFont().deriveFont(list.getFont().getSize2D() * 0.82f));
            setBorder(null);
            setIconTextGap(UIScale.scale(2));
            setHorizontalAlignment(SwingConstants.CENTER);
            setHorizontalTextPosition(SwingConstants.CENTER);
            setVerticalTextPosition(SwingConstants.BOTTOM);
            return this;
        }
    }
}
