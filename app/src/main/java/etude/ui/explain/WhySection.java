package etude.ui.explain;

import etude.idea.Explanation;
import etude.study.MovePath;
import javax.swing.JComponent;

/** A part of the Why? card below the explanation, which takes no room unless it has something to add. */
public interface WhySection {
    JComponent component();

    /** The explanation is of the position at {@code start} in the chapter that shows. */
    void show(Explanation explanation, MovePath start);

    void clear();
}
