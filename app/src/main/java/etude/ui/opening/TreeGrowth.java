package etude.ui.opening;

import com.formdev.flatlaf.FlatClientProperties;
import etude.analysis.opening.TreeGrower;
import etude.module.GameModules;
import etude.study.Chapter;
import etude.study.MovePath;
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

/**
 * Grows an opening tree at the cursor. It works in rounds, each of which resumes the chapter as it is then. So the user sees
 * the tree grow, may edit it meanwhile, and loses only a round by cancelling.
 */
public final class TreeGrowth {
    private static final int USUAL_MOVES = 200;
    private static final long ROUND_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** Reading a large tree takes a while, so a round searches for this many times as long. */
    private static final int SEARCH_PER_READING = 10;

    /** @param first the moves that the tree had before the first round */
    private record Round(Chapter grown, int first, int moves, boolean finished) {}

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

        Growth(OpenStudy study, MovePath from, int wanted) {
            this.study = study;
            this.from = from;
            this.wanted = wanted;
        }

        void resume(Chapter chapter, Optional<Round> last) {
            lane.run(
                    Messages.get("opening.growing"),
                    monitor -> round(chapter, last, monitor),
                    round -> take(chapter, round));
        }

        private Round round(Chapter chapter, Optional<Round> last, Monitor monitor) {
            last.ifPresent(round -> monitor.progress(share(round.moves - round.first)));
            long began = System.nanoTime();
            TreeGrower grower = new TreeGrower(
                    chapter,
                    from,
                    TreeGrower.USUAL_NODES,
                    modules.get(chapter.game()).tactics()::temptation,
                    monitor::isCancelled);
            int first = last.map(Round::first).orElseGet(grower::moves);
            long read = System.nanoTime();
            long length = Math.max(ROUND_NANOS, SEARCH_PER_READING * (read - began));
            boolean finished = grower.grow(first + wanted, moves -> {
                monitor.progress(share(moves - first));
                return System.nanoTime() - read < length;
            });
            return new Round(grower.writeInto(chapter), first, grower.moves(), finished);
        }

        private double share(int added) {
            return Math.max(0, Math.min(1, added / (double) wanted));
        }

        /** A round in which the user changed the moves or their notes is done again. */
        private void take(Chapter before, Round round) {
            Chapter now = study.chapterById(before.id())
                    .filter(chapter -> workspace.studies().contains(study)
                            && chapter.start().equals(before.start())
                            && chapter.root().find(from).isPresent())
                    .orElse(null);
            if (now == null) {
                notices.warn(Messages.get("opening.placeGone"));
            } else if (!now.root().equals(before.root())) {
                resume(now, Optional.of(round));
            } else {
                Chapter grown = now.withRoot(round.grown.root());
                Study changed = study.study()
                        .withChapters(study.study().chapters().stream()
                                .map(chapter -> chapter.id().equals(grown.id()) ? grown : chapter)
                                .toList());
                study.editInRun(command.shortTitle(), changed, this);
                if (round.finished) {
                    notices.say(Messages.get("opening.grown", round.moves));
                } else {
                    resume(grown, Optional.of(round));
                }
            }
        }
    }
}
