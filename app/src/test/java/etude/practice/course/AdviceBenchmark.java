package etude.practice.course;

import etude.TestGames;
import etude.analysis.selfplay.MatchScore;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Cell;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.practice.course.RulePlayer.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tests the advice of the lessons on plans: a player that is bound by it meets its free twin. The argument is the games a rule. */
public final class AdviceBenchmark {
    private static final int MOST_ACTIONS = 400;

    private AdviceBenchmark() {}

    public static void main(String[] arguments) {
        int games = Integer.parseInt(arguments[0]);
        tzaarRules().forEach((name, rule) -> match(Tzaar.GAME, name, rule, games));
        observeTzaar(3 * games);
        ataxxRules().forEach((name, rule) -> match(Ataxx.GAME, name, rule, games));
    }

    private static Position start(Game game, int number) {
        return TestGames.MODULES.get(game).openings().usual(SelfPlay.random(1, number));
    }

    /** Each start is played from both sides. */
    private static void match(Game game, String name, Rule rule, int games) {
        RulePlayer bound = new RulePlayer(rule);
        RulePlayer free = new RulePlayer(Rule.NONE);
        MatchScore score = MatchScore.NONE;
        int actions = 0;
        for (int i = 0; i < games; i++) {
            boolean first = i % 2 == 0;
            Line line = SelfPlay.play(
                    start(game, i / 2), first ? bound : free, first ? free : bound, MOST_ACTIONS, () -> false);
            score = score.plus(line, first ? Side.FIRST : Side.SECOND);
            actions += line.moves().size();
        }
        System.out.printf(
                Locale.ROOT,
                "%s, %s: %s, %d nodes a move%n",
                game.name(),
                name,
                shown(score),
                (bound.nodes + free.nodes) / actions);
    }

    private static String shown(MatchScore score) {
        return String.format(
                Locale.ROOT, "%.0f%% ± %.0f of %d", 100 * score.score(), 100 * score.error(), score.games());
    }

    private static int like(boolean followed) {
        return followed ? 1 : 0;
    }

    private static Map<String, Rule> tzaarRules() {
        Map<String, Rule> rules = new LinkedHashMap<>();
        rules.put("stacks on every turn", (turn, position, move) -> like(stacks(position, move)));
        rules.put("never stacks", (turn, position, move) -> like(!stacks(position, move)));
        rules.put(
                "stacks on each of its first four turns",
                (turn, position, move) -> like(turn <= 4 && stacks(position, move)));
        rules.put("stacks on none of them", (turn, position, move) -> like(turn > 4 || !stacks(position, move)));
        rules.put(
                "builds one stack only",
                (turn, position, move) -> like(!stacks(position, move)
                        || pieces(position).get(move.from()).height() == tallest(position, position.sideToMove())));
        rules.put(
                "takes the scarcest type when it can",
                (turn, position, move) -> like(rankOfTaken(position, move) == 0));
        rules.put("takes only the two scarcest", (turn, position, move) -> like(rankOfTaken(position, move) != 2));
        rules.put(
                "takes the commonest",
                (turn, position, move) -> like(rankOfTaken(position, move) != 0 && rankOfTaken(position, move) != 1));
        rules.put("never passes", (turn, position, move) -> like(!move.isPass()));
        return rules;
    }

    private static Map<String, Rule> ataxxRules() {
        Map<String, Rule> rules = new LinkedHashMap<>();
        rules.put(
                "only clones in its first six turns", (turn, position, move) -> like(turn > 6 || move.from() == null));
        rules.put("jumps in its first two", (turn, position, move) -> like(turn > 2 || move.from() != null));
        rules.put(
                "clones towards the centre in its first six",
                (turn, position, move) -> turn > 6 ? 0 : move.from() != null ? -9 : -fromCentre(move));
        rules.put("never jumps if it can clone", (turn, position, move) -> like(move.from() == null));
        rules.put(
                "takes the most at once",
                (turn, position, move) ->
                        own(position.play(move), position.sideToMove()).size());
        rules.put(
                "fills its private squares first, of the last 12",
                (turn, position, move) -> like(isEnding(position) && isPrivateClone(position, move)));
        rules.put(
                "fills them last",
                (turn, position, move) -> like(!isEnding(position) || !isPrivateClone(position, move)));
        return rules;
    }

    private static Map<Cell, Piece> pieces(Position position) {
        return position.setup().pieces();
    }

    private static List<Piece> own(Position position, Side side) {
        return pieces(position).values().stream()
                .filter(piece -> piece.side() == side)
                .toList();
    }

    private static int tallest(Position position, Side side) {
        return own(position, side).stream().mapToInt(Piece::height).max().orElse(0);
    }

    private static boolean stacks(Position position, Move move) {
        return !move.isPass() && ((TzaarPosition) position).pieceAt(move.to()).side() == position.sideToMove();
    }

    /** A side's numbers of stacks of the three types, the least first. */
    private static List<Integer> counts(Position position, Side side) {
        return PieceType.ALL.stream()
                .map(type -> ((TzaarPosition) position).tops(side, type))
                .sorted()
                .toList();
    }

    /** 0 for a capture of the enemy's scarcest type, 2 for its commonest, and -1 for any other move. */
    private static int rankOfTaken(Position position, Move move) {
        if (move.isPass() || stacks(position, move)) {
            return -1;
        }
        Piece taken = ((TzaarPosition) position).pieceAt(move.to());
        PieceType type = PieceType.ALL.stream()
                .filter(one -> one.letter() == taken.kind())
                .findFirst()
                .orElseThrow();
        return counts(position, taken.side()).indexOf(((TzaarPosition) position).tops(taken.side(), type));
    }

    private static int fromCentre(Move move) {
        return move.isPass() ? 0 : distance(move.to(), Cell.of("d4"));
    }

    private static int distance(Cell one, Cell other) {
        return Math.max(Math.abs(one.column() - other.column()), Math.abs(one.row() - other.row()));
    }

    private static boolean isEnding(Position position) {
        return position.setup().cells().size() - pieces(position).size() <= 12;
    }

    /** A clone to a square that the enemy cannot reach. */
    private static boolean isPrivateClone(Position position, Move move) {
        return move.from() == null
                && !move.isPass()
                && pieces(position).entrySet().stream()
                        .noneMatch(piece ->
                                piece.getValue().side() == position.sideToMove().opponent()
                                        && distance(piece.getKey(), move.to()) <= 2);
    }

    /** What cannot be made a rule is counted in free games: how the side to move scores, once a game for each case. */
    private static void observeTzaar(int games) {
        Map<String, MatchScore> scores = new TreeMap<>();
        Map<String, int[]> seconds = new TreeMap<>();
        int lostOnCaptures = 0;
        for (int i = 0; i < games; i++) {
            Line game = SelfPlay.play(start(Tzaar.GAME, i), new RulePlayer(Rule.NONE), MOST_ACTIONS, () -> false);
            Side loser = game.end().outcome().orElseThrow().winner().opponent();
            lostOnCaptures += like(counts(game.end(), loser).get(0) > 0);
            Set<String> seen = new HashSet<>();
            List<Line> turns = game.turns();
            for (int number = 0; number < turns.size(); number++) {
                Line turn = turns.get(number);
                if (turn.moves().size() == 2) {
                    int[] tally = seconds.computeIfAbsent(
                            number <= 8 ? "turns 1 to 4" : number <= 16 ? "turns 5 to 8" : "turns from 9",
                            unused -> new int[2]);
                    tally[0] += like(stacks(
                            turn.start().play(turn.moves().get(0)), turn.moves().get(1)));
                    tally[1]++;
                }
                cases((TzaarPosition) turn.start(), number)
                        .filter(name -> seen.add(name + turn.mover()))
                        .forEach(name -> scores.put(
                                name, scores.getOrDefault(name, MatchScore.NONE).plus(game, turn.mover())));
            }
        }
        seconds.forEach((name, tally) ->
                System.out.println("TZAAR, stackings in " + name + ": " + 100 * tally[0] / tally[1] + "%"));
        scores.forEach((name, score) -> System.out.println("TZAAR, " + name + ": " + shown(score)));
        System.out.println("TZAAR, lost for want of a capture: " + lostOnCaptures + " of " + games);
    }

    private static Stream<String> cases(TzaarPosition position, int number) {
        Side side = position.sideToMove();
        List<String> cases = new ArrayList<>();
        Map<Cell, Piece> pieces = pieces(position);
        List<Integer> theirs = counts(position, side.opponent());
        if ((number == 14 || number == 15) && theirs.get(0) <= 3) {
            cases.add(
                    theirs.get(1) <= 3
                            ? "the enemy has two weak types at turn 8"
                            : "the enemy has one weak type at turn 8");
        }
        int height = tallest(position, side);
        if (number >= 16 && number <= 21 && height >= 3 && height >= tallest(position, side.opponent())) {
            boolean hasTarget = position.legalMoves().stream()
                    .anyMatch(move -> pieces.get(move.from()).height() == height);
            cases.add(hasTarget ? "its tallest stack has a target" : "its tallest stack has none");
        }
        pieces.forEach((cell, piece) -> {
            boolean last = piece.side() == side
                    && own(position, side).stream()
                                    .filter(other -> other.kind() == piece.kind())
                                    .count()
                            == 1;
            if (last && piece.height() <= tallest(position, side.opponent())) {
                boolean seen = pieces.entrySet().stream()
                        .anyMatch(other -> other.getValue().side() != side && position.sees(other.getKey(), cell));
                cases.add(
                        seen
                                ? "the last of a type is in line with an enemy"
                                : "the last of a type is in line with none");
            }
        });
        return cases.stream();
    }
}
