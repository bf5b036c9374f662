package etude.workspace.compose;

import etude.analysis.fairness.FairnessTally;
import etude.game.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The drafts whose fairness has been tested, the newest first. It outlasts set-up mode. */
public final class FairnessLog {
    private static final int MOST_DRAFTS = 50;

    private final List<FairnessTally> tests = new ArrayList<>();

    public List<FairnessTally> tests() {
        return List.copyOf(tests);
    }

    public Optional<FairnessTally> of(Position start) {
        return tests.stream().filter(test -> test.start().equals(start)).findFirst();
    }

    /** A draft that is listed keeps its place, and the results with more games. */
    public void put(FairnessTally test) {
        int index = of(test.start()).map(tests::indexOf).orElse(-1);
        if (index < 0) {
            tests.add(0, test);
            tests.subList(Math.min(MOST_DRAFTS, tests.size()), tests.size()).clear();
        } else if (test.played() >= tests.get(index).played()) {
            tests.set(index, test);
        }
    }
}
