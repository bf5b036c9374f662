package etude.ui.library;

import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.util.function.Function;
import javax.swing.JLabel;
import net.miginfocom.swing.MigLayout;

/** A title, with details under it. */
public final class TwoLineRow<T> extends ListRow<T> {
    private final JLabel upper = PlainText.label("");
    private final JLabel lower = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
    private final Function<T, String> title;
    private final Function<T, String> details;

    public TwoLineRow(Function<T, String> title, Function<T, String> details) {
        super(new MigLayout("insets 3 6 3 6, gap 0, flowy, fillx", "[grow, fill]"));
        this.title = title;
        this.details = details;
        add(upper, "wmin 0");
        add(lower, "wmin 0");
    }

    @Override
    protected String fill(T value) {
        upper.setText(title.apply(value));
        lower.setText(details.apply(value));
        return upper.getText() + ", " + lower.getText();
    }
}
