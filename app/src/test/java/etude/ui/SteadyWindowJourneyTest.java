package etude.ui;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Move;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Language;
import etude.text.Messages;
import etude.ui.board.BoardView;
import etude.workspace.OpenStudy;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the user does in one place leaves the rest of the window as it was. */
class SteadyWindowJourneyTest extends Journey {
    @Test
    void theBoardKeepsItsSizeWhateverOpensButAReview() {
        openStudy(TestGames.GAMES.parse("x2o/4/4/o2x x"), "b4", "c4", "c1", "b1");
        BoardView board = find("board", BoardView.class);
        Dimension size = ask(board::getSize);

        menu("solver.toggle");
        find("solver.bar", JComponent.class);
        menu("layer.forecast");
        menu("why.best");
        find("why", JComponent.class);
        menu("move.type");
        find("move.entry", JTextField.class);
        robot.enterText("nonsense\n");
        find("move.entry.problem", JLabel.class);
        robot.waitForIdle();

        assertThat(size).isEqualTo(ask(board::getSize));
    }

    @Test
    void aLegendIsWrittenSmallerBeforeItLosesAnEntry() {
        openStudy(Ataxx.GAME.start());
        menu("layer.values");
        JComponent legend = find("legend", JComponent.class);
        waitUntil("the legend of the values", () -> legend.getComponentCount() > 4);
        act(() -> {
            legend.setSize(2000, legend.getHeight());
            legend.doLayout();
            Component last = legend.getComponent(legend.getComponentCount() - 1);
            legend.setSize(last.getX() + last.getWidth() - 10, legend.getHeight());
            legend.doLayout();
            assertThat(last.getWidth()).isPositive();
        });
    }

    @Test
    void aTypedMoveIsRefusedInTheWindowsLanguage() {
        openStudy(Ataxx.GAME.start());
        menu("move.type");
        find("move.entry", JTextField.class);
        Messages.translateInto(Language.GERMAN);
        try {
            robot.enterText("d4\n");
            assertThat(ask(find("move.entry.problem", JLabel.class)::getText))
                    .matches("d4 ist nicht erlaubt: \\w+ hat keinen Stein neben d4");
        } finally {
            Messages.translateInto(Language.ENGLISH);
        }
    }

    @Test
    void theTurnAndTheCountsStayInSightWhileMovesAreTyped() {
        openStudy(Ataxx.GAME.start());
        String count = ask(robot.finder()
                .findAll(
                        frame(),
                        part -> part.isShowing()
                                && String.valueOf(part.getName()).startsWith("count."))
                .iterator()
                .next()::getName);
        menu("move.type");
        assertShowsWhole("move.entry", "status", count);

        robot.enterText("nonsense\n");
        assertShowsWhole("move.entry", "status", "move.entry.problem");
        press("ESCAPE");
        assertShowsWhole("status", count);
    }

    @Test
    void theNarrowestSideColumnShowsEveryTabWhateverItsTitle() {
        openStudy(Ataxx.GAME.start());
        JTabbedPane side = find("side", JTabbedPane.class);
        act(() -> {
            ((JSplitPane) SwingUtilities.getAncestorOfClass(JSplitPane.class, side)).setDividerLocation(100);
            side.setTitleAt(0, "A title of another language");
            frame().validate();
            Rectangle column = new Rectangle(side.getSize());
            assertThat(IntStream.range(0, side.getTabCount()).mapToObj(side::getBoundsAt))
                    .hasSize(4)
                    .allMatch(column::contains);
        });
    }

    @Test
    void inASmallWindowAnExplanationLeavesTheChapterInSight() {
        resize(1100, 700);
        Chapter tagged = Chapter.of("Tagged", TestGames.GAMES.parse("x2o/4/4/o2x x"))
                .withTags(Map.of(Chapter.FIRST_PLAYER, "Ann", Chapter.SECOND_PLAYER, "Bob", "Event", "Club"));
        act(() -> workspace().open(Study.of("", List.of(tagged))));
        menu("why.best");
        find("why", JComponent.class);
        robot.waitForIdle();

        JList<?> chapters = find("chapters", JList.class);
        assertThat(ask(() -> chapters.getVisibleRect().contains(chapters.getCellBounds(0, 0))))
                .isTrue();
    }

    @Test
    void theDarkThemeKeepsEverySpacing() {
        openStudy(Ataxx.GAME.start(), "f2", "a2");
        Map<Component, Insets> light = spacing();
        menu("view.dark");
        assertThat(spacing()).containsAllEntriesOf(light);
    }

    private Map<Component, Insets> spacing() {
        robot.waitForIdle();
        Collection<Component> parts = robot.finder()
                .findAll(
                        frame().getContentPane(),
                        part -> part instanceof JScrollPane
                                || part instanceof JTextComponent
                                || part instanceof JSplitPane);
        return ask(() ->
                parts.stream().collect(Collectors.toMap(part -> part, part -> ((JComponent) part).getInsets())));
    }

    @ParameterizedTest
    @CsvSource({
        "move.comment, board",
        "chapter.filter, board",
        "move.comment, status",
        "move.comment, view.flip",
        "chapter.filter, chapters"
    })
    void aClickElsewhereTakesTheKeysFromATextBox(String typing, String clicked) {
        openStudy(Ataxx.GAME.start(), "f2", "a2");
        menu(typing);
        waitUntil("a text box has the keys", () -> frame().getFocusOwner() instanceof JTextComponent);
        robot.enterText("a");
        click(clicked);
        waitUntil(
                "it has let go",
                () -> frame().getFocusOwner() != null && !(frame().getFocusOwner() instanceof JTextComponent));
        press("RIGHT");
        assertThat(study(OpenStudy::path).length()).isEqualTo(1);
    }

    @Test
    void typedMovesMayCarryTheirNumbersAndGlyphs() {
        openStudy(Ataxx.GAME.start());
        menu("move.type");
        JTextField entry = find("move.entry", JTextField.class);
        act(() -> {
            entry.setText("12. f2 12... a2! 13.g2, … b2?! 14) b6");
            entry.postActionEvent();
        });
        assertThat(study(OpenStudy::path).moves()).map(Move::text).containsExactly("f2", "a2", "g2", "b2", "b6");
    }
}
