package etude.ui;

import etude.analysis.engine.EngineProtocol;
import etude.analysis.engine.EngineSupport;
import etude.analysis.engine.OutsideEngine;
import etude.game.Side;
import etude.idea.Idea;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.study.Chapter;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.explain.WhyController;
import etude.ui.forecast.ForecastController;
import etude.ui.frame.StudyLayout;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.layer.BoardLayers;
import etude.ui.layer.LayerBar;
import etude.ui.layer.SolverSwitch;
import etude.ui.outline.WhyOutline;
import etude.ui.review.ReviewController;
import etude.ui.review.ReviewRunner;
import etude.ui.solver.MoveValuesController;
import etude.ui.solver.SolverController;
import etude.ui.study.StudyBoard;
import etude.ui.widget.Dialogs;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.SideTabs;
import etude.workspace.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Wires the solver, the moves' values, the forecast, explanations and the review. */
final class AnalysisWiring {
    private static final Duration ENGINE_TIMEOUT = Duration.ofSeconds(8);

    final WhyController why;
    final ReviewController review;
    final SolverController solver;
    final BoardLayers layers;
    final MoveValuesController values;

    private final ForecastController forecast;

    /** @param redoMistakes is offered beside a review's turning points */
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
            Command redoMistakes,
            Consumer<Idea> openIdea,
            Function<Chapter, Optional<Side>> mySide) {
        SolverSwitch solverSwitch = new SolverSwitch(settings);
        layers = new BoardLayers(visible, settings, solverSwitch);
        layers.onChange(layer -> board.redraw());
        why = new WhyController(
                visible,
                board,
                layers,
                modules::explainer,
                studyBoard::tryTurn,
                openIdea,
                new WhyOutline(visible, board, modules, notices),
                notices);

        values = new MoveValuesController(visible, board, side, settings, solverSwitch, layers, why::askAbout);
        solver = new SolverController(
                visible,
                board,
                looks,
                solverSwitch,
                layers,
                values,
                settings,
                dialogs,
                notices,
                command -> new OutsideEngine(command, uaiSupport(modules), ENGINE_TIMEOUT));
        forecast = new ForecastController(
                visible, board, layers, game -> modules.get(game).endReader(), notices);
        solver.onThreat(why::showThreat);
        review = new ReviewController(
                visible,
                looks,
                side,
                settings,
                layers,
                reviews,
                modules::explainer,
                why::ask,
                openIdea,
                redoMistakes,
                mySide);
    }

    /** The settings offer a UAI engine, so it analyses the game whose own protocol that is. */
    private static EngineSupport uaiSupport(GameModules modules) {
        List<EngineSupport> all = modules.each(GameModule::engineSupport);
        return all.stream()
                .filter(support -> support.ownProtocol() == EngineProtocol.UAI)
                .findFirst()
                .orElse(all.get(0));
    }

    StudyLayout.AnalysisPanels panels() {
        return new StudyLayout.AnalysisPanels(
                solver.panel(), new LayerBar(layers, why.why), why.card(), review.strip());
    }

    /** The topic of what the board shows. */
    HelpTopic helpTopic() {
        return switch (layers.shown()) {
            case NONE -> HelpTopic.STUDY;
            case LINES -> HelpTopic.SOLVER;
            case VALUES -> HelpTopic.VALUES;
            case FORECAST -> HelpTopic.FORECAST;
            case EXPLANATION -> HelpTopic.EXPLANATION;
        };
    }

    void close() {
        solver.close();
        forecast.close();
        review.close();
    }
}
