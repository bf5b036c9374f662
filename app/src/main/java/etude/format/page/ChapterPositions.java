package etude.format.page;

import com.samskivert.mustache.Mustache;
import etude.diagram.MoveArrow;
import etude.diagram.SvgSheet.BoardPlan;
import etude.format.page.PageExercise.Challenge;
import etude.format.page.PageExercise.PageHint;
import etude.format.page.PageExercise.Response;
import etude.format.page.PageExercise.ResponseKind;
import etude.format.page.PageExercise.Step;
import etude.game.Line;
import etude.game.Move;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Ply;
import etude.study.Shape;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every position that the page's board can show in a chapter, and the moves between them, for the script. */
final class ChapterPositions {
    /** In place of an index. */
    private static final int NONE = -1;

    /**
     * @param parent where a step back leads
     * @param next the position after each move, if that is on the page
     */
    private record DrawnPosition(
            List<Integer> drawing,
            List<Integer> counts,
            String after,
            String status,
            int parent,
            List<Integer> moves,
            List<Integer> next) {}

    private record DrawnHint(String heading, String text, List<Integer> drawing) {}

    /** @param responses to each move of the position, if it has one of its own */
    private record DrawnStep(String comment, List<DrawnHint> hints, List<Integer> responses) {}

    private record DrawnResponse(ResponseKind kind, String heading, String text, List<Integer> reply, int next) {}

    private record DrawnChallenge(int index, String task, int otherwise) {}

    /** @param steps by the index of their position */
    private record ChapterData(
            BoardPlan plan,
            List<DrawnPosition> positions,
            List<DrawnChallenge> challenges,
            Map<Integer, DrawnStep> steps,
            List<DrawnResponse> responses) {}

    private final PageAssets assets;
    private final Ply start;
    private final Map<Ply, Integer> indices = new HashMap<>();
    private final Map<List<Object>, List<Integer>> lines = new HashMap<>();
    private final List<DrawnPosition> positions = new ArrayList<>();
    private final List<DrawnChallenge> challenges = new ArrayList<>();
    private final Map<Integer, DrawnStep> steps = new TreeMap<>();
    private final List<DrawnResponse> responses = new ArrayList<>();

    /** Of the challenge in hand. Many turns share a response. */
    private final Map<Response, Integer> responseIndices = new HashMap<>();

    /** The move tree comes first, with its root at 0. */
    ChapterPositions(PageAssets assets, Place root, Function<MovePath, List<MoveArrow>> arrows) {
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
            Ply ply = place.ply();
            Notes notes = place.node().notes();
            String times = notes.times().display();
            indices.put(ply, i);
            positions.add(new DrawnPosition(
                    assets.drawing(ply, notes, arrows.apply(place.path())),
                    assets.counts(ply.position()),
                    TurnText.withGlyphs(place) + (times.isEmpty() ? "" : " (" + times + ")"),
                    ply.position().status(),
                    indexOf(ply.parent()),
                    assets.moves(ply.position(), moves),
                    next));
        }
    }

    int indexOf(Ply inTree) {
        return Objects.requireNonNull(indices.get(inTree));
    }

    Ply plyAt(MovePath inTree) {
        return start.then(inTree.moves());
    }

    /** The positions after each move of a line that branches off the tree, to be stepped through. */
    List<Integer> addLine(Ply inTree, Line line) {
        return lines.computeIfAbsent(List.of(inTree, line), unused -> {
            List<Integer> added = new ArrayList<>();
            Ply ply = line.start().equals(inTree.position()) ? inTree : Ply.start(line.start());
            int parent = indexOf(inTree);
            for (int i = 0; i < line.moves().size(); i++) {
                ply = ply.then(line.moves().get(i));
                List<Move> onward = line.moves().stream().skip(i + 1L).limit(1).toList();
                parent = add(
                        ply, List.of(), parent, onward, onward.isEmpty() ? List.of() : List.of(positions.size() + 1));
                added.add(parent);
            }
            return added;
        });
    }

    void add(Challenge challenge) {
        responseIndices.clear();
        Ply asked = start.then(challenge.played().moves());
        challenges.add(new DrawnChallenge(
                addStep(asked, asked, challenge), challenge.task(), add(challenge.otherwise(), asked, false)));
    }

    Mustache.Lambda data() {
        return Templates.packed(
                new ChapterData(assets.plan(start.position()), positions, challenges, steps, responses));
    }

    /** Adds a position that offers every legal move, so that it gives nothing away. */
    private int addStep(Ply ply, Ply asked, Challenge challenge) {
        List<Move> legal = ply.position().legalMoves();
        List<Integer> next = new ArrayList<>();
        List<Integer> answers = new ArrayList<>();
        for (Move move : legal) {
            Ply tried = ply.then(move);
            Response response = challenge.answers().get(tried.position());
            if (response == null
                    && !tried.position().startsTurn()
                    && !tried.position().isOver()) {
                next.add(addStep(tried, asked, challenge));
                answers.add(NONE);
                continue;
            }
            // Turns of two actions come by the hundred, and so are drawn only if something is played after them.
            boolean playsOn = response != null && !response.turn().isEmpty();
            boolean mirrored = response != null
                    && playsOn
                    && !asked.then(response.turn()).position().equals(tried.position());
            List<Shape> shapes =
                    response != null && !mirrored && response.reply().isEmpty() ? response.shapes() : List.of();
            next.add(playsOn || ply.equals(asked) ? addStill(tried, shapes) : NONE);
            answers.add(response == null ? NONE : add(response, asked, mirrored));
        }
        Step step = challenge.steps().getOrDefault(ply.position(), Step.NONE);
        int index = add(ply, step.shapes(), 0, legal, next);
        steps.put(index, new DrawnStep(step.comment(), hints(ply, step), answers));
        return index;
    }

    private List<DrawnHint> hints(Ply ply, Step step) {
        List<DrawnHint> drawn = new ArrayList<>();
        for (PageHint hint : step.hints()) {
            List<Shape> shapes = Stream.concat(step.shapes().stream(), hint.shapes().stream())
                    .toList();
            drawn.add(new DrawnHint(
                    Messages.get(
                            "page.hint.place", drawn.size() + 1, step.hints().size()),
                    hint.text(),
                    assets.drawing(ply, Notes.NONE.withShapes(shapes), List.of())));
        }
        return drawn;
    }

    /** @param mirrored whether the board has first to change to the response's own turn */
    private int add(Response response, Ply asked, boolean mirrored) {
        return responseIndices.computeIfAbsent(response, unused -> {
            List<Ply> shown = new ArrayList<>(List.of(asked.then(response.turn())));
            response.reply()
                    .forEach(move -> shown.add(shown.get(shown.size() - 1).then(move)));
            List<Integer> reply = IntStream.range(mirrored ? 0 : 1, shown.size())
                    .mapToObj(i -> addStill(shown.get(i), i == shown.size() - 1 ? response.shapes() : List.of()))
                    .toList();
            responses.add(
                    new DrawnResponse(response.kind(), response.heading(), response.text(), reply, response.next()));
            return responses.size() - 1;
        });
    }

    private int addStill(Ply ply, List<Shape> shapes) {
        return add(ply, shapes, 0, List.of(), List.of());
    }

    private int add(Ply ply, List<Shape> shapes, int parent, List<Move> moves, List<Integer> next) {
        positions.add(new DrawnPosition(
                assets.drawing(ply, Notes.NONE.withShapes(shapes), List.of()),
                assets.counts(ply.position()),
                TurnText.of(ply),
                ply.position().status(),
                parent,
                assets.moves(ply.position(), moves),
                next));
        return positions.size() - 1;
    }
}
