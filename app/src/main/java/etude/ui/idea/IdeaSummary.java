package etude.ui.idea;

import etude.idea.Idea;
import etude.text.Messages;
import etude.ui.explain.IdeaText;
import etude.ui.explain.VerticalStack;
import java.util.List;
import java.util.Optional;
import javax.swing.JSeparator;

/** Ideas as links, each with its advice, under a rule. With none it takes no room. */
public final class IdeaSummary extends VerticalStack {
    private final IdeaMenu menu;
    private List<Idea> shown = List.of();

    public IdeaSummary(IdeaMenu menu) {
        super(4);
        this.menu = menu;
        setVisible(false);
    }

    public void show(List<Idea> ideas) {
        if (ideas.equals(shown)) {
            return;
        }
        shown = ideas;
        removeAll();
        add(new JSeparator());
        for (Idea idea : ideas) {
            IdeaText text = new IdeaText("idea." + idea.id(), "", menu);
            text.show(Messages.get("practice.ideaWithAdvice", idea.name(), idea.advice()), Optional.of(idea));
            add(text);
        }
        setVisible(!ideas.isEmpty());
        revalidate();
    }
}
