package etude.ui.opening;

import com.formdev.flatlaf.FlatClientProperties;
import etude.analysis.opening.TreeGrower;
import etude.module.GameModules;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.widget.Dialogs;
import etude.ui.widget.NumberField;
import etude.ui.widget.PlainText;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Grows an opening tree at the cursor, in rounds that each go into the chapter. So the user sees it grow, and loses only a
 * round by cancelling. If they edit the chapter meanwhile, that round is dropped, and the next resumes what they left.
 */
public final class TreeGrowth {
    private static final int USUAL_MOVES = 200;
    private static final long LEAST_ROUND_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** Writing a large tree takes a while, so a round searches for this many times as long. */
    private static final int SEARCH_PER_WRITING = 10;

    private record Round(Node tree, int moves, boolean finished) {}

    public final Command command;

    private final Workspace workspace;
    private final GameModules modules;
    private final Tasks.Lane lane;
    private final Dialogs dialogs;
    private final Notices notices;

    public TreeGrowth(
            VisibleStudy visible,
            Workspace workspace,
            GameModules modules,
            Tasks.Lane lane,
            Dialogs dialogs,
            Notices notices) {
        this.workspace = workspace;
        this.modules = modules;
        this.lane = lane;
        this.dialogs = dialogs;
        this.notices = notices;
        lane.onCancel(() -> notices.say(Messages.get("opening.stopped")));
        command = visible.command("opening.grow", Messages.get("opening.growCommand"), this::ask)
                .enabledWhen(() -> !lane.isRunning()
                        && !visible.get().position().isOver()
                        && visible.get().chapter().puzzle() == null);
    }

    private void ask(OpenStudy study) {
        JLabel problem = PlainText.label(" ");
        problem.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude.bad");
        String title = Messages.get("opening.movesToAdd");
        NumberField count = new NumberField("opening.moves", title, 1, TreeGrower.MOST_MOVES, problem::setText);
        count.setValue(USUAL_MOVES);
        JLabel label = new JLabel(title);
        label.setLabelFor(count);
        JPanel form = new JPanel(new MigLayout("insets 0, fillx, wrap 2", "[][grow, fill]"));
        form.add(PlainText.paragraph(Messages.get("opening.growIntroduction")), "span, w 380!, h 84::");
        form.add(label);
        form.add(count);
        form.add(problem, "span");
        while (dialogs.form(command.shortTitle(), form, Messages.get("opening.grow"))) {
            if (count.problem().isEmpty()) {
                new Growth(study, study.path(), count.number()).resume(study.chapter(), Optional.empty());
                return;
            }
        }
    }

    private final class Growth {
        private final OpenStudy study;
        private final MovePath from;
        private final int wanted;

        // These belong to the lane's thread.
        private Monitor running = Monitor.NONE;
        private @Nullable TreeGrower grower;
        private int movesAtFirst = -1;
        private int added;
        private long roundNanos = LEAST_ROUND_NANOS;

        Growth(OpenStudy study, MovePath from, int wanted) {
            this.study = study;
            this.from = from;
            this.wanted = wanted;
        }

        /**
         * Starts a round.
         *
         * @param base the chapter as the user last left it
         * @param shown the base with the rounds since
         */
        void resume(Chapter base, Optional<Chapter> shown) {
            lane.run(
                    Messages.get("opening.growing"),
                    monitor -> round(base, shown.isEmpty(), monitor),
                    round -> take(base, shown.orElse(base), round));
        }

        private Round round(Chapter base, boolean anew, Monitor monitor) {
            running = monitor;
            report();
            TreeGrower current = anew || grower == null
                    ? new TreeGrower(
                            base,
                            from,
                            TreeGrower.USUAL_NODES,
                            modules.get(base.game()).tactics()::temptation,
                            () -> running.isCancelled())
                    : grower;
            grower = current;
            movesAtFirst = movesAtFirst < 0 ? current.moves() : movesAtFirst;
            long began = System.nanoTime();
            boolean finished = current.grow(movesAtFirst + wanted, moves -> {
                added = moves - movesAtFirst;
                report();
                return System.nanoTime() - began < roundNanos;
            });
            long searched = System.nanoTime();
            Node tree = current.writeInto(base).root();
            roundNanos = Math.max(LEAST_ROUND_NANOS, SEARCH_PER_WRITING * (System.nanoTime() - searched));
            return new Round(tree, current.moves(), finished);
        }

        private void report() {
            running.progress(Math.max(0, Math.min(1, added / (double) wanted)));
        }

        private void take(Chapter base, Chapter shown, Round round) {
            Chapter now = study.chapterById(base.id())
                    .filter(chapter -> workspace.studies().contains(study)
                            && chapter.start().equals(base.start())
                            && chapter.root().find(from).isPresent())
                    .orElse(null);
            if (now == null) {
                notices.warn(Messages.get("opening.placeGone"));
            } else if (!now.root().equals(shown.root())) {
                resume(now, Optional.empty());
            } else {
                Chapter grown = now.withRoot(round.tree);
                Study before = study.study();
                study.editInRun(
                        command.shortTitle(),
                        before.withChapters(before.chapters().stream()
                                .map(chapter -> chapter.id().equals(grown.id()) ? grown : chapter)
                                .toList()),
                        this);
                if (round.finished) {
                    notices.say(Messages.get("opening.grown", round.moves));
                } else {
                    resume(base, Optional.of(grown));
                }
            }
        }
    }
}
