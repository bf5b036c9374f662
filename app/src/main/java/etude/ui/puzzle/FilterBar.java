package etude.ui.puzzle;

import etude.game.Game;
import etude.idea.Idea;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.practice.progress.PuzzleFilter;
import etude.practice.progress.PuzzleFilter.Status;
import etude.puzzle.Difficulty;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import etude.workspace.Settings;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The browser's filters, which are remembered between runs. */
final class FilterBar extends JPanel {
    private final FilterChoice<Game> game;
    private final FilterChoice<Goal> goal = new FilterChoice<>(
            "goal", Messages.get("puzzle.filter.allGoals"), FilterBar::title, List.of(Goal.values()));
    private final FilterChoice<Idea> theme;
    private final FilterChoice<Difficulty> difficulty = new FilterChoice<>(
            "difficulty", Messages.get("puzzle.filter.anyDifficulty"), Difficulty::title, List.of(Difficulty.values()));
    private final FilterChoice<Status> status = new FilterChoice<>(
            "status", Messages.get("puzzle.filter.anyStatus"), FilterBar::title, List.of(Status.values()));

    private final JCheckBox standardBoard = new JCheckBox(Messages.get("puzzle.filter.standardBoard"));

    FilterBar(GameModules modules, Settings settings, Runnable changed) {
        super(new MigLayout("insets 0"));
        game = new FilterChoice<>(
                "game",
                Messages.get("puzzle.filter.allGames"),
                Game::name,
                modules.games().all());
        theme = new FilterChoice<>(
                "theme", Messages.get("puzzle.filter.allThemes"), Idea::name, themesOf(modules.all()));
        difficulty.setToolTipText(Messages.get("puzzle.filter.difficultyTip"));

        // Item listeners run before action listeners, so the filter never pairs a game with the other's theme.
        game.addItemListener(event -> {
            Game chosen = game.value();
            theme.setValues(themesOf(chosen == null ? modules.all() : List.of(modules.get(chosen))));
        });
        for (FilterChoice<?> choice : List.of(game, goal, theme, difficulty, status)) {
            add(choice);
            choice.setSelectedItem(settings.get(key(choice), "")); // A title that the list lacks is ignored.
            choice.addActionListener(event -> {
                Stream.of(choice, theme)
                        .forEach(each -> settings.put(key(each), String.valueOf(each.getSelectedItem())));
                changed.run();
            });
        }
        standardBoard.setName("filter.standardBoard");
        standardBoard.setToolTipText(Messages.get("puzzle.filter.standardBoardTip"));
        standardBoard.setSelected(Boolean.parseBoolean(settings.get(key(standardBoard), "")));
        standardBoard.addActionListener(event -> {
            settings.put(key(standardBoard), String.valueOf(standardBoard.isSelected()));
            changed.run();
        });
        add(standardBoard);
    }

    private static String title(Goal goal) {
        return switch (goal) {
            case WIN -> Messages.get("puzzle.filter.win");
            case DEFEND -> Messages.get("puzzle.defend");
            case BEST -> Messages.get("puzzle.filter.best");
        };
    }

    private static String title(Status status) {
        return switch (status) {
            case UNSOLVED -> Messages.get("puzzle.status.unsolved");
            case MISSED -> Messages.get("puzzle.status.missed");
            case SOLVED -> Messages.get("puzzle.status.solved");
        };
    }

    private static String key(JComponent choice) {
        return "puzzles." + choice.getName();
    }

    PuzzleFilter filter() {
        return new PuzzleFilter(
                game.value(),
                goal.value(),
                theme.value(),
                difficulty.value(),
                status.value(),
                standardBoard.isSelected());
    }

    private static List<Idea> themesOf(List<GameModule> modules) {
        return modules.stream()
                .flatMap(module -> module.ideas().all().stream())
                .filter(Idea::hasPuzzles)
                .toList();
    }
}
