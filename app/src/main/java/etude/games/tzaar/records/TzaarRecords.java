package etude.games.tzaar.records;

import etude.format.GameRecords;
import etude.format.record.PositionFields;
import etude.format.record.RecordReader;
import etude.format.record.Spellings;
import etude.format.sgf.SgfDialect;
import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How other programs write TZAAR. */
public final class TzaarRecords implements GameRecords {
    static final Position FIXED = Tzaar.GAME.start();
    static final Position TOURNAMENT = TzaarSetup.tournament().toPosition(Set.of());

    private static final Pattern SIDE_AND_PHASE = Pattern.compile(
            PositionFields.GAP + "[a-z]" + PositionFields.GAP + "[a-z]{2,9}+(?![\\d@])", Pattern.CASE_INSENSITIVE);

    @Override
    public Game game() {
        return Tzaar.GAME;
    }

    @Override
    public List<Position> usualStarts(Side toMove) {
        return toMove == Side.FIRST ? List.of(FIXED, TOURNAMENT) : List.of();
    }

    @Override
    public Pattern positionFields() {
        return SIDE_AND_PHASE;
    }

    @Override
    public Position start(String text, @Nullable Side toMove) {
        Position start = position(text);
        return start.isOver() ? Spellings.requireBothSides(start) : start;
    }

    @Override
    public Optional<SgfDialect> sgf() {
        return Optional.of(new LittleGolemDialect());
    }

    @Override
    public List<RecordReader> readers() {
        return List.of(new WaltzReader());
    }
}
