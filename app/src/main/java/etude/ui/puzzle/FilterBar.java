package etude.ui.puzzle;

import etude.Bundled;
import etude.game.Game;
import etude.game.PuzzleTheme;
import etude.puzzle.Difficulty;
import etude.study.PuzzleSpec.Goal;
import etude.workspace.puzzle.Filter;
import etude.workspace.puzzle.Filter.Status;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The browser's filters. */
final class FilterBar extends JPanel {
    private final Choice<Game> game = new Choice<>("game", "All games", Game::name, Bundled.GAMES.all());
    private final Choice<Goal> goal = new Choice<>("goal", "All goals", Labels::of, List.of(Goal.values()));
    private final Choice<PuzzleTheme> theme =
            new Choice<>("theme", "All themes", PuzzleTheme::title, themesOf(Bundled.GAMES.all()));
    private final Choice<Difficulty> difficulty =
            new Choice<>("difficulty", "Any difficulty", Labels::of, List.of(Difficulty.values()));
    private final Choice<Status> status = new Choice<>("status", "Solved or not", Labels::of, List.of(Status.values()));

    FilterBar(Runnable changed) {
        super(new MigLayout("insets 0"));
        difficulty.setToolTipText(Labels.DIFFICULTY_METHOD);
        for (Choice<?> choice : List.of(game, goal, theme, difficulty, status)) {
            add(choice);
            choice.addActionListener(event -> changed.run());
        }
        // Item listeners run before action listeners, so the filter never pairs a game with the other's theme.
        game.addItemListener(event -> {
            Game chosen = game.value();
            theme.setValues(themesOf(chosen == null ? Bundled.GAMES.all() : List.of(chosen)));
        });
    }

    Filter filter() {
        return new Filter(game.value(), goal.value(), theme.value(), difficulty.value(), status.value());
    }

    private static List<PuzzleTheme> themesOf(List<Game> games) {
        return games.stream()
                .flatMap(game -> Bundled.MODULES.get(game).tactics().themes().stream())
                .toList();
    }
}
