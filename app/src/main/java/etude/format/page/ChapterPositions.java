package etude.format.page;

import com.samskivert.mustache.Mustache;
import etude.diagram.SvgSheet.BoardPlan;
import etude.format.page.Quiz.Challenge;
import etude.format.page.Quiz.Reception;
import etude.format.page.Quiz.Response;
import etude.game.Move;
import etude.game.Position;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Ply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Every position at which the page's board can stop in a chapter, and the moves between them, for the script. */
final class ChapterPositions {
    /** The stop of a legal move whose position the page does not carry. */
    private static final int NOWHERE = -1;

    /** @param next the stop that each of the moves leads to */
    private record Stop(List<Integer> drawing, String after, String status, List<Integer> moves, List<Integer> next) {}

    private record DrawnHint(String text, List<Integer> drawing) {}

    private record DrawnResponse(Reception reception, String text, List<Integer> reply, int next) {}

    private record DrawnChallenge(int stop, List<DrawnHint> hints, DrawnResponse otherwise) {}

    /** @param remarks by the stop at which the reader's turn ends */
    private record ChapterData(
            BoardPlan plan, List<Stop> stops, List<DrawnChallenge> prompts, Map<Integer, DrawnResponse> remarks) {}

    private final PageAssets stock;
    private final Ply start;
    private final Map<Ply, Integer> indices = new HashMap<>();
    private final List<Stop> stops = new ArrayList<>();
    private final List<DrawnChallenge> prompts = new ArrayList<>();
    private final Map<Integer, DrawnResponse> remarks = new TreeMap<>();

    /** The move tree comes first, with its root at 0. */
    ChapterPositions(PageAssets stock, Place root) {
        this.stock = stock;
        this.start = root.ply();
        List<Place> places = new ArrayList<>(List.of(root));
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            List<Integer> next = IntStream.range(places.size(), places.size() + place.childCount())
                    .boxed()
                    .toList();
            IntStream.range(0, next.size()).mapToObj(place::child).forEach(places::add);
            List<Move> moves =
                    place.node().children().stream().map(Node::requireMove).toList();
            indices.put(place.ply(), add(place.ply(), place.node().notes(), moves, next));
        }
    }

    int indexOf(Ply inTree) {
        return Objects.requireNonNull(indices.get(inTree));
    }

    void add(Challenge challenge) {
        Ply ply = start.then(challenge.played().moves());
        List<DrawnHint> hints = challenge.hints().stream()
                .map(hint -> new DrawnHint(hint.text(), stock.drawing(ply, hint.shapes())))
                .toList();
        prompts.add(new DrawnChallenge(choice(ply, challenge, true), hints, remark(ply, challenge.otherwise())));
    }

    Mustache.Lambda json() {
        return Templates.json(new ChapterData(stock.plan(start.position()), stops, prompts, remarks));
    }

    /** A stop that offers every legal move, so that it gives nothing away. */
    private int choice(Ply ply, Challenge challenge, boolean firstAction) {
        List<Move> legal = ply.position().legalMoves();
        List<Integer> next = legal.stream()
                .map(move -> afterTry(ply.then(move), challenge, firstAction))
                .toList();
        return add(ply, Notes.NONE, legal, next);
    }

    /** Turns of two actions come by the hundred, and so are drawn only if they have an answer of their own. */
    private int afterTry(Ply ply, Challenge challenge, boolean firstAction) {
        Position position = ply.position();
        if (!position.startsTurn() && !position.isOver()) {
            return choice(ply, challenge, false);
        }
        Response response = challenge.answers().get(position);
        if (response == null) {
            return firstAction ? addStill(ply) : NOWHERE;
        }
        int stop = addStill(ply);
        remarks.put(stop, remark(ply, response));
        return stop;
    }

    private DrawnResponse remark(Ply tried, Response response) {
        List<Integer> reply = new ArrayList<>();
        Ply ply = tried;
        for (Move move : response.reply()) {
            ply = ply.then(move);
            reply.add(addStill(ply));
        }
        return new DrawnResponse(response.reception(), response.text(), reply, response.next());
    }

    private int addStill(Ply ply) {
        return add(ply, Notes.NONE, List.of(), List.of());
    }

    private int add(Ply ply, Notes notes, List<Move> moves, List<Integer> next) {
        String times = notes.times().display();
        stops.add(new Stop(
                stock.drawing(ply, notes.shapes()),
                PageAssets.turnText(ply) + (times.isEmpty() ? "" : " (" + times + ")"),
                ply.position().status(),
                stock.moves(ply.position(), moves),
                next));
        return stops.size() - 1;
    }
}
