package etude.ui.idea;

import etude.idea.Idea;
import etude.ui.widget.PlainText;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A few ideas as links, the first with its advice. With none it takes no room. */
public final class IdeaSummary extends JPanel {
    private static final int MOST_IDEAS = 2;

    private final IdeaMenu menu;
    private List<Idea> shown = List.of();

    public IdeaSummary(IdeaMenu menu) {
        super(new MigLayout("insets 0, gap 0, fillx, wrap 1"));
        this.menu = menu;
        setOpaque(false);
        setVisible(false);
    }

    public void show(List<Idea> ideas) {
        if (ideas.equals(shown)) {
            return;
        }
        shown = ideas;
        removeAll();
        for (Idea idea : ideas.subList(0, Math.min(MOST_IDEAS, ideas.size()))) {
            add(menu.link(idea), "wmin 0, pad 0 -8 0 -8");
            if (idea.equals(ideas.get(0))) {
                add(PlainText.paragraph(idea.advice()), "growx, wmin 0");
            }
        }
        setVisible(!ideas.isEmpty());
        revalidate();
    }
}
