package etude.cli;

import etude.Bundled;
import etude.format.HouseRules;
import etude.format.PositionText;
import etude.game.HouseRule;
import etude.game.Position;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --rule} option of the commands that take a position. Use it as a {@code @Mixin}. */
final class RuleOptions {
    @Option(
            names = "--rule",
            paramLabel = "RULE",
            split = ",",
            completionCandidates = Names.class,
            description = "Play under a house rule: ${COMPLETION-CANDIDATES}. May be repeated.")
    private List<String> rules = new ArrayList<>();

    /** Reads a position, to be played under the chosen rules. */
    Position parse(String text) {
        Position position = PositionText.parse(text);
        return HouseRules.add(position, rules);
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Bundled.GAMES.all().stream()
                    .flatMap(game -> game.houseRules().stream())
                    .map(HouseRule::id)
                    .iterator();
        }
    }
}
