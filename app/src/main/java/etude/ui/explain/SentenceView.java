package etude.ui.explain;

import etude.game.Cell;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.ui.host.BoardHost;
import etude.ui.widget.UiStyles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A sentence whose cells light up on a board under the pointer, or by Tab and the arrow keys. */
public final class SentenceView extends VerticalStack {
    private final FlowText<Phrase> text;

    public SentenceView(String name, BoardHost board) {
        this(name, board::light);
    }

    /** For a board of another kind, which is told the cells to light, or none. */
    public SentenceView(String name, Consumer<List<Cell>> board) {
        super(0);
        text = new FlowText<>(name);
        Consumer<Optional<Phrase>> light =
                phrase -> board.accept(phrase.map(Phrase::cells).orElse(List.of()));
        text.onHover(light);
        text.onMark(light);
        add(text);
        setVisible(false);
    }

    /** Sets its words apart from those that follow. */
    void emphasise() {
        UiStyles.styled(text, "lead");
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
