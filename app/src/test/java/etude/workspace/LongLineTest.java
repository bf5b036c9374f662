package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Study;
import etude.study.TreeEdits;
import etude.study.Trees;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Work is counted in bytes allocated, which unlike time does not depend on what else the machine does. */
class LongLineTest {
    private static final Position START = Ataxx.GAME.parse(Ataxx.GAME.start().text(), Set.of(Ataxx.NO_MOVE_LIMIT));
    private static final List<Move> ROUND =
            Trees.path(START, "a7a5 g7g5 a5a7 g5g7").moves();

    private static MovePath line(int length) {
        return MovePath.of(IntStream.range(0, length)
                .mapToObj(i -> ROUND.get(i % ROUND.size()))
                .toList());
    }

    private static OpenStudy open(Node tree) {
        return new Workspace()
                .open(Study.of("", List.of(Chapter.of("Long", START).withRoot(tree))));
    }

    private static long work(Runnable action) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        action.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static long workOfSteps(int length) {
        OpenStudy study = open(Node.EMPTY.withLine(line(length)));
        study.step(Place::end);
        study.setComment("An edit at the far end makes the study differ from its file there");
        Move last = study.path().last();
        long work = work(() -> {
            for (int i = 0; i < 50; i++) {
                study.step(Place::previous);
                study.step(Place::next);
                study.goTo(study.path().parent());
                study.play(last);
                study.step(Place::nextAlternative);
                study.step(Place::previousAlternative);
                study.node();
                study.lastTurn();
                study.isModified();
                study.place().foldsAround();
            }
        });
        assertThat(study.path().length()).isEqualTo(length);
        return work;
    }

    @Test
    void aStepCostsNoMoreInALongLineThanInAShortOne() {
        long inShort = workOfSteps(20);
        assertThat(workOfSteps(200_000)).isLessThan(2 * inShort);
    }

    private static void isLinear(IntToLongFunction workAtLength) {
        long tenth = workAtLength.applyAsLong(2_000);
        assertThat(workAtLength.applyAsLong(20_000)).isLessThan(20 * tenth);
    }

    @Test
    void pastingOntoTheSameMovesIsLinear() {
        isLinear(length -> {
            OpenStudy study = open(Node.EMPTY.withLine(line(length / 2)));
            Node pasted = Node.EMPTY.withLine(line(length));
            long work = work(() -> MoveEdits.graft(study, pasted));
            assertThat(study.chapter().root()).isEqualTo(pasted);
            return work;
        });
    }

    @Test
    void makingTheMainLineOfEverDeeperVariationsIsLinear() {
        isLinear(length -> {
            MovePath path = line(length);
            Node rival = new Node(START.parseMove("b7"), Notes.NONE, List.of());
            List<Node> below = List.of();
            for (MovePath rest = path; !rest.isRoot(); rest = rest.parent()) {
                below = List.of(rival, new Node(rest.last(), Notes.NONE, below));
            }
            Node tree = Node.EMPTY.withChildren(below);
            return work(() -> assertThat(
                            TreeEdits.makeMainLine(tree, path).mainLine().equals(path.moves()))
                    .isTrue());
        });
    }
}
