package etude.ui;

import etude.analysis.engine.EngineProtocol;
import etude.analysis.engine.EngineSupport;
import etude.analysis.engine.OutsideEngine;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.explain.WhyController;
import etude.ui.frame.MainMenus;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.review.ReviewController;
import etude.ui.review.ReviewRunner;
import etude.ui.solver.MoveValuesController;
import etude.ui.solver.SolverController;
import etude.ui.solver.SolverSwitch;
import etude.ui.study.StudyBoard;
import etude.ui.widget.Dialogs;
import etude.ui.widget.SideTabs;
import etude.workspace.Settings;
import java.time.Duration;
import java.util.List;

/** Wires the solver, the moves' values, explanations and the review. */
final class AnalysisWiring {
    private static final Duration ENGINE_TIMEOUT = Duration.ofSeconds(8);

    final WhyController why;
    final SolverController solver;
    final ReviewController review;

    private final MoveValuesController values;
    private final ReviewRunner reviews;

    /** @param redoMistakes is offered beside each error of a review */
    AnalysisWiring(
            GameModules modules,
            Settings settings,
            VisibleStudy visible,
            Dialogs dialogs,
            Notices notices,
            SceneFactory looks,
            BoardHost board,
            StudyBoard studyBoard,
            SideTabs side,
            ReviewRunner reviews,
            Command redoMistakes) {
        this.reviews = reviews;
        why = new WhyController(visible, board, modules::explainer, studyBoard::tryTurn, notices);
        SolverSwitch solverSwitch = new SolverSwitch(settings);
        values = new MoveValuesController(visible, board, side, settings, solverSwitch, why::askAbout);
        solver = new SolverController(
                visible,
                board,
                looks,
                solverSwitch,
                values,
                settings,
                dialogs,
                notices,
                command -> new OutsideEngine(command, uaiSupport(modules), ENGINE_TIMEOUT));
        solver.onThreat(why::showThreat);
        review = new ReviewController(
                visible, looks, side, settings, reviews, modules::explainer, why::ask, redoMistakes);
    }

    /** The settings offer a UAI engine, so it analyses the game whose own protocol that is. */
    private static EngineSupport uaiSupport(GameModules modules) {
        List<EngineSupport> all = modules.each(GameModule::engineSupport);
        return all.stream()
                .filter(support -> support.ownProtocol() == EngineProtocol.UAI)
                .findFirst()
                .orElse(all.get(0));
    }

    void addTo(MainMenus menus) {
        menus.analysis
                .group(solver.commands())
                .group(values.list, values.labels)
                .group(why.entries())
                .group(review.commands())
                .group(reviews.effortMenu());
    }
}
