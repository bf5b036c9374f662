package etude.workspace.share;

import etude.analysis.ScoreText;
import etude.analysis.values.ValuedLine;
import etude.format.page.PageExercise.Response;
import etude.format.page.PageExercise.ResponseKind;
import etude.game.Line;
import etude.game.Position;
import etude.game.Symmetries;
import etude.puzzle.PuzzleSearch;
import etude.search.SearchLimits;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Answers every turn of a position that no proof decides. The window's ruling on each of several hundred would take
 * minutes, so each gets a quick search, and only those that come close to the wanted turn get more.
 */
final class TryEstimates {
    /** For the first look at all turns of a position together. */
    private static final long FIRST_NODES = 200_000;

    private static final long LEAST_NODES = 500;
    private static final long SECOND_NODES = 20_000;

    /** A quick search is too rough to call a turn wrong that seems to lose less chance than this. */
    private static final double CLOSE = 0.1;

    private static final int SECOND_LOOKS = 12;
    private static final int RULINGS = 3;

    private final PuzzleSearch search;
    private final ValuedLine wanted;

    TryEstimates(PuzzleSearch search, ValuedLine wanted) {
        this.search = search;
        this.wanted = wanted;
    }

    /**
     * Adds an answer for each turn that has none.
     *
     * @param ruling what the window says of a turn
     */
    void complete(Map<Position, Response> answers, Function<Line, Response> ruling) {
        String wantedEnd = Symmetries.key(wanted.turn().end());
        List<Line> turns = Line.turnsFrom(wanted.line().start()).stream()
                .filter(turn -> !answers.containsKey(turn.end()))
                .toList();
        List<ValuedLine> values = new ArrayList<>();
        for (Line turn : turns) {
            if (turn.endsInWin() || Symmetries.key(turn.end()).equals(wantedEnd)) {
                answers.put(turn.end(), ruling.apply(turn));
            } else if (turn.end().isOver()) {
                answers.put(turn.end(), wrong(turn.end().status() + ".").playing(turn, List.of()));
            } else {
                values.add(estimate(turn, Math.max(LEAST_NODES, FIRST_NODES / turns.size())));
            }
        }
        Comparator<ValuedLine> bestFirst = Comparator.comparingDouble(value -> -value.chance());
        values.sort(bestFirst);
        for (int i = 0; i < Math.min(SECOND_LOOKS, values.size()) && loss(values.get(i)) < 2 * CLOSE; i++) {
            values.set(i, estimate(values.get(i).turn(), SECOND_NODES));
        }
        values.sort(bestFirst);
        for (int i = 0; i < values.size(); i++) {
            ValuedLine value = values.get(i);
            answers.put(
                    value.turn().end(),
                    i < RULINGS && loss(value) < CLOSE ? ruling.apply(value.turn()) : response(value));
        }
    }

    private ValuedLine estimate(Line turn, long nodes) {
        return ValuedLine.of(search.estimateOn(turn.end(), SearchLimits.NONE.withNodes(nodes)))
                .precededBy(turn);
    }

    private double loss(ValuedLine value) {
        return wanted.chance() - value.chance();
    }

    private Response response(ValuedLine value) {
        String chance = ScoreText.percent(value.chance());
        if (loss(value) < CLOSE) {
            return Response.of(
                    ResponseKind.NOT_ASKED_FOR,
                    Messages.get("page.try.notAskedFor"),
                    Messages.get("page.try.close", chance));
        }
        Line turn = value.turn();
        Line reply = value.remainderAfter(turn).turn();
        String fall = Messages.get("page.try.worse", ScoreText.chance(wanted.verdict(), wanted.chance()), chance);
        if (reply.isEmpty() || !reply.endsTurn()) {
            return wrong(fall);
        }
        String other = turn.start().game().sideName(reply.mover());
        Response response = wrong(ExerciseMaker.paragraphs(
                reply.moves().get(0).isPass()
                        ? Messages.get("judge.passes", other)
                        : Messages.get("judge.answers", other, reply.display()),
                fall));
        // Turns of two actions are too many for the page to draw their replies.
        return turn.moves().size() == 1 ? response.playing(turn, reply.moves()) : response;
    }

    static Response wrong(String text) {
        return Response.of(ResponseKind.WRONG, Messages.get("practice.wrong"), text);
    }
}
