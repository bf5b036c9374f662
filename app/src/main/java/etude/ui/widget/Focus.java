package etude.ui.widget;

import java.awt.Component;
import java.awt.Container;
import java.util.Optional;
import javax.swing.LayoutFocusTraversalPolicy;

/** Finds where the keyboard's focus should start. */
public final class Focus {
    private Focus() {}

    /** The first control of an area in Tab's order. */
    public static Optional<Component> firstIn(Container area) {
        area.setFocusTraversalPolicyProvider(true);
        Component first = new LayoutFocusTraversalPolicy().getFirstComponent(area);
        area.setFocusTraversalPolicyProvider(false);
        return Optional.ofNullable(first);
    }
}
