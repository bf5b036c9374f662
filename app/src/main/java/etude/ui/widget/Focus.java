package etude.ui.widget;

import java.awt.Component;
import java.awt.Container;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import javax.swing.LayoutFocusTraversalPolicy;
import javax.swing.SwingUtilities;

/** Where the keyboard's focus should start, and how it came to move. */
public final class Focus {
    private static final String PREFERRED = "etude.preferredFocus";
    private static final String TABBING = "etude.tabbing";

    private Focus() {}

    /** To be told of each key that is pressed in a window. */
    public static void noteKey(JRootPane window, int keyCode) {
        window.putClientProperty(TABBING, keyCode == KeyEvent.VK_TAB);
    }

    /** Whether the user moved the focus with Tab. Swing also says "traversal" when it leaves a control that was hidden. */
    public static boolean cameByTab(FocusEvent event) {
        JRootPane window = SwingUtilities.getRootPane(event.getComponent());
        return event.getCause().name().startsWith("TRAVERSAL")
                && window != null
                && Objects.equals(window.getClientProperty(TABBING), true);
    }

    /** Has the focus start on this control while it is visible, wherever it stands in Tab's order. */
    public static <C extends JComponent> C preferred(C control) {
        control.putClientProperty(PREFERRED, true);
        return control;
    }

    /** An area's {@linkplain #preferred preferred} control, or else its first in Tab's order. */
    public static Optional<Component> firstIn(Container area) {
        return preferredIn(area).findFirst().or(() -> firstByTab(area));
    }

    private static Stream<Component> preferredIn(Container area) {
        return Stream.of(area.getComponents())
                .filter(child -> child.isVisible() && child instanceof JComponent)
                .map(JComponent.class::cast)
                .flatMap(child -> child.getClientProperty(PREFERRED) == null ? preferredIn(child) : Stream.of(child));
    }

    private static Optional<Component> firstByTab(Container area) {
        area.setFocusTraversalPolicyProvider(true);
        Component first = new LayoutFocusTraversalPolicy().getFirstComponent(area);
        area.setFocusTraversalPolicyProvider(false);
        return Optional.ofNullable(first);
    }
}
