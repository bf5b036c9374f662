package etude.workspace.compose;

import etude.analysis.fairness.FairnessRunner;
import etude.analysis.fairness.FairnessTally;
import etude.analysis.fairness.StartBalancer;
import etude.game.Position;
import etude.module.GameModule;
import etude.task.Monitor;
import etude.text.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Tests a start until it shows a lead, and then looks for small changes that even it out. */
public final class FairerSearch {
    /** A change, with the fresh games that confirm that it is fairer. */
    public record Suggestion(PositionChange change, FairnessTally test) {}

    /** Hears how the search goes, through its monitor's {@link Monitor#post}. */
    public interface Listener {
        void stageReached(String stage);

        /** The start's own test has more games. */
        void startTested(FairnessTally test);

        void suggested(Suggestion suggestion);
    }

    /** The start plays so many games at a time, until a lead shows or its test is complete. */
    private static final int GAMES_A_ROUND = 100;

    private final GameModule module;
    private final BrushSymmetry symmetry;
    private final Monitor monitor;
    private final Listener listener;

    /** @param symmetry what every change keeps */
    public FairerSearch(GameModule module, BrushSymmetry symmetry, Monitor monitor, Listener listener) {
        this.module = module;
        this.symmetry = symmetry;
        this.monitor = monitor;
        this.listener = listener;
    }

    /** Goes on from a start's test, and gives that test with the games that it has gained. An even start gets no suggestion. */
    public FairnessTally run(FairnessTally soFar) {
        FairnessTally test = testUntilLead(soFar);
        return test.favoured().isEmpty() ? test : suggestChanges(test);
    }

    private FairnessTally testUntilLead(FairnessTally soFar) {
        monitor.post(() -> listener.stageReached(Messages.get("fairness.stage.testingDraft")));
        FairnessRunner runner = new FairnessRunner(monitor::isCancelled);
        FairnessTally test = soFar;
        int games = 0;
        do {
            games += GAMES_A_ROUND;
            test = runner.test(test, games, further -> {
                monitor.progress(further.played() / (double) FairnessTally.USUAL_GAMES);
                monitor.post(() -> listener.startTested(further));
            });
        } while (games < FairnessTally.USUAL_GAMES && test.favoured().isEmpty());
        return test;
    }

    private FairnessTally suggestChanges(FairnessTally lopsided) {
        Map<Position, PositionChange> changes = new LinkedHashMap<>();
        PositionChanges.ofStart(lopsided.start(), module, symmetry)
                .forEach(change -> changes.put(change.position(), change));
        StartBalancer balancer = new StartBalancer(monitor::isCancelled, new StartBalancer.Listener() {
            @Override
            public void reached(String stage, double share) {
                monitor.progress(share);
                monitor.post(() -> listener.stageReached(stage));
            }

            @Override
            public void confirmed(FairnessTally fairer) {
                PositionChange change = Objects.requireNonNull(changes.get(fairer.start()));
                monitor.post(() -> listener.suggested(new Suggestion(change, fairer)));
            }
        });
        return balancer.search(lopsided, List.copyOf(changes.keySet()));
    }
}
