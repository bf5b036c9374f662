package etude.ui.explain;

import static org.assertj.core.api.Assertions.assertThat;

import etude.diagram.MoveArrow;
import etude.diagram.MoveLabel;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.workspace.OpenStudy;
import java.awt.Component;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;

class WhyJourneyTest extends Journey {
    /** Red's a2 and b2 take Blue's last piece, and a jump away lets Blue take Red's. */
    private static final Position SUDDEN = Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x");

    private Scene scene() {
        return ask(find("board", BoardView.class)::scene);
    }

    private String text(String name) {
        return ask(find(name, FlowText.class)::text);
    }

    @Test
    void explainsThePlayedTurnLightsItsCellsStepsAndAddsTheBetterLine() {
        openStudy(SUDDEN, "a1a3");
        press("RIGHT");
        press("W");
        assertThat(text("explanation.summary")).startsWith("With a1-a3, Red loses in 1");
        assertThat(ask(find("why.verdict", JLabel.class)::getText)).isEqualTo("Blunder");
        assertThat(scene().setup()).isEqualTo(SUDDEN.setup());
        assertThat(scene().arrows())
                .map(MoveArrow::role)
                .containsExactly(MoveArrow.Role.PLAYED, MoveArrow.Role.REFUTATION, MoveArrow.Role.BETTER);

        FlowText<?> summary = find("explanation.summary", FlowText.class);
        BoardView board = find("board", BoardView.class);
        robot.moveMouse(summary, ask(() -> summary.pointOf(1)));
        waitUntil("the jump is lit", () -> board.scene().overlay().lit().equals(Set.of(Cell.of("a1"), Cell.of("a3"))));

        press("E");
        waitUntil("the line has the keys", find("explanation.played", FlowText.class)::hasFocus);
        press("RIGHT");
        assertThat(scene().setup().pieces().values()).map(Piece::side).containsOnly(Side.SECOND);
        assertThat(study(OpenStudy::path).length()).isOne();

        click("explanation.rival.add");
        waitUntil(
                "the line is added",
                () -> workspace().study().chapter().root().children().size() == 2);
        press("ESCAPE");
        assertThat(scene().setup()).isEqualTo(study(OpenStudy::position).setup());
        assertThat(scene().arrows()).isEmpty();

        press("W");
        clickCells("a1", "c3");
        assertThat(study(OpenStudy::path).moves())
                .as("a move from before the turn is its alternative")
                .containsExactly(SUDDEN.parseMove("a1c3"));
    }

    @Test
    void deletingATurnsSecondActionClosesItsExplanation() {
        Position start = Tzaar.GAME.start().play(Tzaar.GAME.start().legalMoves().get(0));
        Move first = start.legalMoves().get(0);
        openStudy(start, first.text(), start.play(first).legalMoves().get(0).text());
        press("END");
        press("W");
        Component card = find("why", Component.class);
        press("DELETE");
        assertThat(study(OpenStudy::path).length()).isOne();
        assertThat(ask(card::isShowing)).isFalse();
    }

    @Test
    void aWholeTzaarTurnIsTriedAndNotPlayed() {
        Position start = Tzaar.GAME.start().play(Tzaar.GAME.start().legalMoves().get(0));
        Move first = start.legalMoves().get(0);
        Move second = start.play(first).legalMoves().get(0);
        openStudy(start);
        press("Y");
        clickCells(Stream.of(first.from(), first.to(), second.from(), second.to())
                .map(Cell::toString)
                .toArray(String[]::new));
        assertThat(ask(find("why.title", JLabel.class)::getText))
                .contains(new Line(start, List.of(first, second)).display());
        assertThat(study(OpenStudy::chapter).root().children()).isEmpty();
        assertThat(scene().setup()).isEqualTo(start.setup());
    }

    @Test
    void everyMoveIsValuedOnTheBoardAndListedToBeAskedAboutOrPlayed() {
        openStudy(SUDDEN);
        press("shift V");
        press("B");
        JTable list = find("values.table", JTable.class);
        BoardView board = find("board", BoardView.class);
        waitUntil(
                "all is proven",
                () -> list.hasFocus()
                        && list.getRowCount() > 0
                        && IntStream.range(0, list.getRowCount())
                                .allMatch(row ->
                                        list.getValueAt(row, 1).toString().matches("[WL]1")));
        assertThat(scene().overlay().labels())
                .map(MoveLabel::move)
                .containsExactlyInAnyOrderElementsOf(SUDDEN.legalMoves());
        run("values.number.chance");
        assertThat(scene().overlay().labels().get(0).text()).isEqualTo("W1");
        press("shift V");
        assertThat(scene().overlay().labels()).isEmpty();

        press("S");
        assertThat(ask(() -> list.getValueAt(0, 0)).toString()).isEqualTo("a1-a3");
        press("HOME");
        waitUntil(
                "its line is previewed",
                () -> board.scene().overlay().preview().display().startsWith("a1-a3"));
        press("Y");
        assertThat(text("explanation.summary")).startsWith("With a1-a3, Red loses in 1");
        assertThat(study(OpenStudy::chapter).root().children()).isEmpty();
        press("ENTER");
        assertThat(study(OpenStudy::position)).isEqualTo(SUDDEN.play(SUDDEN.parseMove("a1a3")));
    }
}
