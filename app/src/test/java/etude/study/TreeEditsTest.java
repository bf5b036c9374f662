package etude.study;

import static etude.study.Trees.lines;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Cell;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TreeEditsTest {
    private static final Position START = Ataxx.GAME.start();
    private final Node tree =
            Trees.chapter(START, "f2 a2", "g2 a2", "f1 a2 e1", "f1 b1").root();

    private static MovePath path(String line) {
        return Trees.path(START, line);
    }

    @Test
    void promotingMovesTheInnermostVariationUpByOne() {
        assertThat(lines(TreeEdits.promote(tree, path("f1 b1"))))
                .containsExactly("f2 a2", "g2 a2", "f1 b1", "f1 a2 e1");
        assertThat(lines(TreeEdits.promote(tree, path("f1 a2 e1"))))
                .containsExactly("f2 a2", "f1 a2 e1", "f1 b1", "g2 a2");
        assertThat(TreeEdits.promote(tree, path("f2 a2"))).isSameAs(tree);
    }

    @Test
    void makingTheMainLinePromotesAtEveryFork() {
        assertThat(lines(TreeEdits.makeMainLine(tree, path("f1 b1"))))
                .containsExactly("f1 b1", "f1 a2 e1", "f2 a2", "g2 a2");
    }

    @Test
    void deletingTakesAllThatFollows() {
        assertThat(lines(TreeEdits.delete(tree, path("f1 a2")))).containsExactly("f2 a2", "g2 a2", "f1 b1");
        assertThat(lines(TreeEdits.delete(tree, MovePath.ROOT))).isEmpty();
    }

    @Test
    void replacingKeepsWhatStaysLegal() {
        Node root = Trees.chapter(START, "f2 a2 e3 a3", "f2 a2 g3 b1").root();
        Node replaced = TreeEdits.replace(root, path("f2"), START, START.parseMove("g2"));
        assertThat(lines(replaced)).containsExactly("g2 a2 g3 b1");
    }

    @Test
    void replacingByAnAlternativeMergesTheTwoAndLosesNoComment() {
        Chapter chapter = Trees.chapter(START, "f2 a2", "f1", "g2 b1");
        chapter = Trees.annotated(chapter, "f2", notes -> notes.withComment("one"));
        chapter = Trees.annotated(chapter, "g2", notes -> notes.withComment("two"));
        Node replaced = TreeEdits.replace(chapter.root(), path("f2"), START, START.parseMove("g2"));
        assertThat(lines(replaced)).containsExactly("g2 b1", "g2 a2", "f1");
        assertThat(replaced.children().get(0).notes().comment()).isEqualTo("two\none");
    }

    @Test
    void aLineOfAnyLengthCanBeReplaced() {
        Position start = Ataxx.GAME.parse(START.text(), Set.of(Ataxx.NO_MOVE_LIMIT));
        MovePath line =
                Trees.path(start, "b7 " + "a1a3 g1g3 a3a1 g3g1 ".repeat(5000).strip());
        Node replaced = TreeEdits.replace(Node.EMPTY.withLine(line), path("b7"), start, start.parseMove("a6"));
        assertThat(replaced.descendants()).isEqualTo(20_001);
    }

    @Test
    void upAndDownGoToTheNearestAlternative() {
        assertThat(at(path("f2 a2")).nextAlternative().path()).isEqualTo(path("g2"));
        assertThat(at(path("f1 b1")).previousAlternative().path()).isEqualTo(path("f1 a2"));
        assertThat(at(path("f1 a2")).previousAlternative().path()).isEqualTo(path("g2"));
        assertThat(at(path("f1")).nextAlternative().path()).isEqualTo(path("f1 b1"));
        assertThat(at(path("f2")).previousAlternative().path()).isEqualTo(path("f2"));
    }

    @Test
    void branchesCanBeJumpedBetween() {
        assertThat(at(path("f1 a2 e1")).previousFork().path()).isEqualTo(path("f1"));
        assertThat(at(path("f1")).previousFork().path()).isEqualTo(MovePath.ROOT);
        assertThat(at(MovePath.ROOT).nextFork().path()).isEqualTo(path("f2 a2"));
    }

    @Test
    void aGlyphReplacesItsKindAndTogglesOff() {
        Notes notes = Notes.NONE.withGlyphs(List.of(2, 14));
        assertThat(Glyph.BRILLIANT.toggle(notes).glyphs()).containsExactly(3, 14);
        assertThat(Glyph.MISTAKE.toggle(notes).glyphs()).containsExactly(14);
    }

    @Test
    void drawingAShapeAgainErasesOrRecoloursIt() {
        Shape green = new Shape(Cell.of("a1"), Cell.of("b2"), Shape.Brush.GREEN);
        Shape red = new Shape(green.from(), green.to(), Shape.Brush.RED);
        assertThat(green.toggledIn(List.of(green))).isEmpty();
        assertThat(red.toggledIn(List.of(green))).containsExactly(red);
    }

    private Place at(MovePath path) {
        return new Place(tree, Ply.start(START)).toward(path);
    }

    @Test
    void aPlaceGoesAsFarAsTheTreeDoesFromAnywhere() {
        assertThat(at(path("f2 a2")).toward(path("f1 a2 g2 b2")).path()).isEqualTo(path("f1 a2"));
        assertThat(at(path("f1 a2 e1")).variationStart().map(Place::path)).contains(path("f1"));
        assertThat(at(path("f2 a2")).variationStart()).isEmpty();
    }

    @Test
    void mergingKeepsTheNotesOfBothAtEveryDepth() {
        Shape arrow = new Shape(Cell.of("a1"), Cell.of("b2"), Shape.Brush.GREEN);
        Chapter own = Trees.chapter(START, "f2 a2", "g2");
        Chapter pasted = Trees.chapter(START, "f1", "f2 a2 e3");
        for (String line : List.of("", "f2", "f2 a2")) {
            own = Trees.annotated(own, line, notes -> notes.withComment("not good"));
            pasted = Trees.annotated(
                    pasted,
                    line,
                    notes -> notes.withComment("good").withGlyphs(List.of(1)).withShapes(List.of(arrow)));
        }

        Node merged = TreeEdits.merge(own.root(), pasted.root());

        assertThat(lines(merged)).containsExactly("f2 a2 e3", "g2", "f1");
        assertThat(merged.along(path("f2 a2")))
                .map(Node::notes)
                .containsOnly(Notes.NONE
                        .withComment("not good\ngood")
                        .withGlyphs(List.of(1))
                        .withShapes(List.of(arrow)));
    }
}
