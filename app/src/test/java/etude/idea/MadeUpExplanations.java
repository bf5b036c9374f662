package etude.idea;

import etude.analysis.forecast.ForecastChange;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import java.util.List;
import java.util.Optional;

/** Explanations that no search has found, for tests of what is made of them. */
public final class MadeUpExplanations {
    private MadeUpExplanations() {}

    public static Idea idea(String name) {
        return new Idea(name, name, "Mind it.") {
            @Override
            public List<Finding> find(Comparison comparison) {
                return List.of();
            }

            @Override
            public boolean isShownBy(Line solution) {
                return false;
            }
        };
    }

    /** A single move that is worse than another. */
    public static Explanation error(
            Position position, String played, String better, Idea idea, Optional<ForecastChange> forecast) {
        Line worse = Line.at(position).then(position.parseMove(played));
        Line rival = Line.at(position).then(position.parseMove(better));
        Evidence evidence = new Evidence(
                "owned",
                position.sideToMove(),
                new MeasuredLine(worse, 20, Sentence.of("Seldom.")),
                new MeasuredLine(rival, 90, Sentence.of("Mostly.")),
                forecast);
        return new Explanation(
                Explanation.Conclusion.WORSE,
                new ValuedLine(worse, 0.3, Verdict.UNKNOWN, Optional.empty()),
                new ValuedLine(rival, 0.7, Verdict.UNKNOWN, Optional.empty()),
                List.of(new Reason(idea, Sentence.of("Look at ", Phrase.of(rival), "."), evidence, Sentence.NONE)));
    }
}
