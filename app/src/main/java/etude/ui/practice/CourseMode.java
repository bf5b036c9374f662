package etude.ui.practice;

import etude.game.Position;
import etude.practice.course.Course;
import etude.practice.course.Lesson;
import etude.practice.progress.Progress;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.board.BoardIcons;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.widget.Focus;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** A course's contents, with a tick for each lesson that is done, and the place to go on. */
final class CourseMode extends Mode {
    private static final int THUMBNAIL = 228;

    private final String title;
    private final Course course;
    private final PracticeLauncher launcher;
    private final JPanel view =
            new JPanel(new MigLayout("insets 0 12 0 12, gap 10, fill", "[260!, fill][grow, fill]", "[grow, fill]"));
    private final JPanel next =
            UiStyles.styled(new JPanel(new MigLayout("insets 16, gap 8, fillx, wrap", "[fill]")), UiStyles.CARD);
    private final VerticalStack contents = new VerticalStack(10);

    CourseMode(String title, Course course, PracticeLauncher launcher) {
        this.title = title;
        this.course = course;
        this.launcher = launcher;
        view.add(next, "hmin 0");
        view.add(Scrolling.bare(contents), "w 0:0:, h 0:0:");
        commands.add(new Command("course.resume", title, this::resume).key("N"));
        fill();
    }

    private Progress progress() {
        return launcher.store().latest();
    }

    private Lesson nextLesson() {
        return course.toDo(progress()).stream()
                .findFirst()
                .orElse(course.lessons().get(0));
    }

    private void resume() {
        launcher.teach(course.lessons(), nextLesson());
    }

    private void fill() {
        fillNext();
        contents.removeAll();
        for (Lesson.Section section : Lesson.Section.values()) {
            List<Lesson> lessons = course.lessonsIn(section);
            if (!lessons.isEmpty()) {
                contents.add(card(section, lessons));
            }
        }
        view.revalidate();
        view.repaint();
    }

    private void fillNext() {
        int all = course.lessons().size();
        int done = all - course.toDo(progress()).size();
        Lesson lesson = nextLesson();
        Position start = lesson.resumeAt(progress()).chapter().start();
        JProgressBar bar = new JProgressBar(0, all);
        bar.setValue(done);
        JLabel count = PlainText.label(Messages.get("coach.course.done", done, all));
        count.setName("course.done");
        bar.getAccessibleContext().setAccessibleName(count.getText());
        String verb = done == all
                ? Messages.get("coach.course.again")
                : done + lesson.tasksDone(progress()) == 0
                        ? Messages.get("coach.course.begin")
                        : Messages.get("coach.course.continue");
        next.removeAll();
        next.add(new JLabel(BoardIcons.thumbnail(launcher.looks().scene(start), THUMBNAIL)));
        next.add(UiStyles.styled(PlainText.paragraph(lesson.title()), "h3"), "wmin 0, gaptop 4");
        next.add(
                UiStyles.styled(Buttons.of(new Command("course.continue", verb, this::resume)), UiStyles.PRIMARY),
                "h 34!");
        next.add(count, "gaptop 14");
        next.add(bar, "wmin 0, pushy, top");
        next.add(
                UiStyles.styled(PlainText.paragraph(Messages.get("coach.course.credit")), "small " + UiStyles.MUTED),
                "wmin 0");
    }

    private JPanel card(Lesson.Section section, List<Lesson> lessons) {
        // The ideas have a line of advice each, which needs the room.
        int columns = section == Lesson.Section.IDEAS ? 2 : 3;
        JPanel card = UiStyles.styled(
                new JPanel(new MigLayout(
                        "insets 12 16 10 16, gap 12 2, fillx, wrap " + columns, "[grow, fill, sg]".repeat(columns))),
                UiStyles.CARD);
        card.add(UiStyles.styled(PlainText.label(heading(section)), "h3"), "span, gapbottom 4");
        lessons.forEach(lesson -> card.add(entry(lesson), "w 0:0:, top"));
        return card;
    }

    private static String heading(Lesson.Section section) {
        return switch (section) {
            case RULES -> Messages.get("coach.course.rules");
            case IDEAS -> Messages.get("coach.course.ideas");
            case PLANS -> Messages.get("coach.course.plans");
        };
    }

    private JPanel entry(Lesson lesson) {
        int done = lesson.tasksDone(progress());
        int tasks = lesson.tasks().size();
        String state = Messages.get("coach.course.tasksDone", lesson.title(), done, tasks);
        Command open = new Command(
                        "course.lesson." + (course.lessons().indexOf(lesson) + 1),
                        lesson.title(),
                        () -> launcher.teach(course.lessons(), lesson))
                .icon(new TickIcon(done / (double) tasks))
                .tip(state);
        AbstractButton button = Buttons.flat(open);
        button.setHorizontalAlignment(SwingConstants.LEADING);
        button.getAccessibleContext().setAccessibleName(state);
        JPanel entry = new JPanel(new MigLayout("insets 0, gap 0, fillx, wrap", "[grow, fill]"));
        entry.setOpaque(false);
        entry.add(button, "wmin 0");
        lesson.idea()
                .ifPresent(idea -> entry.add(
                        UiStyles.styled(PlainText.paragraph(idea.advice()), "small " + UiStyles.MUTED),
                        "wmin 0, gapleft 31, gapbottom 4"));
        return entry;
    }

    @Override
    public void entered() {
        SwingUtilities.updateComponentTreeUI(view); // The theme may have changed while it was away.
        fill();
        Focus.firstIn(view).ifPresent(Component::requestFocusInWindow);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LESSONS;
    }

    @Override
    public JComponent view() {
        return view;
    }
}
