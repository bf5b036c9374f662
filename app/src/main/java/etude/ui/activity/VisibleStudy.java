package etude.ui.activity;

import etude.ui.command.Command;
import etude.ui.command.Listeners;
import etude.workspace.EditTarget;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.Optional;
import java.util.function.Consumer;

/** The study that the user is looking at: the workspace's current one, unless a mode covers it. */
public final class VisibleStudy {
    private final Workspace workspace;
    private final Modes modes;
    private final Listeners<Optional<OpenStudy>> listeners = new Listeners<>();

    public VisibleStudy(Workspace workspace, Modes modes) {
        this.workspace = workspace;
        this.modes = modes;
        workspace.addListener(() -> listeners.tell(shown()));
        modes.onChange(mode -> listeners.tell(shown()));
    }

    public Optional<OpenStudy> shown() {
        return modes.current().isEmpty() ? workspace.current() : Optional.empty();
    }

    public boolean isShown() {
        return shown().isPresent();
    }

    /** For a caller that runs only while a study shows. */
    public OpenStudy get() {
        return workspace.study();
    }

    /** Where the user is now, for work that ends later. */
    public EditTarget editTarget() {
        return EditTarget.at(workspace);
    }

    /** Hears every edit and step of the study that shows, and when another study or none shows instead. */
    public void onChange(Consumer<Optional<OpenStudy>> listener) {
        listeners.add(listener);
    }

    /** Like {@link #onChange}, for a panel that shows only with a study. */
    public void follow(Consumer<OpenStudy> listener) {
        onChange(study -> study.ifPresent(listener));
    }

    /** A command on the study, which applies only while one shows. */
    public Command command(String id, String title, Consumer<OpenStudy> effect) {
        return new Command(id, title, () -> effect.accept(get())).appliesWhen(this::isShown);
    }
}
