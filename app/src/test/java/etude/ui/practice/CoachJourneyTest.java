package etude.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Idea;
import etude.module.GameModules;
import etude.practice.Lessons;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.study.Chapter;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.NameMatcher;
import org.junit.jupiter.api.Test;

/** The whole loop, from an empty home folder: play, learn why, practise that, and see it improve. */
class CoachJourneyTest extends Journey {
    private static final GameModules MODULES = new GameModules(TestGames.MODULES.all(), 5_000);
    private static final Idea HABIT =
            MODULES.get(Ataxx.GAME).ideas().withId("clone-first").orElseThrow();

    /** A clone into the last square wins each of these, and a jump there loses, so that nothing hangs on the model. */
    private static final List<String> ENDINGS = List.of(
            "xoxx1/xoxoo/xooxx/xxxxx/oooxo x 0 20",
            "xoxoo/ox1xx/oooxx/ooooo/xoxox x 0 20",
            "xxooo/ooxo1/ooxox/oooxo/xooxx x 0 20",
            "oxx1x/oxoox/xoxoo/xxooo/xoxxo x 0 20",
            "1xxoo/ooxxx/oooxo/xxoxx/ooxoo x 0 20");

    @Override
    protected GameModules modules() {
        return MODULES;
    }

    @Test
    void aHabitIsNamedTrainedAndSeenToFall() throws IOException {
        assertThat(robot.finder().findAll(new NameMatcher("today", true))).isEmpty();
        ENDINGS.forEach(ending -> playGame(ending, true));

        find("idea." + HABIT.id(), AbstractButton.class);
        click("welcome.practice.myReport");
        awaitText("report.verdict", "What costs you most: " + HABIT.name());
        awaitText("report.trend", "There are too few games");
        click("mode.back");

        click("idea." + HABIT.id());
        SwingUtilities.invokeLater(find("menu.idea.puzzles", JMenuItem.class)::doClick);
        find("practice.give_up", AbstractButton.class);
        click("mode.back");

        waitUntil("the games are reviewed", () -> tasks().newest().isEmpty());
        click("today.practise");
        practise();

        ENDINGS.forEach(ending -> playGame(ending, false));
        click("welcome.practice.myReport");
        awaitText("report.trend", "Falling: 0 in the last 5 games, and 5 in the 5 before.");
        awaitText("report.verdict", "No longer missed: " + HABIT.name());
    }

    private void playGame(String ending, boolean jumps) {
        Position start = Ataxx.GAME.parse(ending);
        openStudy(start);
        click("play.start");
        // A lower level may throw the win away again.
        choose("play.level", "Full strength");
        play(start, jumps);
        JLabel headline = find("practice.headline", JLabel.class);
        waitUntil("the game is over", () -> headline.getText().equals(jumps ? "Etude wins" : "You win"));
        click("mode.back");
        act(() -> workspace().close(workspace().study()));
    }

    private void play(Position position, boolean jumps) {
        Move move = position.legalMoves().stream()
                .filter(legal -> (legal.from() != null) == jumps)
                .findFirst()
                .orElseThrow();
        if (jumps) {
            clickCells(move.from().name());
        }
        clickCells(move.to().name());
    }

    /** Goes through the session, and redoes the positions from the games. */
    private void practise() throws IOException {
        List<Chapter> lesson =
                Lessons.of(Ataxx.GAME, MODULES.formats().reader()).on(HABIT);
        List<String> puzzles = new PuzzleCatalogue(MODULES.formats())
                .all().stream()
                        .map(PuzzleEntry::puzzle)
                        .filter(puzzle -> puzzle.game().equals(Ataxx.GAME) && puzzle.shows(HABIT))
                        .map(puzzle -> puzzle.chapter().name())
                        .toList();
        assertThat(lesson).isNotEmpty();
        int place = 1;
        for (Chapter task : lesson) {
            awaitText("practice.status", place++ + " of 12: the lesson");
            window.textBox("practice.heading").requireText(task.name());
            click("practice.skip");
        }
        while (place <= 9) {
            awaitText("practice.status", place++ + " of 12: a puzzle");
            assertThat(window.textBox("practice.status").text().split("  ·  ", -1)[1])
                    .isIn(puzzles);
            click("practice.skip");
        }
        while (place <= 12) {
            awaitText("practice.status", place++ + " of 12: from your games");
            BoardView board = find("board", BoardView.class);
            Position shown = ask(() -> board.scene().setup().toPosition(Set.of()));
            assertThat(shown.text()).isIn(ENDINGS);
            play(shown, false);
            find("idea." + HABIT.id(), AbstractButton.class);
            click(place <= 12 ? "practice.next" : "practice.done");
        }
    }

    private void awaitText(String name, String beginning) {
        JTextArea area = find(name, JTextArea.class);
        waitUntil(name + " begins with " + beginning, () -> area.getText().startsWith(beginning));
    }
}
