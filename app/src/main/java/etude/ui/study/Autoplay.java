package etude.ui.study;

import etude.study.Cursor;
import etude.study.MovePath;
import etude.ui.activity.VisibleStudy;
import etude.workspace.OpenStudy;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Steps along the line until it ends or the user goes elsewhere. */
final class Autoplay {
    private static final int STEP_MILLIS = 900;

    private record Location(OpenStudy study, Cursor cursor) {}

    private final VisibleStudy visible;

    private final Timer timer = new Timer(STEP_MILLIS, event -> step());
    private @Nullable Location expected;

    Autoplay(VisibleStudy visible) {
        this.visible = visible;

        visible.onChange(study -> {
            if (study.filter(this::mayGoOn).isEmpty()) {
                timer.stop();
            }
        });
    }

    boolean isRunning() {
        return timer.isRunning();
    }

    void toggle() {
        if (isRunning()) {
            timer.stop();
        } else {
            timer.start();
            step();
        }
    }

    private void step() {
        OpenStudy study = visible.get();
        MovePath next = study.place().next().path();
        expected = new Location(study, new Cursor(study.chapterIndex(), next));
        study.goTo(next);
    }

    private boolean mayGoOn(OpenStudy study) {
        return new Location(study, study.cursor()).equals(expected)
                && !study.node().children().isEmpty();
    }
}
