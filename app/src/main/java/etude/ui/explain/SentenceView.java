package etude.ui.explain;

import etude.analysis.explain.Phrase;
import etude.analysis.explain.Sentence;
import etude.ui.host.BoardHost;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A sentence whose cells light up on a board under the pointer, or by Tab and the arrow keys. */
public final class SentenceView extends Stack {
    private final FlowText<Phrase> text;

    public SentenceView(String name, BoardHost board) {
        super(0);
        text = new FlowText<>(name);
        Consumer<Optional<Phrase>> light =
                phrase -> board.light(phrase.map(Phrase::cells).orElse(List.of()));
        text.onHover(light);
        text.onMark(light);
        text.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                text.mark(null);
                board.light(List.of());
            }
        });
        add(text);
        setVisible(false);
    }

    /** With {@link Sentence#NONE} it takes no room. */
    public void show(Sentence sentence) {
        text.setRuns(sentence.parts().stream()
                .map(part -> part.cells().isEmpty()
                        ? new FlowText.Run<Phrase>(part.text(), FlowText.Look.PLAIN, null)
                        : new FlowText.Run<>(part.text(), FlowText.Look.NAMING, part))
                .toList());
        setVisible(!sentence.parts().isEmpty());
    }
}
