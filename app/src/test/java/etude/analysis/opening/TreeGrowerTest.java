package etude.analysis.opening;

import static etude.analysis.opening.SampleTrees.chapter;
import static etude.analysis.opening.SampleTrees.edited;
import static etude.analysis.opening.SampleTrees.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import etude.TestGames;
import etude.analysis.review.Review;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Symmetries;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Place;
import etude.study.Ply;
import etude.study.TreeEdits;
import etude.study.TreeTurn;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TreeGrowerTest {
    private static final int NODES = 400;
    private static final Position START = Ataxx.GAME.parse("x4o/6/6/6/6/o4x x 0 1");

    private static TreeGrower grower(Chapter chapter, MovePath from, BooleanSupplier stop) {
        return new TreeGrower(
                chapter, from, NODES, TestGames.MODULES.get(chapter.game()).tactics()::temptation, stop);
    }

    private static Chapter grown(Chapter chapter, int moves) {
        TreeGrower grower = grower(chapter, MovePath.ROOT, () -> false);
        assertThat(grower.grow(moves, unused -> true)).isTrue();
        return grower.writeInto(chapter);
    }

    private static List<Place> places(Chapter chapter) {
        List<Place> all = new ArrayList<>(List.of(new Place(chapter.root(), Ply.start(chapter.start()))));
        for (int i = 0; i < all.size(); i++) {
            for (int child = 0; child < all.get(i).childCount(); child++) {
                all.add(all.get(i).child(child));
            }
        }
        return all;
    }

    private static List<Place> searched(Chapter chapter) {
        return places(chapter).stream()
                .filter(place -> place.node().notes().evaluation() != null
                        && place.node().notes().evaluation().treeNodes() > 0)
                .toList();
    }

    private static double chance(Node node, Side side) {
        double first = node.notes().evaluation().firstSideChance();
        return side == Side.FIRST ? first : 1 - first;
    }

    static Stream<Position> starts() {
        return Stream.of(START, Tzaar.GAME.start());
    }

    @ParameterizedTest
    @MethodSource("starts")
    void eachPositionIsSearchedOnceAndHasTheValueOfItsFirstTurn(Position start) {
        Chapter tree = grown(chapter(start), 150);

        assertThat(tree.root().descendants()).isGreaterThanOrEqualTo(150);
        assertThat(tree.root().mainLine().size()).isBetween(6, 75);
        assertThat(searched(tree))
                .extracting(place -> Symmetries.key(place.ply().position()))
                .doesNotHaveDuplicates();
        for (Place place : searched(tree)) {
            Position position = place.ply().position();
            List<TreeTurn> turns = TreeTurn.below(position, place.node());
            double value = chance(place.node(), position.sideToMove());
            assertThat(turns)
                    .extracting(turn -> Symmetries.key(turn.turn().end()))
                    .doesNotHaveDuplicates();
            assertThat(turns).allMatch(turn -> chance(turn.node(), position.sideToMove()) <= value + 0.0011);
            assertThat(chance(turns.get(0).node(), position.sideToMove())).isCloseTo(value, within(0.0011));
        }
        assertThat(places(tree))
                .filteredOn(place -> TreeTurn.marksError(place.node().notes()))
                .allMatch(error ->
                        error.childCount() > 0 || error.ply().position().isOver());
        assertThat(Review.storedIn(tree)).as("a tree is no reviewed game").isEmpty();
    }

    @Test
    void aTemptingErrorIsMarkedAndRefuted() {
        Position start = Ataxx.GAME.parse("7/7/7/x4o1/7/7/7 x 0 1");
        Chapter chapter = chapter(start);
        TreeGrower grower = new TreeGrower(
                chapter, MovePath.ROOT, 20_000, (position, move) -> move.text().equals("a4c4") ? 1 : 0, () -> false);
        int[] searches = {0};
        grower.grow(1, moves -> ++searches[0] < 4);

        Node error = grower.writeInto(chapter).root().find(path(start, "a4c4")).orElseThrow();
        assertThat(Glyph.of(error.notes())).contains(Glyph.BLUNDER);
        assertThat(error.notes().evaluation().verdict()).as("an estimate").isEqualTo(Verdict.UNKNOWN);
        assertThat(start.play("a4c4").playAll(error.mainLine()).isOver()).isTrue();
    }

    @Test
    void theUsersMovesNotesAndMainLineStay() {
        Chapter own = chapter(START, "f1d3 a1c3 a5 b2", "b5 b2");
        own = edited(own, "f1d3", notes -> Glyph.BRILLIANT.toggle(notes).withComment("Mine"));

        Chapter tree = grown(grown(own, 40), 80);

        assertThat(tree.root().mainLine()).startsWith(own.root().mainLine().toArray(Move[]::new));
        assertThat(TreeEdits.merge(tree.root(), own.root())).isEqualTo(tree.root());
        Node mine = tree.root().children().get(0);
        assertThat(Glyph.of(mine.notes())).contains(Glyph.BRILLIANT);
        assertThat(mine.notes().evaluation()).isNotNull();
        assertThat(tree.root().find(path(START, "e2"))).as("the image of b5").isEmpty();
    }

    @Test
    void aReviewStays() {
        Chapter game = chapter(START, "b5 b2");
        for (String moves : List.of("", "b5", "b5 b2")) {
            game = edited(game, moves, notes -> notes.withEvaluation(new Evaluation(0.77, Verdict.UNKNOWN, 3)));
        }

        Chapter tree = grown(game, 60);

        assertThat(Review.storedIn(tree)).isPresent().isEqualTo(Review.storedIn(game));
        assertThat(OpeningTree.of(List.of(tree)).turnsAt(START)).hasSizeGreaterThan(1);
    }

    @Test
    void aCancelledTreeIsResumedAndAFinishedOneIsLeftAlone() {
        Chapter empty = chapter(START);
        AtomicBoolean stop = new AtomicBoolean();
        TreeGrower grower = grower(empty, MovePath.ROOT, stop::get);
        assertThatThrownBy(() -> grower.grow(500, moves -> !stop.getAndSet(moves > 30)))
                .isInstanceOf(CancellationException.class);
        Chapter begun = grower.writeInto(empty);

        Chapter finished = grown(begun, 100);

        assertThat(begun.root().descendants()).isBetween(30, 60);
        assertThat(places(begun))
                .allMatch(place -> finished.root().find(place.path()).isPresent());
        assertThat(searched(finished))
                .extracting(place -> Symmetries.key(place.ply().position()))
                .doesNotHaveDuplicates();
        assertThat(grown(finished, 100).root().descendants())
                .isEqualTo(finished.root().descendants());
    }

    @Test
    void itGrowsBelowTheGivenPlaceOnlyAlsoInMidTurn() {
        Position start = Tzaar.GAME.start();
        Position second = start.play(start.legalMoves().get(0));
        MovePath from = MovePath.of(
                List.of(start.legalMoves().get(0), second.legalMoves().get(0)));
        Chapter chapter = chapter(start).withRoot(Node.EMPTY.withLine(from));
        TreeGrower grower = grower(chapter, from, () -> false);

        grower.grow(10, unused -> true);

        Node root = grower.writeInto(chapter).root();
        assertThat(root.find(from).orElseThrow().descendants())
                .isGreaterThanOrEqualTo(10)
                .isEqualTo(root.descendants() - 2);
    }

    @Test
    void aGameWithFewPositionsIsExhaustedAlsoIfItsMovesGoInCircles() {
        Chapter tree = grown(chapter(Ataxx.GAME.parse("x-1/---/o-1 x 0 1")), 1000);

        assertThat(tree.root().descendants()).isBetween(1, 200);
    }
}
