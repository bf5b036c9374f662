package etude.cli;

import etude.format.record.HouseRules;
import etude.game.HouseRule;
import etude.game.Position;
import etude.module.GameModules;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** The {@code --rule} option of the commands that take a position. Use it as a {@code @Mixin}. */
@Command
final class RuleOptions {
    private static final String OPTION = "--rule";

    private @Nullable CommandSpec command;

    /** The option is built here, and not by annotation, since its help lists the rules of the games in hand. */
    @Spec(Spec.Target.MIXEE)
    void addTo(CommandSpec mixee) {
        command = mixee;
        mixee.addOption(OptionSpec.builder(OPTION)
                .paramLabel("RULE")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .splitRegex(",")
                .completionCandidates(() -> modules().games().all().stream()
                        .flatMap(game -> game.houseRules().stream())
                        .map(HouseRule::id)
                        .iterator())
                .description("Play under a house rule: ${COMPLETION-CANDIDATES}. May be repeated.")
                .build());
    }

    /** Reads a position, to be played under the chosen rules. */
    Position parse(String text) {
        List<String> rules = Objects.requireNonNull(command).findOption(OPTION).getValue();
        return HouseRules.add(modules().formats().position(text), Objects.requireNonNullElse(rules, List.of()));
    }

    private GameModules modules() {
        return ((EtudeCommand) Objects.requireNonNull(command).root().userObject()).modules();
    }
}
