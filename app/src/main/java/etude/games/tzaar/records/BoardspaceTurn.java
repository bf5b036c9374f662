package etude.games.tzaar.records;

import static etude.game.NotationException.quote;

import etude.format.record.RecordHeader;
import etude.format.record.TreeDraft.Step;
import etude.game.Cell;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.text.IllegalMoves;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Boardspace turn in progress. Its actions may still be taken back, so they enter the tree only when it is done.
 *
 * @param held how the move of the piece in hand begins, such as {@code c3} or {@code Z@}; empty if there is none
 * @param swapped whether the site's colours are the opposite of ours
 */
record BoardspaceTurn(
        Step start,
        List<Step> actions,
        String held,
        @Nullable Forfeit ending,
        boolean swapped) {
    /** In the order of the site's numbers. */
    static final List<PieceType> TYPES = List.of(PieceType.TOTT, PieceType.TZARRA, PieceType.TZAAR);

    /** An end that a player declared: the loser by resigning, or the winner by claiming on time. */
    record Forfeit(String player, boolean byLoser, String termination) {}

    static BoardspaceTurn at(Step start, boolean swapped) {
        return new BoardspaceTurn(start, List.of(), "", null, swapped);
    }

    Optional<Forfeit> forfeit() {
        return Optional.ofNullable(ending);
    }

    /**
     * The state after one of the site's commands.
     *
     * @throws NotationException if the command is malformed or its action illegal
     */
    BoardspaceTurn after(String player, List<String> words) {
        return switch (words.get(0).toLowerCase(Locale.ROOT)) {
            case "pickb" -> pick(cell(words, 1));
            case "pick" -> withMissingDone().holding(withMissingDone().fromRack(words));
            case "drop" -> holding("");
            case "dropb", "dropcap" -> drop(cell(words, 1));
            case "capture", "move" -> withMissingDone().play(cell(words, 1).name() + cell(words, 3));
            case "onboard" -> withMissingDone().play(withMissingDone().fromRack(words) + cell(words, 3));
            case "pass" -> endsWithPass() ? undo() : position().isOver() ? this : play("pass");
            case "done" ->
                (position().startsTurn() || position().isOver() || ending != null ? this : play("pass")).done();
            case "resign" -> withEnding(ending == null ? new Forfeit(player, true, RecordHeader.RESIGNATION) : null);
            case "winontime" -> withEnding(new Forfeit(player, false, RecordHeader.TIME_FORFEIT));
            case "edit" -> throw new NotationException(Messages.get("reading.boardspace.edit"));
            // "Start", offers and chat do not touch the board.
            default -> this;
        };
    }

    /** Adds the turn to the tree, and begins the next. */
    BoardspaceTurn done() {
        Step step = start;
        for (Step action : actions) {
            step = step.add(action);
        }
        return at(step, swapped).withEnding(ending);
    }

    /** Where the actions so far lead. */
    Step latest() {
        return actions.isEmpty() ? start : actions.get(actions.size() - 1);
    }

    private Position position() {
        return latest().position();
    }

    private boolean awaitsDone() {
        return !actions.isEmpty() && (position().startsTurn() || position().isOver());
    }

    /** A new action after a whole turn shows that its "Done" is missing. */
    private BoardspaceTurn withMissingDone() {
        return awaitsDone() ? done() : this;
    }

    private BoardspaceTurn pick(Cell cell) {
        if (!awaitsDone()) {
            return holding(cell.name());
        }
        BoardspaceTurn dropped = endsWithPass() ? undo() : this;
        if (dropped.actions.isEmpty()) {
            return dropped.holding(cell.name());
        }
        Move last = dropped.latest().move();
        return dropped.undo().holding(last.text().replace(String.valueOf(last.to()), ""));
    }

    private BoardspaceTurn drop(Cell cell) {
        if (held.isEmpty()) {
            throw new NotationException(Messages.get("reading.boardspace.nothingHeld"));
        }
        return held.equals(cell.name()) ? holding("") : play(held + cell);
    }

    private BoardspaceTurn play(String move) {
        List<Step> more = new ArrayList<>(actions);
        more.add(latest().attempt(move));
        return new BoardspaceTurn(start, more, "", ending, swapped);
    }

    /** Takes back the last action, and keeps its comment. */
    private BoardspaceTurn undo() {
        latest().parent().annotate(latest().notes(), 0);
        return new BoardspaceTurn(start, actions.subList(0, actions.size() - 1), "", ending, swapped);
    }

    private BoardspaceTurn holding(String piece) {
        return new BoardspaceTurn(start, actions, piece, ending, swapped);
    }

    private BoardspaceTurn withEnding(@Nullable Forfeit changed) {
        return new BoardspaceTurn(start, actions, held, changed, swapped);
    }

    private boolean endsWithPass() {
        return !actions.isEmpty() && latest().move().isPass();
    }

    private String fromRack(List<String> words) {
        String rack = (position().sideToMove() == Side.FIRST) != swapped ? "wr" : "br";
        if (words.size() < 3
                || !words.get(1).equalsIgnoreCase(rack)
                || !words.get(2).matches("[012]")) {
            throw new NotationException(Messages.get("reading.boardspace.rack", quote(rack)));
        }
        return TYPES.get(Integer.parseInt(words.get(2))).letter() + "@";
    }

    private static Cell cell(List<String> words, int index) {
        if (words.size() < index + 2) {
            throw new NotationException(Messages.get("reading.boardspace.noPoint"));
        }
        String name = words.get(index) + words.get(index + 1);
        return Cell.parse(name).orElseThrow(() -> IllegalMoves.noCell(name));
    }
}
