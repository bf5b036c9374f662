package etude.study;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.StudySearch.Hit;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class StudySearchTest {
    private static final Position START = Ataxx.GAME.start();

    private static StudySearch finder(Chapter... chapters) {
        return new StudySearch(Study.of("", List.of(chapters)), fraction -> {}, () -> false);
    }

    @Test
    void findsCommentsInAnyCaseAndTakesTheTextLiterally() {
        Chapter chapter = Trees.annotated(
                Trees.chapter(START, "f2 a2", "f2 b1"), "f2 b1", notes -> notes.withComment("Élan (wide)"));
        StudySearch finder = finder(Trees.chapter(START), chapter);
        assertThat(finder.comments("élan ("))
                .containsExactly(new Hit(new Cursor(1, Trees.path(START, "f2 b1")), "1... b1 · Test", "Élan (wide)"));
        assertThat(finder.comments(".")).isEmpty();
    }

    @Test
    void findsAPositionRotatedOrMirrored() {
        StudySearch finder =
                finder(Trees.chapter(Tzaar.GAME.start()), Trees.chapter(START, "g2", "b7", "a6", "f1", "f2"));
        assertThat(finder.position(START.play("g2")).stream()
                        .map(hit -> hit.cursor().path() + " " + hit.detail()))
                .containsExactly("[g2] The same position", "[b7] Mirrored", "[a6] Rotated", "[f1] Mirrored");
    }

    @Test
    void marksOnlyWhereLinesMeet() {
        Chapter chapter = Trees.chapter(START, "f1 a2 g2 b1", "g2 a2 f1 b1");
        Ply start = Ply.start(START);
        Function<String, Ply> at = line -> start.then(Trees.path(START, line).moves());
        Transpositions transpositions = new Transpositions(chapter.root(), start);
        assertThat(transpositions.nextSamePosition(at.apply("f1 a2 g2"))).contains(at.apply("g2 a2 f1"));
        assertThat(transpositions.nextSamePosition(at.apply("g2 a2 f1"))).contains(at.apply("f1 a2 g2"));
        assertThat(transpositions.nextSamePosition(at.apply("f1 a2 g2 b1"))).isEmpty();
        assertThat(transpositions.nextSamePosition(at.apply("f1 a2"))).isEmpty();
    }

    @Test
    void marksWhereALineRunsIntoAMirrorImageOfAnother() {
        Chapter chapter = Trees.chapter(START, "f1 b2 f2 f6", "b6 b2 a6");
        Ply start = Ply.start(START);
        Function<String, Ply> at = line -> start.then(Trees.path(START, line).moves());
        Transpositions transpositions = new Transpositions(chapter.root(), start);
        assertThat(transpositions.nextSamePosition(at.apply("b6 b2 a6"))).contains(at.apply("f1 b2 f2"));
        assertThat(transpositions.includes(at.apply("f1 b2 f2"))).isTrue();
        assertThat(transpositions.includes(at.apply("b6 b2"))).isFalse();
    }

    @Test
    void linesThatWereMirrorImagesAllAlongMeetOnlyInTheVerySamePosition() {
        Chapter chapter = Trees.chapter(START, "f2 b2 b6", "b6 b2 f2");
        Ply start = Ply.start(START);
        Function<String, Ply> at = line -> start.then(Trees.path(START, line).moves());
        Transpositions transpositions = new Transpositions(chapter.root(), start);
        assertThat(transpositions.includes(at.apply("f2"))).isFalse();
        assertThat(transpositions.includes(at.apply("f2 b2"))).isFalse();
        assertThat(transpositions.nextSamePosition(at.apply("f2 b2 b6"))).contains(at.apply("b6 b2 f2"));
    }
}
