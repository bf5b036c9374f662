package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.TestGames;
import etude.game.NotationException;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import etude.study.TreeEdits;
import etude.study.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoTest {
    private static final Position START = Ataxx.GAME.start();

    private record Edit(OpenStudy.Revision before, OpenStudy.Revision after) {}

    @Property(tries = 100, seed = "7")
    void anyRunOfEditsUndoesAndRedoesExactly(@ForAll long seed) {
        Random random = new Random(seed);
        OpenStudy study = new Workspace()
                .open(Study.of(
                        "",
                        TestGames.GAMES.all().stream()
                                .map(game -> Chapter.of(game.name(), game.start()))
                                .toList()));
        Deque<Edit> done = new ArrayDeque<>();
        for (int i = 0; i < 60; i++) {
            wander(study, random);
            OpenStudy.Revision before = state(study);
            if (random.nextInt(8) == 0 && !done.isEmpty()) {
                study.undo();
                assertThat(state(study)).isEqualTo(done.pop().before());
                continue;
            }
            edit(study, random);
            assertThat(study.position()).isEqualTo(study.chapter().positionAt(study.path()));
            if (!study.study().equals(before.study())) {
                done.push(new Edit(before, state(study)));
            }
        }

        for (Edit edit : done) {
            study.undo();
            assertThat(state(study)).isEqualTo(edit.before());
        }
        assertThat(study.undoName()).isEmpty();
        assertThat(study.isModified()).isFalse();
        done.descendingIterator().forEachRemaining(edit -> {
            study.redo();
            assertThat(state(study)).isEqualTo(edit.after());
        });
    }

    private static OpenStudy.Revision state(OpenStudy study) {
        return new OpenStudy.Revision(study.study(), study.cursor());
    }

    private static void wander(OpenStudy study, Random random) {
        int chapter =
                random.nextInt(4) == 0 ? random.nextInt(study.study().chapters().size()) : study.chapterIndex();
        Node node = study.study().chapters().get(chapter).root();
        MovePath path = MovePath.ROOT;
        while (!node.children().isEmpty() && random.nextInt(6) > 0) {
            node = pick(node.children(), random);
            path = path.then(node.requireMove());
        }
        study.goTo(new Cursor(chapter, path));
    }

    private static void edit(OpenStudy study, Random random) {
        switch (random.nextInt(24)) {
            case 0 -> MoveEdits.promote(study);
            case 1 -> MoveEdits.makeMainLine(study);
            case 2 -> MoveEdits.delete(study);
            case 3 -> MoveEdits.fold(study, study.path().parent(), random.nextBoolean());
            case 4 -> study.editNotes("Glyph", pick(List.of(Glyph.values()), random)::toggle);
            case 5 -> study.editNotes("Comment", notes -> notes.withComment("note " + random.nextInt(3)));
            case 6 -> ChapterEdits.addFromHere(study);
            case 7 -> ChapterEdits.duplicate(study);
            case 8 -> ChapterEdits.delete(study);
            case 9 ->
                ChapterEdits.moveTo(
                        study, random.nextInt(study.study().chapters().size()));
            case 10 -> ChapterEdits.add(study, TzaarSetup.tournament().toPosition(Set.of()));
            case 11 ->
                MoveEdits.graft(study, TreeEdits.legalPart(study.chapter().root(), study.position()));
            case 12, 13 -> {
                if (!study.path().isRoot()) {
                    MoveEdits.replace(study, pick(study.previousPosition().legalMoves(), random));
                }
            }
            default -> {
                if (!study.position().isOver()) {
                    study.play(pick(study.position().legalMoves(), random));
                }
            }
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void aLateEditFindsItsChapterAfterAReorderingAndNotItsCopy() {
        OpenStudy study = open("f2");
        String id = study.chapter().id();
        ChapterEdits.duplicate(study);
        ChapterEdits.moveTo(study, 0);
        Cursor before = study.cursor();

        assertThat(study.editChapterById("Rename", id, chapter -> chapter.withName("Late")))
                .isTrue();

        assertThat(study.study().chapters()).map(Chapter::name).containsExactly("Test (copy)", "Late");
        assertThat(study.cursor()).isEqualTo(before);
    }

    @Test
    void aLateEditOfADeletedChapterChangesNothing() {
        OpenStudy study = open("f2");
        String id = study.chapter().id();
        ChapterEdits.delete(study);

        assertThat(study.editChapterById("Rename", id, chapter -> chapter.withName("Late")))
                .isFalse();
        assertThat(study.undoName()).contains("Delete Chapter");
    }

    @ParameterizedTest
    @ValueSource(strings = {"g2 b1", "g2 a2", "g2 a2 g3"})
    void replacingAMoveByItsSiblingDropsNothing(String sibling) {
        OpenStudy study = new Workspace().open(Study.of("", List.of(Trees.chapter(START, "f2 a2 g3", sibling))));
        study.goTo(Trees.path(START, "f2"));

        assertThat(MoveEdits.replace(study, START.parseMove("g2"))).isZero();
        assertThat(Trees.lines(study.chapter().root())).contains("g2 a2 g3");
    }

    @Test
    void aReplacementCountsOnlyTheMovesThatBecameIllegal() {
        OpenStudy study = new Workspace().open(Study.of("", List.of(Trees.chapter(START, "f2 a2 e3 a3", "g2 a2"))));
        study.goTo(Trees.path(START, "f2"));

        assertThat(MoveEdits.replace(study, START.parseMove("g2"))).isEqualTo(2);
    }

    @Test
    void aMoveThatExistsIsFollowed() {
        OpenStudy study = open("f2 a2");
        study.play(START.parseMove("f2"));
        assertThat(study.path()).hasToString("[f2]");
        assertThat(study.undoName()).isEmpty();
        assertThat(study.isModified()).isFalse();
    }

    @Test
    void typingIsOneStepUntilTheCursorMoves() {
        OpenStudy study = open("f2");
        study.setComment("a");
        study.setComment("ab");
        study.goTo(Trees.path(START, "f2"));
        study.goTo(MovePath.ROOT);
        study.setComment("abc");

        study.undo();
        assertThat(study.node().notes().comment()).isEqualTo("ab");
        study.undo();
        assertThat(study.node().notes().comment()).isEmpty();
    }

    @Test
    void anIllegalMoveChangesNothing() {
        OpenStudy study = open("f2");
        assertThatThrownBy(() -> study.play(START.play("f2").parseMove("a2"))).isInstanceOf(NotationException.class);
        assertThat(study.isModified()).isFalse();
    }

    @Test
    void foldingTakesTheCursorOutOfWhatItHides() {
        OpenStudy study = open("f2 a2", "g2 a2");
        study.goTo(Trees.path(START, "g2 a2"));
        MoveEdits.fold(study, MovePath.ROOT, true);
        assertThat(study.path()).hasToString("[f2]");
    }

    private static OpenStudy open(String... lines) {
        return new Workspace().open(Study.of("", List.of(Trees.chapter(START, lines))));
    }
}
