package etude.ui.solver;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.SolverOptions;
import etude.analysis.review.ReviewEffort;
import etude.workspace.Settings;
import etude.workspace.SolverSettings;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SolverSettingsTest {
    @Test
    void argumentsAreSplitAtSpacesOutsideQuotationMarksAndNeverExpanded() {
        assertThat(new SolverSettings(
                                SolverOptions.DEFAULT, ReviewEffort.NORMAL, true, "my engine", "-n \"big net\" $HOME;*")
                        .command())
                .containsExactly("my engine", "-n", "big net", "$HOME;*");
    }

    @Test
    void aJarIsRunWithJava() {
        assertThat(new SolverSettings(SolverOptions.DEFAULT, ReviewEffort.NORMAL, true, "other.JAR", "engine")
                        .command())
                .hasSize(4)
                .endsWith("-jar", "other.JAR", "engine");
    }

    @Test
    void damagedValuesAreBroughtIntoRange() {
        Settings damaged = new Settings(
                Map.of("solver.threads", "-3", "solver.lines", "many", "solver.tableMegabytes", "999999999"));
        assertThat(SolverSettings.read(damaged).options())
                .isEqualTo(new SolverOptions(1, SolverOptions.MAX_TABLE_MEGABYTES, 2));
    }
}
