package etude.ui.library.report;

import etude.analysis.Level;
import etude.game.Game;
import etude.library.report.Mistake;
import etude.ui.idea.IdeaMenu;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The practice to which a report leads. Each returns to the report. */
public record ReportExits(
        IdeaMenu ideas,
        Consumer<List<Mistake>> redo,
        Runnable revise,
        Runnable puzzles,
        BiConsumer<Game, Level> play) {}
