package etude.ui.idea;

import etude.idea.Idea;
import etude.ui.widget.PlainText;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A few ideas as links, and under them the advice of the first. With none it takes no room. */
public final class IdeaSummary extends JPanel {
    private static final int MOST_IDEAS = 2;

    private final IdeaMenu menu;
    private List<Idea> shown = List.of();

    public IdeaSummary(IdeaMenu menu) {
        super(new MigLayout("insets 0, gap 0, fillx, nogrid"));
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
        ideas.stream().limit(MOST_IDEAS).map(menu::link).forEach(link -> add(link, "wmin 0, pad 0 -8 0 -8"));
        if (!ideas.isEmpty()) {
            add(PlainText.paragraph(ideas.get(0).advice()), "newline, growx, wmin 0");
        }
        setVisible(!ideas.isEmpty());
        revalidate();
    }
}
