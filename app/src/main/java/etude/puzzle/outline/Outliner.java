package etude.puzzle.outline;

import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Side;
import etude.idea.Idea;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.ReplyGroup;
import etude.puzzle.ReplySorter;
import etude.puzzle.SortedReplies;
import etude.puzzle.TurnProver;
import etude.puzzle.WinningLines;
import etude.search.SearchLimits;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Optional;

/** Works out an {@link Outline} with the prover. Each step has its own allowance, so one that fails leaves the others whole. */
public final class Outliner {
    /** A few seconds at most. */
    public static final long USUAL_NODES = 8_000_000;

    /** The search for tries, and each line that is played out, may take one node in so many. */
    private static final int SMALL_SHARE = 8;

    private static final long CONTINUATION_NODES = 100_000;

    private final OutlineRequest request;
    private final PuzzleSearch search;
    private final long nodes;

    private Outliner(OutlineRequest request, PuzzleSearch search, long nodes) {
        this.request = request;
        this.search = search;
        this.nodes = nodes;
    }

    /**
     * Empty if the turn is proven not to do what is said of it.
     *
     * @throws UndecidedException if the prover cannot tell
     */
    public static Optional<Outline> outline(OutlineRequest request, PuzzleSearch search, long nodes) {
        Line key = request.key();
        TurnProver proofs = search.proofs(nodes);
        if (request.goal() == Goal.WIN) {
            return proofs.leastWin(key.end(), key.mover(), request.turns() - 1)
                    .map(after -> new OutlineRequest(request.line(), Goal.WIN, after + 1, request.tactics()))
                    .map(least -> new Outliner(least, search, nodes).ofWin());
        }
        return proofs.meets(key, Goal.DEFEND, request.turns())
                        && proofs.savingTurns(key.start(), request.turns(), 2).size() == 1
                ? Optional.of(new Outliner(request, search, nodes).ofDefence())
                : Optional.empty();
    }

    private Outline ofWin() {
        Line key = request.key();
        int left = request.turns() - 1;
        SortedReplies replies = ReplySorter.sort(
                key.end(), Line.turnsFrom(key.end()), left, request.line().turns(), search, nodes);
        Line begun = replies.defences().stream()
                .findFirst()
                .filter(toughest -> toughest.turns() == left)
                .map(toughest -> key.then(toughest.reply().moves())
                        .then(toughest.answer().moves()))
                .orElse(key);
        Line mainLine = playedOut(begun, key.mover(), left);
        List<Outline.Try> tries =
                left == 0 ? List.of() : new TryFinder(request, search.proofs(nodes / SMALL_SHARE)).find();
        return outline(mainLine, mainLine.end().isOver() ? ideasOf(mainLine) : List.of(), replies, tries);
    }

    private Outline ofDefence() {
        Line key = request.key();
        List<Line> others = Line.turnsFrom(key.start()).stream()
                .filter(turn -> !turn.end().equals(key.end()))
                .toList();
        SortedReplies replies = ReplySorter.sort(key.start(), others, request.turns(), List.of(), search, nodes);
        return outline(key, ideasOf(search.continued(key)), replies, List.of());
    }

    private Outline outline(Line mainLine, List<Idea> ideas, SortedReplies replies, List<Outline.Try> tries) {
        return new Outline(
                request,
                mainLine,
                continuation(),
                ideas,
                replies,
                replies.threats().stream()
                        .map(threat -> variation(threat, Line.at(threat.answer().start()), ideas))
                        .toList(),
                replies.defences().stream()
                        .map(defence -> variation(defence, leadOf(defence), ideas))
                        .toList(),
                tries);
    }

    private Optional<ValuedLine> continuation() {
        return Optional.of(request.key().end())
                .filter(after -> request.goal() == Goal.DEFEND && !after.isOver())
                .map(after -> ValuedLine.of(search.solve(after, SearchLimits.NONE.withNodes(CONTINUATION_NODES))));
    }

    /** An idea is looked for in a line that the winner begins. */
    private Line leadOf(ReplyGroup defence) {
        return request.goal() == Goal.WIN
                ? request.key().then(defence.reply().moves())
                : Line.at(defence.reply().end());
    }

    private Outline.Variation variation(ReplyGroup group, Line lead, List<Idea> known) {
        Line rest = playedOut(group.answer(), group.answer().mover(), group.turns() - 1);
        Optional<Idea> idea = rest.end().isOver()
                ? ideasOf(lead.then(rest.moves())).stream()
                        .filter(shown -> !known.contains(shown))
                        .findFirst()
                : Optional.empty();
        return new Outline.Variation(group, rest, idea);
    }

    private Line playedOut(Line begun, Side winner, int turns) {
        return TurnProver.ifCheap(() -> Optional.of(
                        new WinningLines(search, search.proofs(nodes / SMALL_SHARE)).finish(begun, winner, turns)))
                .orElse(begun);
    }

    private List<Idea> ideasOf(Line line) {
        return request.tactics().ideas().shownBy(line);
    }
}
