package etude.ui;

import static org.assertj.core.api.Assertions.assertThat;

import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.study.Trees;
import etude.workspace.OpenStudy;
import java.awt.Component;
import java.awt.FocusTraversalPolicy;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.LayoutFocusTraversalPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the welcome screen to a reopened file. In each position both moves that are played miss a win. */
class MainJobJourneyTest extends Journey {
    @ParameterizedTest
    @CsvSource({
        "ataxx, 7/7/7/7/7/7/xo5 x 0 1, a1 a3, a1 c3, Red wins in 1",
        "tzaar.fixed, ZzR.t/T...../r....../T......./t......./......../......./....../..... w first, a3 a5, d1 e1, White wins in 1"
    })
    void setUpPlayBranchUndoSolveSaveAndReopen(
            String start, String position, String main, String variation, String verdict) {
        menu("file.new." + start);
        click("setup.open");
        window.textBox("setup.text").setText(position);
        click("setup.apply");
        waitUntil("set-up has ended", this::showsStudy);
        assertThat(study(OpenStudy::position).text()).isEqualTo(position);

        clickCells(main.split(" "));
        press("LEFT");
        clickCells(variation.split(" "));
        assertThat(lines()).containsExactly(main.replace(" ", ""), variation.replace(" ", ""));
        press("menu Z");
        assertThat(lines()).containsExactly(main.replace(" ", ""));
        assertThat(study(OpenStudy::path)).isEqualTo(MovePath.ROOT);
        press("menu Y");
        assertThat(study(OpenStudy::path)).hasToString("[" + variation.replace(" ", "") + "]");

        press("HOME");
        click("solver.toggle");
        JLabel headline = find("solver.headline", JLabel.class);
        waitUntil(verdict, () -> headline.isEnabled() && headline.getText().equals(verdict));
        click("solver.line.1");
        Chapter solved = study(OpenStudy::chapter);
        assertThat(lines())
                .anyMatch(line ->
                        solved.positionAt(Trees.path(solved.start(), line)).isOver());

        Study saved = study(OpenStudy::study);
        menu("file.save");
        chooseFile(home.resolve("ending"));
        waitUntil("it is saved", () -> !workspace().study().isModified());
        restart();
        click("file.recent");
        waitUntil("it is open again", this::showsStudy);
        assertThat(study(OpenStudy::study)).isEqualTo(saved);
        window.requireTitle("ending – Etude");
        assertThat(unnamedControls()).isEmpty();
    }

    private List<String> lines() {
        return Trees.lines(study(OpenStudy::chapter).root());
    }

    /** The controls that Tab reaches and a screen reader could not name. */
    private List<Component> unnamedControls() {
        return ask(() -> {
            FocusTraversalPolicy order = new LayoutFocusTraversalPolicy() {
                @Override
                protected boolean accept(Component component) {
                    // With no display, the frame itself would pass for a control.
                    return component instanceof JComponent && super.accept(component);
                }
            };
            Set<Component> reached = new LinkedHashSet<>();
            Component control = order.getFirstComponent(frame());
            while (reached.add(control)) {
                control = order.getComponentAfter(frame(), control);
            }
            assertThat(reached).map(Component::getName).contains("studies", "chapters", "board", "tree", "comment");
            return reached.stream()
                    .filter(any -> Objects.toString(any.getAccessibleContext().getAccessibleName(), "")
                            .isBlank())
                    .toList();
        });
    }
}
