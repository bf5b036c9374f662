package etude.format.page;

import com.samskivert.mustache.Mustache;
import etude.diagram.SvgSheet.BoardPlan;
import etude.format.page.PagePuzzle.Challenge;
import etude.format.page.PagePuzzle.Response;
import etude.format.page.PagePuzzle.ResponseKind;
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

/** Every position that the page's board can show in a chapter, and the moves between them, for the script. */
final class ChapterPositions {
    /** In place of an index, after a legal move whose position is not on the page. */
    private static final int NOWHERE = -1;

    /** @param next the index of the position after each move */
    private record DrawnPosition(
            List<Integer> drawing, String after, String status, List<Integer> moves, List<Integer> next) {}

    private record DrawnHint(String text, List<Integer> drawing) {}

    private record DrawnResponse(ResponseKind kind, String text, List<Integer> reply, int next) {}

    private record DrawnChallenge(int index, List<DrawnHint> hints, DrawnResponse otherwise) {}

    /** @param responses by the index of the position after the reader's turn */
    private record ChapterData(
            BoardPlan plan,
            List<DrawnPosition> positions,
            List<DrawnChallenge> challenges,
            Map<Integer, DrawnResponse> responses) {}

    private final PageAssets assets;
    private final Ply start;
    private final Map<Ply, Integer> indices = new HashMap<>();
    private final List<DrawnPosition> positions = new ArrayList<>();
    private final List<DrawnChallenge> challenges = new ArrayList<>();
    private final Map<Integer, DrawnResponse> responses = new TreeMap<>();

    /** The move tree comes first, with its root at 0. */
    ChapterPositions(PageAssets assets, Place root) {
        this.assets = assets;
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
                .map(hint -> new DrawnHint(hint.text(), assets.drawing(ply, hint.shapes())))
                .toList();
        challenges.add(
                new DrawnChallenge(addWithAllMoves(ply, challenge, true), hints, drawn(ply, challenge.otherwise())));
    }

    Mustache.Lambda json() {
        return Templates.json(new ChapterData(assets.plan(start.position()), positions, challenges, responses));
    }

    /** Adds a position that offers every legal move, so that it gives nothing away. */
    private int addWithAllMoves(Ply ply, Challenge challenge, boolean firstAction) {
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
            return addWithAllMoves(ply, challenge, false);
        }
        Response response = challenge.answers().get(position);
        if (response == null) {
            return firstAction ? addWithoutMoves(ply) : NOWHERE;
        }
        int index = addWithoutMoves(ply);
        responses.put(index, drawn(ply, response));
        return index;
    }

    private DrawnResponse drawn(Ply tried, Response response) {
        List<Integer> reply = new ArrayList<>();
        Ply ply = tried;
        for (Move move : response.reply()) {
            ply = ply.then(move);
            reply.add(addWithoutMoves(ply));
        }
        return new DrawnResponse(response.kind(), response.text(), reply, response.next());
    }

    private int addWithoutMoves(Ply ply) {
        return add(ply, Notes.NONE, List.of(), List.of());
    }

    private int add(Ply ply, Notes notes, List<Move> moves, List<Integer> next) {
        String times = notes.times().display();
        positions.add(new DrawnPosition(
                assets.drawing(ply, notes.shapes()),
                PageAssets.turnText(ply) + (times.isEmpty() ? "" : " (" + times + ")"),
                ply.position().status(),
                assets.moves(ply.position(), moves),
                next));
        return positions.size() - 1;
    }
}
