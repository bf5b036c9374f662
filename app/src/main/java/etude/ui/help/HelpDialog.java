package etude.ui.help;

import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.ui.widget.Scrolling;
import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The manual with its contents, in a window that can stay open beside the study. */
final class HelpDialog extends JDialog {
    /** A place that the user has left, and how far down its page they were. */
    private record Visit(Address address, int scrolled) {}

    private final Manual manual;
    private final PageView page = new PageView(this::follow);
    private final JScrollPane scroller = Scrolling.bare(page);
    private final ContentsTree contents;
    private final Deque<Visit> history = new ArrayDeque<>();
    private final Command back;
    private Address shown;

    HelpDialog(JFrame owner, Manual manual, Address first) {
        super(owner, Messages.get("help.manual"));
        this.manual = manual;
        shown = first;
        contents = new ContentsTree(manual, this::go);
        back = new Command("help.back", Messages.get("common.back"), this::goBack)
                .key("alt LEFT")
                .icon(Icons.BACK)
                .enabledWhen(() -> !history.isEmpty());
        back.keys().forEach(key -> getRootPane().registerKeyboardAction(back, key, JComponent.WHEN_IN_FOCUSED_WINDOW));
        page.addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::restyle));
        scroller.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_AS_NEEDED);

        setName("help");
        setModalExclusionType(ModalExclusionType.APPLICATION_EXCLUDE); // It is read beside the Export dialog too.
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        Dialogs.closeOnEscape(this);
        setLayout(new MigLayout("insets 0, gap 0, fill", "[250!][grow]", "[][grow, fill]"));
        add(Buttons.flat(back), "gap 6 6 6 6");
        add(scroller, "spany, grow, wmin 0, hmin 0, wrap");
        add(Scrolling.bare(contents), "grow, hmin 0");
        Rectangle screen = owner.getGraphicsConfiguration().getBounds();
        setSize(
                Math.min(UIScale.scale(980), screen.width),
                Math.min(UIScale.scale(760), owner.getHeight() - UIScale.scale(40)));
        setLocationRelativeTo(owner);
        addNotify();
        show(first);
    }

    /** Comes to the front, at that place. */
    void open(Address address) {
        go(address);
        setVisible(true);
        page.requestFocus();
    }

    private void follow(String link) {
        go(shown.resolve(link));
    }

    private void go(Address address) {
        if (!address.equals(shown)) {
            history.push(new Visit(shown, scrolled()));
        }
        show(address);
    }

    private void goBack() {
        Visit visit = history.pop();
        show(visit.address());
        scrollTo(visit.scrolled());
    }

    private void show(Address address) {
        shown = address;
        page.show(manual.pageAt(address).orElseThrow());
        validate();
        scrollTo(page.topOf(address.anchor()));
        contents.follow(address);
        back.refresh();
    }

    private void restyle() {
        int scrolled = scrolled();
        page.restyle();
        validate();
        scrollTo(scrolled);
    }

    private int scrolled() {
        return scroller.getVerticalScrollBar().getValue();
    }

    private void scrollTo(int y) {
        scroller.getVerticalScrollBar().setValue(y);
    }
}
