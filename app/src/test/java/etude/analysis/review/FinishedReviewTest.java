package etude.analysis.review;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Study;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FinishedReviewTest {
    private final ScriptedGame blunder = new ScriptedGame(Ataxx.GAME.start(), 50, 50, 80);
    private final ScriptedGame flawless = new ScriptedGame(Ataxx.GAME.start(), 50, 50, 50);

    static List<Game> games() {
        return TestGames.GAMES.all();
    }

    private static Notes notes(Chapter chapter, MovePath path) {
        return chapter.root().find(path).orElseThrow().notes();
    }

    private static Chapter edited(Chapter chapter, MovePath path, UnaryOperator<Notes> change) {
        return chapter.withRoot(chapter.root().update(path, node -> node.withNotes(change.apply(node.notes()))));
    }

    @ParameterizedTest
    @MethodSource("games")
    void anErrorGetsAGlyphAndTheBetterLineAndItAllSurvivesSaving(Game played) throws IOException {
        ScriptedGame game = new ScriptedGame(played.start(), 50, 50, 80);
        Chapter reviewed = game.findings().writeInto(game.chapter());
        assertThat(Glyph.of(notes(reviewed, game.after(2)))).contains(Glyph.BLUNDER);
        assertThat(notes(reviewed, game.after(2)).comment()).isEmpty();
        assertThat(reviewed.root().find(game.betterLine(1))).isPresent();
        assertThat(reviewed.root().mainLine()).isEqualTo(game.after(2).moves());

        String file = StudyFormat.JSON.text(Study.of("", List.of(reviewed)));
        Chapter reopened = TestGames.MODULES
                .formats()
                .reader()
                .read(file, "")
                .study()
                .chapters()
                .get(0);
        assertThat(Review.storedIn(reopened)).contains(game.review());
        ReviewedTurn error = Review.storedIn(reopened).orElseThrow().errors().get(0);
        assertThat(error.before()
                        .path()
                        .then(error.before().best().orElseThrow().line().moves()))
                .isEqualTo(game.betterLine(1));
        assertThat(error.after()
                        .path()
                        .then(error.after().best().orElseThrow().line().moves()))
                .isEqualTo(game.betterLine(2));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aSecondReviewReplacesTheFirst(Game played) {
        ScriptedGame game = new ScriptedGame(played.start(), 50, 30, 60, 40);
        Chapter once = game.findings().writeInto(game.chapter());
        assertThat(game.findings().writeInto(once)).isEqualTo(once);

        FinishedReview deeper = new ScriptedGame(played.start(), 50, 50, 62, 40)
                .preferring(1, 7)
                .findings();
        assertThat(deeper.writeInto(once)).isEqualTo(deeper.writeInto(game.chapter()));
    }

    @Test
    void theUsersCommentAndGlyphOutliveEveryReview() {
        for (Glyph own : List.of(Glyph.GOOD, Glyph.BLUNDER)) {
            Chapter annotated = edited(
                    blunder.chapter(),
                    blunder.after(2),
                    notes -> own.toggle(notes).withComment("My plan."));
            Chapter reviewed = blunder.findings().writeInto(annotated);
            assertThat(notes(reviewed, blunder.after(2)).glyphs()).containsExactly(own.code());
            assertThat(notes(reviewed, blunder.after(2)).comment()).isEqualTo("My plan.");

            Notes cleared = notes(flawless.findings().writeInto(reviewed), blunder.after(2));
            assertThat(cleared.withEvaluation(null)).isEqualTo(notes(annotated, blunder.after(2)));
        }
    }

    @Test
    void aVariationThatTheUserMadeOrTouchedIsKept() {
        MovePath line = blunder.betterLine(1);
        Chapter reviewed = blunder.findings().writeInto(blunder.chapter());
        MovePath longer = line.then(reviewed.positionAt(line).legalMoves().get(0));
        Chapter own = blunder.chapter().withRoot(blunder.chapter().root().withLine(line));
        for (Chapter touched : List.of(
                edited(reviewed, line, notes -> notes.withComment("Neat")),
                reviewed.withRoot(reviewed.root().withLine(longer)),
                blunder.findings().writeInto(own))) {
            assertThat(flawless.findings().writeInto(touched).root().descendants())
                    .isEqualTo(touched.root().descendants());
        }
    }

    @Test
    void aReviewWithoutLinesStillReadsAndItsSentenceIsAnOrdinaryComment() {
        Node root = blunder.chapter().root();
        for (ReviewedPosition reviewedPosition : blunder.review().positions()) {
            Evaluation old = new Evaluation(reviewedPosition.chance(Side.FIRST), Verdict.UNKNOWN, 5);
            root = root.update(reviewedPosition.path(), node -> node.withNotes(Notes.NONE.withEvaluation(old)));
        }
        Chapter old = blunder.chapter().withRoot(root);
        MovePath line = blunder.betterLine(1);
        for (MovePath marked : List.of(line, line.parent())) {
            old = edited(old, marked, notes -> notes.withEvaluation(new Evaluation(0.5, Verdict.UNKNOWN, 5)));
        }
        String sentence = "Coach said: Blunder (50% → 20%). " + line.parent().last() + " was best. I disagree.";
        old = edited(old, blunder.after(2), notes -> Glyph.BLUNDER.toggle(notes).withComment(sentence));

        ReviewedTurn error = Review.storedIn(old).orElseThrow().errors().get(0);
        assertThat(error.change()).isEqualTo("50% → 20%");
        assertThat(error.before().best()).isEmpty();
        Chapter again = flawless.findings().writeInto(old);
        assertThat(notes(again, blunder.after(2)).withEvaluation(null))
                .isEqualTo(Glyph.BLUNDER.toggle(Notes.NONE).withComment(sentence));
        assertThat(again.root().find(line)).isPresent();
    }

    @Test
    void aStoredLineThatCannotBePlayedIsIgnored() {
        Evaluation edited = new Evaluation(0.5, Verdict.UNKNOWN, 5, Optional.empty(), List.of("f2", "d4"), 0);

        assertThat(new ReviewedPosition(MovePath.ROOT, Ataxx.GAME.start(), edited).best())
                .isEmpty();
    }

    @Test
    void aLongerGameKeepsItsReviewButAnotherGameDoesNotFit() {
        Chapter reviewed = blunder.findings().writeInto(blunder.chapter());
        MovePath end = blunder.after(2);
        Chapter longer = reviewed.withRoot(reviewed.root()
                .withLine(end.then(reviewed.positionAt(end).legalMoves().get(0))));
        assertThat(Review.storedIn(longer)).contains(blunder.review());
        assertThat(blunder.findings().fits(longer)).isTrue();
        assertThat(blunder.findings().fits(reviewed.withRoot(Node.EMPTY.withLine(end.parent()))))
                .isFalse();
        assertThat(Review.storedIn(blunder.chapter())).isEmpty();
    }
}
