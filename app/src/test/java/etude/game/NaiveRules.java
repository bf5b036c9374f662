package etude.game;

import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Both games, written as plainly as the rule sheet and with no bitboards. */
final class NaiveRules {
    private static final int[][] HEX_STEPS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}};

    private NaiveRules() {}

    /** Each move with the draft that it leaves, whether or not the game is over. */
    static Map<String, Setup> moves(Setup setup) {
        if (setup instanceof AtaxxSetup ataxx) {
            Map<String, Setup> moves = ataxxMoves(ataxx);
            return moves.isEmpty() ? Map.of("0000", after(ataxx, ataxx.pieces(), false)) : moves;
        }
        return tzaarMoves((TzaarSetup) setup);
    }

    /** "FIRST", "SECOND", "draw", or "" while the game goes on. */
    static String result(Setup setup, Set<HouseRule> rules) {
        if (setup instanceof AtaxxSetup ataxx) {
            int red = ataxx.count(Ataxx.RED);
            int blue = ataxx.count(Ataxx.BLUE);
            boolean foeStuck = ataxxMoves(
                            ataxx.withSideToMove(ataxx.sideToMove().opponent()))
                    .isEmpty();
            boolean stuck = ataxxMoves(ataxx).isEmpty() && (foeStuck || rules.contains(Ataxx.BLOCKED_ENDS));
            if (red == 0 || blue == 0 || stuck) {
                return red == blue ? "draw" : red > blue ? "FIRST" : "SECOND";
            }
            return ataxx.clock() >= 100 && !rules.contains(Ataxx.NO_MOVE_LIMIT) ? "draw" : "";
        }
        TzaarSetup tzaar = (TzaarSetup) setup;
        for (Side side : Side.values()) {
            if (tzaar.phase() != Phase.PLACE && PieceType.ALL.stream().anyMatch(kind -> tzaar.tops(side, kind) == 0)) {
                return side.opponent().name();
            }
        }
        return tzaarMoves(tzaar).isEmpty() ? tzaar.sideToMove().opponent().name() : "";
    }

    private static Map<String, Setup> ataxxMoves(AtaxxSetup setup) {
        Piece own = Ataxx.piece(setup.sideToMove());
        Map<String, Setup> moves = new TreeMap<>();
        for (Cell from : setup.pieces().keySet()) {
            for (Cell to : own.equals(setup.pieces().get(from)) ? setup.cells() : List.<Cell>of()) {
                if (setup.pieces().containsKey(to) || distance(from, to) > 2) {
                    continue;
                }
                boolean clone = distance(from, to) == 1;
                Map<Cell, Piece> pieces = new HashMap<>(setup.pieces());
                pieces.replaceAll((cell, piece) -> piece.side() != null && distance(cell, to) == 1 ? own : piece);
                pieces.put(to, own);
                if (!clone) {
                    pieces.remove(from);
                }
                moves.computeIfAbsent(clone ? to.name() : from.name() + to, unused -> after(setup, pieces, clone));
            }
        }
        return moves;
    }

    private static int distance(Cell from, Cell to) {
        return Math.max(Math.abs(from.column() - to.column()), Math.abs(from.row() - to.row()));
    }

    private static Setup after(AtaxxSetup setup, Map<Cell, Piece> pieces, boolean clone) {
        Side side = setup.sideToMove();
        int clock = clone ? 0 : setup.clock() + 1;
        return new AtaxxSetup(
                setup.files(), setup.ranks(), pieces, side.opponent(), clock, setup.moveNumber() + side.index());
    }

    private static Map<String, Setup> tzaarMoves(TzaarSetup setup) {
        Side side = setup.sideToMove();
        if (setup.phase() == Phase.PLACE) {
            return placements(setup);
        }
        TzaarSetup next = setup.phase() == Phase.FIRST
                ? new TzaarSetup(setup.pieces(), side, Phase.SECOND)
                : new TzaarSetup(setup.pieces(), side.opponent(), Phase.FIRST);
        Map<String, Setup> moves = new TreeMap<>(setup.phase() == Phase.SECOND ? Map.of("pass", next) : Map.of());
        setup.pieces().forEach((from, stack) -> {
            for (Cell to : stack.side() == side ? firstStacksInLine(setup, from) : List.<Cell>of()) {
                Piece target = setup.pieces().get(to);
                boolean friend = target.side() == side;
                if (friend ? setup.phase() == Phase.SECOND : target.height() <= stack.height()) {
                    Piece landed = new Piece(side, stack.kind(), stack.height() + (friend ? target.height() : 0));
                    moves.put(from.name() + to, next.with(from, null).with(to, landed));
                }
            }
        });
        return moves;
    }

    private static Map<String, Setup> placements(TzaarSetup setup) {
        Side side = setup.sideToMove();
        TzaarSetup next = setup.pieces().size() == 59
                ? new TzaarSetup(setup.pieces(), Side.FIRST, Phase.OPEN)
                : setup.withSideToMove(side.opponent());
        Map<String, Setup> moves = new TreeMap<>();
        for (PieceType kind : PieceType.ALL) {
            for (Cell cell : setup.tops(side, kind) < kind.supply() ? setup.cells() : List.<Cell>of()) {
                if (!setup.pieces().containsKey(cell)) {
                    moves.put(kind.letter() + "@" + cell, next.with(cell, kind.piece(side, 1)));
                }
            }
        }
        return moves;
    }

    private static List<Cell> firstStacksInLine(TzaarSetup setup, Cell from) {
        List<Cell> found = new ArrayList<>();
        for (int[] step : HEX_STEPS) {
            Cell at = from;
            do {
                int column = at.column() + step[0];
                int shear = Math.max(0, at.column() - 4) - Math.max(0, column - 4);
                at = new Cell(column, at.row() + step[1] + shear);
            } while (setup.cells().contains(at) && !setup.pieces().containsKey(at));
            if (setup.pieces().containsKey(at)) {
                found.add(at);
            }
        }
        return found;
    }
}
