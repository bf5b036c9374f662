package etude.ui.explain;

import com.formdev.flatlaf.FlatClientProperties;
import etude.idea.Idea;
import etude.text.Messages;
import etude.ui.command.Command;
import java.awt.Cursor;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Words in which an idea's name is a link, which a click or Enter follows. */
public final class IdeaText extends VerticalStack {
    private final FlowText<Idea> text;
    private Optional<Idea> idea = Optional.empty();

    /** @param style style classes for a panel, which may set the font */
    public IdeaText(String name, String style, Consumer<Idea> open) {
        super(0);
        text = new FlowText<>(name);
        text.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        text.onClick(clicked -> clicked.ifPresent(open));
        text.onHover(
                pointed -> text.setCursor(pointed.isPresent() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null));
        new Command("idea.follow", Messages.get("explain.openIdea"), () -> idea.ifPresent(open))
                .key("ENTER")
                .bindTo(text);
        add(text);
    }

    public void show(String words, Optional<Idea> named) {
        idea = named.filter(found -> words.contains(found.name()));
        String name = idea.map(Idea::name).orElse("");
        int at = words.indexOf(name);
        text.setRuns(Stream.of(
                        new FlowText.Run<Idea>(words.substring(0, at), FlowText.Look.PLAIN, null),
                        new FlowText.Run<>(name, FlowText.Look.LINK, idea.orElse(null)),
                        new FlowText.Run<Idea>(words.substring(at + name.length()), FlowText.Look.PLAIN, null))
                .filter(run -> !run.text().isEmpty())
                .toList());
        text.setToolTipText(idea.map(Idea::advice).orElse(null));
    }
}
