package etude.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Game;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.Idea;
import etude.module.GameModules;
import etude.practice.Lessons;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.study.Chapter;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.explain.FlowText;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.NameMatcher;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The whole loop, from an empty home folder: play, learn why, practise that, and see it improve. */
class CoachJourneyTest extends Journey {
    private static final GameModules MODULES = new GameModules(TestGames.MODULES.all(), 5_000);

    /** The habit's turn is proven to lose and the other to win, so that nothing hangs on the model. */
    private record Ending(String position, String habit, String better) {}

    private record Player(Game game, String missedIdea, List<Ending> endings) {
        @Override
        public String toString() {
            return game.name();
        }
    }

    /** One jumps into the last square and could clone. The other always captures twice, and so runs out of targets. */
    static List<Player> players() {
        return List.of(
                new Player(
                        Ataxx.GAME,
                        "clone-first",
                        List.of(
                                new Ending("xoxx1/xoxoo/xooxx/xxxxx/oooxo x 0 20", "c4e5", "e5"),
                                new Ending("xoxoo/ox1xx/oooxx/ooooo/xoxox x 0 20", "a5c4", "c4"),
                                new Ending("xxooo/ooxo1/ooxox/oooxo/xooxx x 0 20", "c4e4", "e4"),
                                new Ending("oxx1x/oxoox/xoxoo/xxooo/xoxxo x 0 20", "b5d5", "d5"),
                                new Ending("1xxoo/ooxxx/oooxo/xxoxx/ooxoo x 0 20", "c5a5", "a5"))),
                new Player(
                        Tzaar.GAME,
                        "out-of-captures",
                        List.of(
                                new Ending(
                                        "z2.t.T/.....t/..r2..../......../......../..TZ2..t./......./....R2./...t. w first",
                                        "a5b6 f4i4",
                                        "a5b6 pass"),
                                new Ending(
                                        "t..../.r2T..z2/......./......../......../.t....../..T.Z2t./....tR2/..... w first",
                                        "b3f2 g5h5",
                                        "b3f2 pass"),
                                new Ending(
                                        "z2Tt.t/....../...t.../....Z2.../r2......R2/......../.....t./...T../..... w first",
                                        "a2c4 d5a5",
                                        "a2c4 pass"),
                                new Ending(
                                        "r2..../.....T/...T.../......../.......R2/....t.Z2t/......./.z2t.../.t... w first",
                                        "f7f5 f5f8",
                                        "f7f5 pass"),
                                new Ending(
                                        "...../.Z2..../.t.t..T/.....r2../T..R2..../......../.t...../..z2.../.t... w first",
                                        "e4c4 c4g2",
                                        "e4c4 pass"))));
    }

    @Override
    protected GameModules modules() {
        return MODULES;
    }

    @ParameterizedTest
    @MethodSource("players")
    void aHabitIsNamedTrainedAndSeenToFall(Player player) throws IOException {
        Idea habit = MODULES.get(player.game).ideas().withId(player.missedIdea).orElseThrow();
        assertThat(robot.finder().findAll(new NameMatcher("today", true))).isEmpty();
        player.endings.forEach(ending -> playGame(ending.position, ending.habit, "Etude wins"));

        // The card is made anew as each game is reviewed.
        waitUntil(
                "today counts all five",
                () -> !robot.finder()
                        .findAll(part -> part.isShowing()
                                && part instanceof JTextArea text
                                && text.getText().endsWith("5 mistakes in 5 games"))
                        .isEmpty());
        find("idea." + habit.id(), AbstractButton.class);
        click("welcome.practice.myReport");
        awaitText("report.verdict", "What costs you most: " + habit.name());
        awaitText("report.trend", "There are too few games");
        click("mode.back");

        click("idea." + habit.id());
        SwingUtilities.invokeLater(find("menu.idea.puzzles", JMenuItem.class)::doClick);
        find("practice.give_up", AbstractButton.class);
        window.label("mode.title").requireText("Puzzles: " + habit.name());
        click("mode.back");

        click("today.practise");
        find("practice.status", JTextArea.class);
        window.label("mode.title").requireText("Today: " + habit.name());
        practise(player, habit);

        player.endings.forEach(ending -> playGame(ending.position, ending.better, "You win"));
        click("welcome.practice.myReport");
        awaitText("report.trend", "Falling: 0 in the last 5 games, and 5 in the 5 before.");
        awaitText("report.verdict", "No longer missed: " + habit.name());

        click("mode.back");
        click("today.otherGame");
        AbstractButton back = find("today.otherGame", AbstractButton.class);
        waitUntil("today is about the other game", () -> back.getText().equals(player.game.name()));
    }

    private void playGame(String position, String turn, String result) {
        openStudy(MODULES.games().parse(position));
        click("play.start");
        // A lower level may throw the win away again.
        choose("play.level", "Full strength");
        play(turn);
        JLabel headline = find("practice.headline", JLabel.class);
        waitUntil("the game is over", () -> headline.getText().equals(result));
        click("mode.back");
        act(() -> workspace().close(workspace().study()));
    }

    private void play(String turn) {
        for (String move : turn.split(" ", -1)) {
            if (move.equals("pass")) {
                click("move.pass");
            } else {
                clickCells(move.split("(?<=[0-9])(?=[a-z])", -1));
            }
        }
    }

    /** Goes through the session, and redoes the positions from the games. */
    private void practise(Player player, Idea habit) throws IOException {
        List<Chapter> lesson =
                Lessons.of(player.game, MODULES.formats().reader()).on(habit);
        List<String> puzzles = new PuzzleCatalogue(MODULES.formats())
                .all().stream()
                        .map(PuzzleEntry::puzzle)
                        .filter(puzzle -> puzzle.game().equals(player.game) && puzzle.shows(habit))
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
            play(player.endings.stream()
                    .filter(ending -> ending.position.equals(shown.text()))
                    .findFirst()
                    .orElseThrow()
                    .better);
            find("idea." + habit.id(), FlowText.class);
            click(place <= 12 ? "practice.next" : "practice.done");
        }
    }

    private void awaitText(String name, String beginning) {
        JTextArea area = find(name, JTextArea.class);
        waitUntil(name + " begins with " + beginning, () -> area.getText().startsWith(beginning));
    }
}
