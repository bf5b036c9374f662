package etude.puzzle.outline;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Line;
import etude.game.Side;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.ReplyGroup;
import etude.puzzle.SortedReplies;
import etude.puzzle.TurnActions;
import etude.puzzle.TurnProver;
import etude.puzzle.outline.OutlineRow.Part;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlinerTest {
    /** Only h4h5 h3h5 saves White's last Tzarra, and the game stays open. */
    private static final String TZAAR_DEFENCE =
            "TT.TT/T..t../Tr2...../rt..t.../t...t..T/t.Z4.t.tt/T.....t/..RTt./Tz3TtT w first";

    private final PuzzleSearch search = Fixtures.search();
    private final TurnProver proofs = search.proofs(Long.MAX_VALUE);

    private static OutlineRequest request(String position, Goal goal, int turns, String key) {
        Puzzle puzzle = Fixtures.puzzle(position, goal, turns, key);
        return OutlineRequest.of(puzzle, Fixtures.tactics(puzzle.game())).orElseThrow();
    }

    private Outline outline(String position, Goal goal, int turns, String key) {
        return request(position, goal, turns, key).search(search).orElseThrow();
    }

    private static String text(Outline outline, Part part) {
        return OutlineText.rows(outline).stream()
                .filter(row -> row.part() == part)
                .map(row -> row.text().text())
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @CsvSource({
        Fixtures.ATAXX_WIN_IN_2 + ", 2, c4",
        Fixtures.ATAXX_DEFENCE + ", 2, c1",
        Fixtures.TZAAR_WIN_IN_2 + ", 2, b2c3 i2f2",
        Fixtures.TZAAR_THREAT + ", 2, i3i4 h5d8",
        Fixtures.TZAAR_DECOY + ", 2, a1c1 i5i3",
        Fixtures.TZAAR_WIN_IN_3 + ", 3, i2i1 d8i4"
    })
    void everyReplyLosesToAThreatOrElseToJustOneListedAnswer(String position, int turns, String key) {
        Outline outline = outline(position, Goal.WIN, turns, key);
        SortedReplies sorted = outline.replies();
        Side hero = outline.key().mover();
        BiPredicate<ReplyGroup, Line> meets = (group, reply) -> TurnActions.playedIn(reply.end(), group.answer())
                .filter(turn -> proofs.wins(turn.end(), hero, turns - 2))
                .isPresent();
        List<ReplyGroup> groups = Stream.concat(sorted.threats().stream(), sorted.defences().stream())
                .toList();

        assertThat(sorted.isComplete()).isTrue();
        assertThat(groups.stream().flatMap(group -> group.replies().stream()))
                .containsExactlyInAnyOrderElementsOf(
                        Line.turnsFrom(outline.key().end()).stream()
                                .filter(reply -> !reply.end().isOver())
                                .toList());
        assertThat(groups).map(group -> group.answer().moves()).doesNotHaveDuplicates();
        groups.forEach(group -> assertThat(group.replies()).allMatch(reply -> meets.test(group, reply)));
        for (ReplyGroup threat : sorted.threats()) {
            assertThat(proofs.wins(threat.answer().end(), hero, turns - 2)).isTrue();
            sorted.defences()
                    .forEach(group -> assertThat(group.replies()).noneMatch(reply -> meets.test(threat, reply)));
        }
        assertThat(outline.tries())
                .noneMatch(attempt -> proofs.wins(attempt.refutation().end(), hero, turns - 1));
        assertThat(outline.mainLine().endsInWin()).isTrue();
    }

    @Test
    void theDefenceOfTheLineOnShowComesFirstWithTheSameAnswer() {
        Outline plain = outline(Fixtures.TZAAR_WIN_IN_3, Goal.WIN, 3, "i2i1 d8i4");
        List<Line> lines = plain.replies().defences().stream()
                .filter(group -> group.turns() == 2)
                .flatMap(group -> group.replies().stream())
                .filter(reply -> !proofs.wins(reply.end(), plain.key().mover(), 1))
                .flatMap(reply -> proofs.winningTurns(reply.end(), 2, 3).stream()
                        .map(answer -> plain.key().then(reply.moves()).then(answer.moves())))
                .limit(4)
                .toList();

        assertThat(lines).hasSizeGreaterThan(1);
        for (Line line : lines) {
            Outline outline = new OutlineRequest(
                            line, Goal.WIN, 3, plain.request().tactics())
                    .search(search)
                    .orElseThrow();
            assertThat(outline.mainLine().firstTurns(3)).isEqualTo(line);
        }
    }

    @Test
    void saysTheThreatTheDefenceAndTheEscapeThatTheKeyTakesAway() {
        Outline outline = outline(Fixtures.TZAAR_THREAT, Goal.WIN, 2, "i3i4 h5d8");

        assertThat(text(outline, Part.KEY)).startsWith("I3×I4 H5-D8 wins in 2. The key takes away C7×I3.");
        assertThat(text(outline, Part.THREATS))
                .startsWith(
                        "The threat is D8×C7, which White would play if Black could skip a turn. Then Black has no Tzaars left.");
        assertThat(text(outline, Part.DEFENCES))
                .contains("C7-A5 moves away from C7. The answer is D8×A5.")
                .hasLineCount(1);
        assertThat(text(outline, Part.TRIES)).contains("threatens D8×C7, but fails to C7×I3 pass.");
    }

    @Test
    void aReplyThatLosesAtOnceDoesNotCountAsStoppingTheThreat() {
        String position = "tttr2z3/.....T/Z5.....T/......../T......T/r2......t/.R3....t/....t./t.TTT b first";

        assertThat(text(outline(position, Goal.WIN, 2, "g7i5 a5a4"), Part.THREATS))
                .contains("No reply stops it.");
    }

    @Test
    void aKeyWithNoThreatIsAWaitingMove() {
        assertThat(text(outline(Fixtures.TZAAR_DECOY, Goal.WIN, 2, "a1c1 i5i3"), Part.KEY))
                .contains("White has no move but D1×C1. The key is a waiting move");
    }

    @Test
    void aDefenceOfALongerWinOpensIntoItsOwnOutline() {
        Outline outline = outline(Fixtures.TZAAR_WIN_IN_3, Goal.WIN, 3, "i2i1 d8i4");
        Outline.Variation toughest = outline.defences().get(0);

        Outline sequel = outline.sequel(toughest).orElseThrow().search(search).orElseThrow();

        assertThat(sequel.key().start()).isEqualTo(outline.upTo(toughest).end());
        assertThat(sequel.request().turns()).isEqualTo(2);
        assertThat(sequel.defences())
                .isNotEmpty()
                .allMatch(last -> sequel.sequel(last).isEmpty());
    }

    @Test
    void anOnlyDefenceSaysWhatEveryOtherTurnLosesTo() {
        Outline outline = outline(Fixtures.ATAXX_DEFENCE, Goal.DEFEND, 3, "c1");

        assertThat(text(outline, Part.KEY)).startsWith("Only c1 avoids a loss in 3.");
        assertThat(outline.replies().count()).isEqualTo(3);
        assertThat(outline.replies().isComplete()).isTrue();
        assertThat(outline.defences()).allMatch(other -> other.rest().endsInWin());
    }

    @Test
    void anOnlyDefenceGoesOnWithALineThatIsCalledProvenOnlyIfItIs() {
        Outline won = outline(Fixtures.ATAXX_DEFENCE, Goal.DEFEND, 3, "c1");
        Outline open = outline(TZAAR_DEFENCE, Goal.DEFEND, 1, "h4h5 h3h5");

        assertThat(text(won, Part.CONTINUATION)).endsWith("It is proven that with the key Red wins in 2.");
        assertThat(text(open, Part.CONTINUATION))
                .startsWith("The solver expects")
                .endsWith("not a proof.");
        assertThat(OutlineText.rows(open).get(2).line().turns())
                .startsWith(open.key())
                .hasSizeGreaterThan(2);
    }

    @Test
    void aParagraphNamesNoMoveTwiceAndAnOutlineNoIdea() {
        Outline outline = outline(TZAAR_DEFENCE, Goal.DEFEND, 1, "h4h5 h3h5");

        assertThat(text(outline, Part.KEY)).startsWith("Only H4×H5 H3-H5 avoids a loss in 1. It moves away from H3.");
        assertThat(text(outline, Part.OTHER_TURNS).lines().findFirst().orElseThrow())
                .containsOnlyOnce("H3×F5");
        assertThat(text(outline, Part.THREATS) + text(outline, Part.OTHER_TURNS))
                .containsOnlyOnce("The hunted type");
    }

    @Test
    void aThreatThatEveryReplyPreventsSaysWhyTheKeyStillWins() {
        assertThat(text(outline(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4"), Part.THREATS))
                .endsWith("But Blue has to move: each reply prevents that, and loses in another way.");
    }

    @Test
    void whatIsNotTrueGetsNoOutlineAndTooManyTurnsBecomeTheLeast() {
        assertThat(request(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "a3c4").search(search))
                .isEmpty();
        assertThat(request(Fixtures.ATAXX_DEFENCE, Goal.DEFEND, 2, "c1").search(search))
                .isEmpty();
        assertThat(outline(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 5, "c4").request().turns())
                .isEqualTo(2);
    }

    @Test
    void whatTheNodesDoNotSufficeForIsSaidAndNotCalledAWaitingMove() {
        OutlineRequest request = request(Fixtures.TZAAR_WIN_IN_3, Goal.WIN, 3, "i2i1 d8i4");
        proofs.leastWin(request.key().end(), request.key().mover(), 2);

        Outline cut = Outliner.outline(request, search, 40).orElseThrow();

        assertThat(cut.replies().count())
                .isEqualTo(Line.turnsFrom(request.key().end()).size());
        assertThat(text(cut, Part.LIMITS)).contains("the prover reached its limit");
        assertThat(text(cut, Part.KEY)).doesNotContain("waiting");
    }

    @Test
    void aWithheldAnswerIsInNoWordAndNoLine() {
        Outline outline = outline(Fixtures.TZAAR_THREAT, Goal.WIN, 2, "i3i4 h5d8");

        assertThat(OutlineText.rows(
                        outline, Set.of(outline.defences().get(0).group().reply())))
                .noneMatch(row -> row.text().text().contains("D8×A5")
                        || row.line().display().contains("D8×A5"));
    }

    @Test
    void goesIntoATreeAfterItsOwnMovesAndNotesAndOnlyOnce() {
        Outline outline = outline(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4");
        MovePath key = MovePath.of(outline.key().moves());
        Node own = Fixtures.chapter(outline.key().start(), "a1", "c4")
                .root()
                .update(key, node -> node.withNotes(Notes.NONE.withComment("Mine")));

        Node written = OutlineTree.writeInto(own, MovePath.ROOT, outline);

        assertThat(written.mainLine().get(0).text()).isEqualTo("a1");
        assertThat(written.find(key).orElseThrow().notes().comment())
                .startsWith("Mine")
                .contains("The threat is a1,");
        assertThat(written.find(MovePath.of(outline.mainLine().moves()))).isPresent();
        assertThat(OutlineTree.writeInto(written, MovePath.ROOT, outline)).isEqualTo(written);
    }
}
