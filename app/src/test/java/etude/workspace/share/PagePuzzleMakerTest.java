package etude.workspace.share;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.page.PagePuzzle;
import etude.format.page.PagePuzzle.Challenge;
import etude.format.page.PagePuzzle.Response;
import etude.format.page.PagePuzzle.ResponseKind;
import etude.game.Line;
import etude.games.ataxx.rules.Ataxx;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec.Goal;
import etude.task.Monitor;
import java.util.List;
import org.junit.jupiter.api.Test;

class PagePuzzleMakerTest {
    private static PagePuzzle quiz(Puzzle puzzle) {
        return new PagePuzzleMaker(puzzle, 100_000, Monitor.NONE).quiz();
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
    void aTryThatNobodyJudgedIsNotCalledWrong() {
        Puzzle best = Fixtures.puzzle(Ataxx.GAME.start().text(), Goal.BEST, 0, "b6");
        assertThat(first(best, "b6").kind()).isEqualTo(ResponseKind.SOLVED);
        assertThat(first(best, "a7c5").kind()).isEqualTo(ResponseKind.NOT_ON_PAGE);
    }

    @Test
    void aPuzzleBeyondProofFollowsTheComposerAndSaysSo() {
        PagePuzzle quiz = quiz(Fixtures.puzzle(Ataxx.GAME.start().text(), Goal.WIN, 30, "b6 b2"));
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
        assertThat(challenge.hints()).isEmpty();
    }
}
