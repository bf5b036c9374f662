package etude.practice.repertoire;

import etude.analysis.opening.OpeningTree;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Symmetries;
import etude.library.GameCollection;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.PlayerNames;
import etude.practice.Grade;
import etude.practice.Grader;
import etude.practice.Repertoire;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PartialDate;
import etude.study.TreeTurn;
import etude.task.Monitor;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * A chapter as one side's repertoire. Like practice, it follows that side's right turns and all of the other's, through
 * transpositions and mirror images. Slow, and for one thread.
 */
public final class RepertoireCheck {
    private static final int LATEST_GAMES = 200;

    /**
     * A position in which the repertoire has no turn for its side.
     *
     * @param path the chapter need not have its last turn
     * @param likelihood the share of games from the chapter's start that are expected to get there
     * @param games of the library, that played the reply
     */
    public record Gap(MovePath path, Position position, double likelihood, int games) {}

    /** A turn of the repertoire that is a mistake or worse, after the moves of {@code path}. */
    public record WeakTurn(MovePath path, Line turn, Line better, double loss) {}

    /**
     * A turn with which games of the user's left the repertoire.
     *
     * @param lead the moves of the latest of them, up to the turn
     * @param expected the repertoire's turns there, if the turn was the user's
     */
    public record Departure(Line lead, Line turn, List<Line> expected, GameEntry latest, int games) {}

    private record Place(MovePath path, Position position, Node node) {}

    private final Chapter chapter;
    private final Side side;
    private final OpeningTree tree;
    private final GameCollection games;
    private final Monitor monitor;
    private final Repertoire repertoire;
    private final Map<String, Place> places = new HashMap<>();

    /** Every position that play within the repertoire leads to, the gaps too, by key. */
    private final Map<String, Gap> reached = new LinkedHashMap<>();

    public RepertoireCheck(Chapter chapter, Side side, OpeningTree tree, GameCollection games, Monitor monitor)
            throws IOException {
        this.chapter = chapter;
        this.side = side;
        this.tree = tree;
        this.games = games;
        this.monitor = monitor;
        repertoire = new Repertoire(List.of(chapter));
        findPlaces();
        walk();
    }

    /** Turn by turn, so that all the equally long ways to a position are added up before it is left. */
    private void walk() throws IOException {
        String start = Symmetries.key(chapter.start());
        reached.put(start, new Gap(MovePath.ROOT, chapter.start(), 1, 0));
        Deque<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            requireRunning();
            Gap from = Objects.requireNonNull(reached.get(open.remove()));
            for (LikelyReplies.Reply next : turnsFrom(from.position)) {
                String key = Symmetries.key(next.turn().end());
                Gap old = reached.get(key);
                double likelihood = from.likelihood * next.share();
                if (old == null) {
                    open.add(key);
                    Place place = placeAfter(from, next.turn());
                    reached.put(key, new Gap(place.path, place.position, likelihood, next.games()));
                } else {
                    reached.put(
                            key,
                            new Gap(old.path, old.position, old.likelihood + likelihood, old.games + next.games()));
                }
            }
        }
    }

    /** At the chapter's own place for the position, if it has one, since that is where a line is to be added. */
    private Place placeAfter(Gap from, Line turn) {
        return places.getOrDefault(
                Symmetries.key(turn.end()), new Place(from.path.then(turn.moves()), turn.end(), Node.EMPTY));
    }

    /** Of several places with one position, the one with the most moves below it. */
    private void findPlaces() {
        Deque<Place> open = new ArrayDeque<>(List.of(new Place(MovePath.ROOT, chapter.start(), chapter.root())));
        while (!open.isEmpty()) {
            Place next = open.remove();
            places.merge(
                    Symmetries.key(next.position),
                    next,
                    (old, other) -> other.node.descendants() > old.node.descendants() ? other : old);
            TreeTurn.below(next.position, next.node)
                    .forEach(turn -> open.add(new Place(
                            next.path.then(turn.turn().moves()), turn.turn().end(), turn.node())));
        }
    }

    private List<LikelyReplies.Reply> turnsFrom(Position position) throws IOException {
        if (position.sideToMove() != side) {
            List<Line> written = repertoire.turnsAt(position).stream()
                    .map(TreeTurn::turn)
                    .filter(Line::endsTurn)
                    .toList();
            return new LikelyReplies(tree, games).at(position, written);
        }
        List<Line> answers = answersAt(position);
        return answers.stream()
                .map(turn -> new LikelyReplies.Reply(turn, 1.0 / answers.size(), 0))
                .toList();
    }

    private List<Line> answersAt(Position position) {
        return repertoire.answersAt(position).stream().filter(Line::endsTurn).toList();
    }

    private boolean isGap(Position position) {
        return position.sideToMove() == side
                && !position.isOver()
                && answersAt(position).isEmpty();
    }

    /** The likeliest first. */
    public List<Gap> gaps() {
        return reached.values().stream()
                .filter(place -> isGap(place.position))
                .sorted(Comparator.comparingDouble(gap -> -gap.likelihood))
                .toList();
    }

    /** Tells of each as it is found, the earliest first. A turn that the tree lacks takes a search. */
    public void findWeakTurns(Grader grader, Consumer<WeakTurn> found) {
        for (Gap place : reached.values()) {
            for (Line turn : place.position.sideToMove() == side ? answersAt(place.position) : List.<Line>of()) {
                requireRunning();
                WeakTurn judged = byTree(place, turn).orElseGet(() -> {
                    Grade grade = grader.grade(turn, monitor);
                    double loss =
                            grade.explanation().before() - grade.explanation().after();
                    return new WeakTurn(place.path, turn, grade.rival(), 100 * loss);
                });
                if (ErrorSeverity.ofLoss(judged.loss)
                        .filter(severity -> severity != ErrorSeverity.INACCURACY)
                        .isPresent()) {
                    found.accept(judged);
                }
            }
        }
    }

    private Optional<WeakTurn> byTree(Gap place, Line turn) {
        List<ValuedLine> known = tree.turnsAt(place.position);
        return known.stream()
                .filter(line -> Symmetries.sameEnd(line.turn(), turn))
                .findFirst()
                .map(line -> new WeakTurn(
                        place.path,
                        turn,
                        known.get(0).turn(),
                        100 * (known.get(0).chance() - line.chance())));
    }

    /** Of the user's latest games with this side: their own slips first, and then the commonest. */
    public List<Departure> departures() throws IOException {
        GameFilter mine = new GameFilter(PlayerNames.ME, side, PartialDate.UNKNOWN, PartialDate.UNKNOWN);
        List<GameEntry> latest = games.entries(mine).stream()
                .filter(entry -> entry.game().equals(chapter.game()))
                .sorted(GameEntry.LATEST_FIRST)
                .limit(LATEST_GAMES)
                .toList();
        Map<String, Departure> byTurn = new LinkedHashMap<>();
        for (GameEntry entry : latest) {
            requireRunning();
            games.chapters(List.of(entry)).stream()
                    .flatMap(game -> departure(entry, game).stream())
                    .forEach(left -> byTurn.merge(
                            Symmetries.key(left.turn.start()) + Symmetries.key(left.turn.end()),
                            left,
                            (one, same) -> new Departure(one.lead, one.turn, one.expected, one.latest, one.games + 1)));
        }
        List<Departure> all = new ArrayList<>(byTurn.values());
        all.sort(Comparator.comparing((Departure left) -> left.expected.isEmpty())
                .thenComparingInt(left -> -left.games));
        return all;
    }

    private Optional<Departure> departure(GameEntry entry, Chapter game) {
        Line lead = Line.at(game.start());
        boolean inside = covers(game.start());
        for (Line turn : new Line(game.start(), game.root().mainLine()).turns()) {
            boolean stays = covers(turn.end());
            if (inside && !stays && turn.endsTurn()) {
                return Optional.of(new Departure(
                        lead, turn, turn.mover() == side ? answersAt(turn.start()) : List.of(), entry, 1));
            }
            inside = stays;
            lead = lead.then(turn.moves());
        }
        return Optional.empty();
    }

    private boolean covers(Position position) {
        return reached.containsKey(Symmetries.key(position)) && !isGap(position);
    }

    private void requireRunning() {
        if (monitor.isCancelled()) {
            throw new CancellationException();
        }
    }
}
