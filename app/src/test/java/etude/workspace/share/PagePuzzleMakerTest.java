package etude.workspace.share;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.page.PageExercise;
import etude.format.page.PageExercise.Challenge;
import etude.format.page.PageExercise.PageHint;
import etude.format.page.PageExercise.Response;
import etude.format.page.PageExercise.ResponseKind;
import etude.format.page.PageExercise.Step;
import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.study.Chapter;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec.Goal;
import etude.task.Monitor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PagePuzzleMakerTest {
    private static PageExercise quiz(Puzzle puzzle) {
        return new PagePuzzleMaker(puzzle, Fixtures.explainer(puzzle.game()), 100_000, Monitor.NONE).quiz();
    }

    private static Response response(Challenge challenge, Line turn) {
        return challenge.answers().getOrDefault(turn.end(), challenge.otherwise());
    }

    private static Response first(Puzzle puzzle, String turn) {
        return response(
                quiz(puzzle).challenges().get(0), new Line(puzzle.start(), Fixtures.moves(puzzle.start(), turn)));
    }

    @Test
    void everyTurnOfAProvenPuzzleIsReceivedAsTheWindowWould() {
        for (Puzzle puzzle : List.of(
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, ""),
                Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3"),
                Fixtures.puzzle(Fixtures.ATAXX_DEFENCE, Goal.DEFEND, 3, ""))) {
            PuzzleJudge judge = new PuzzleJudge(puzzle, Fixtures.search());
            List<Challenge> challenges = quiz(puzzle).challenges();
            assertThat(challenges).isNotEmpty();
            for (Challenge challenge : challenges) {
                int turnsLeft = puzzle.turns() - challenge.played().turns().size() / 2 - 1;
                for (Line turn : Line.turnsFrom(challenge.played().end())) {
                    Response response = response(challenge, turn);
                    assertThat(response.kind())
                            .as(turn.toString())
                            .isIn(
                                    switch (judge.rule(turn.end(), turnsLeft).decision()) {
                                        case GO_ON -> List.of(ResponseKind.GO_ON);
                                        case SOLVED -> List.of(ResponseKind.SOLVED);
                                        case SLOWER, NOT_IN_TIME -> List.of(ResponseKind.NOT_IN_TIME);
                                        case WRONG -> List.of(ResponseKind.WRONG, ResponseKind.NOT_IN_TIME);
                                    });
                    if (response.kind() == ResponseKind.GO_ON) {
                        assertThat(challenges.get(response.next()).played().end())
                                .isEqualTo(turn.then(response.reply()).end());
                    }
                }
            }
        }
    }

    @Test
    void theActionsOfATurnMayComeInEitherOrder() {
        Puzzle puzzle = Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2");
        assertThat(first(puzzle, "i2f2 b2c3").kind()).isEqualTo(ResponseKind.GO_ON);
        assertThat(first(puzzle, "i2f2 pass").kind()).isEqualTo(ResponseKind.NOT_IN_TIME);
    }

    @Test
    void everyTurnOfABestTurnPuzzleHasAValueThatIsCalledAnEstimate() {
        Position start = PageFixtures.A_PIECE_TO_TURN;
        Challenge challenge = quiz(Fixtures.puzzle(start.text(), Goal.BEST, 0, "b6"))
                .challenges()
                .get(0);

        assertThat(challenge.answers().keySet())
                .containsExactlyInAnyOrderElementsOf(
                        Line.turnsFrom(start).stream().map(Line::end).toList());
        assertThat(challenge.answers().get(start.play("b6")).kind()).isEqualTo(ResponseKind.SOLVED);
        assertThat(challenge.answers().get(start.play("f2")).kind())
                .as("the key's mirror image")
                .isEqualTo(ResponseKind.SOLVED);
        assertThat(challenge.answers().get(start.play("a7c5"))).satisfies(jump -> {
            assertThat(jump.kind()).isEqualTo(ResponseKind.WRONG);
            assertThat(jump.text()).containsPattern("quick search.*\\d%");
            assertThat(jump.reply()).hasSize(1);
        });
    }

    @Test
    void theLastHintNamesTheReplyThatThePagePlaysAndATurnThatSolves() {
        assertThat(PageFixtures.winsInTwo()).hasSizeGreaterThan(1).allSatisfy(puzzle -> {
            List<Challenge> challenges = quiz(puzzle).challenges();
            Line stored = puzzle.solution().orElseThrow();
            Response first = response(challenges.get(0), stored.firstTurn());

            assertThat(challenges.get(0).firstStep().hints())
                    .last()
                    .extracting(PageHint::text)
                    .isEqualTo("The line is " + stored.display() + ".");
            assertThat(first.reply()).isEqualTo(stored.turns().get(1).moves());
            assertThat(response(challenges.get(first.next()), stored.turns().get(2))
                            .kind())
                    .isEqualTo(ResponseKind.SOLVED);
        });
    }

    @Test
    void noHintAdvisesATurnThatTheComposerWarnsAgainst() {
        Puzzle bare = Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "");
        List<Line> wins =
                Line.turnsFrom(bare.start()).stream().filter(Line::endsInWin).toList();

        assertThat(wins).hasSizeGreaterThan(1).allSatisfy(warned -> {
            Chapter chapter =
                    PageFixtures.noted(bare.chapter(), warned.moves().get(0).text(), Glyph.DUBIOUS::toggle);
            assertThat(quiz(new Puzzle(chapter)).challenges().get(0).firstStep().hints())
                    .isNotEmpty()
                    .noneMatch(hint -> hint.text().equals("Play " + warned.display() + "."));
        });
    }

    @Test
    void onlyAFirstActionThatBeginsARightTurnHasHints() {
        Puzzle puzzle = PageFixtures.winsInTwo().get(0);
        Map<Position, Step> steps =
                new HashMap<>(quiz(puzzle).challenges().get(0).steps());
        steps.values().removeIf(step -> step.hints().isEmpty());

        Position start = puzzle.start();
        assertThat(steps).containsOnlyKeys(start, start.play("b2c3"), start.play("i2f2"));
    }

    @Test
    void aPuzzleBeyondProofFollowsTheComposerAndSaysSo() {
        PageExercise quiz = quiz(Fixtures.puzzle(Ataxx.GAME.start().text(), Goal.WIN, 30, "b6 b2"));
        assertThat(quiz.challenges().get(0).answers().values()).singleElement().satisfies(response -> {
            assertThat(response.text()).contains("has not checked");
            assertThat(response.reply()).hasToString("[b2]");
        });
        assertThat(quiz.challenges().get(0).otherwise().kind()).isEqualTo(ResponseKind.NOT_ON_PAGE);
    }

    @Test
    void theComposersTryGetsItsRefutationAndItsComment() {
        Chapter chapter =
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4").chapter();
        Node tried = chapter.root()
                .update(
                        MovePath.of(Fixtures.moves(chapter.start(), "a1")),
                        node -> node.withNotes(Notes.NONE.withComment("Too greedy.")));
        Response response = first(new Puzzle(chapter.withRoot(tried)), "a1");
        assertThat(response.kind()).isEqualTo(ResponseKind.WRONG);
        assertThat(response.reply()).isNotEmpty();
        assertThat(response.text()).contains("wins in 1").endsWith("Too greedy.");
    }

    @Test
    void anUnsoundPuzzleSaysThatItIs() {
        Challenge challenge = quiz(Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 1, ""))
                .challenges()
                .get(0);
        assertThat(challenge.otherwise().text()).contains("unsound");
        assertThat(challenge.firstStep().hints()).isEmpty();
    }
}
