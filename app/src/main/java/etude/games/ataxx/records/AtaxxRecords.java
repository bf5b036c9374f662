package etude.games.ataxx.records;

import etude.format.GameRecords;
import etude.format.json.JsonRecordReader;
import etude.format.record.Spellings;
import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How other programs write Ataxx. */
public final class AtaxxRecords implements GameRecords {
    private static final Position START = Ataxx.GAME.start();
    private static final Position BLUE_START =
            START.setup().withSideToMove(Side.SECOND).toPosition(Set.of());

    @Override
    public Game game() {
        return Ataxx.GAME;
    }

    @Override
    public List<Position> usualStarts(Side toMove) {
        return List.of(toMove == Side.FIRST ? START : BLUE_START);
    }

    @Override
    public boolean resemblesPosition(String text) {
        return FenLetters.resembles(text) || Ataxx.GAME.resemblesPosition(text);
    }

    @Override
    public Position position(String text) {
        return FenLetters.parse(text, null);
    }

    @Override
    public Position start(String text, @Nullable Side toMove) {
        Position start = FenLetters.parse(text, toMove);
        return toMove != null && FenLetters.isPychess(text) ? Spellings.requireBothSides(start) : start;
    }

    @Override
    public String move(Position position, String text) {
        return PychessMoves.resembles(text) ? PychessMoves.toNotation((AtaxxPosition) position, text) : text;
    }

    @Override
    public List<JsonRecordReader> jsonReaders() {
        return List.of(new AbstractPlaySiteReader());
    }

    /** Red is Black to cuteataxx and programs like it, but White to pychess and cutegames. Pychess has no move limit. */
    @Override
    public Conventions conventions(String site, String start, List<String> moves) {
        if (FenLetters.isPychess(start) || moves.stream().anyMatch(PychessMoves::resembles)) {
            return new Conventions(Side.FIRST, Set.of(Ataxx.NO_MOVE_LIMIT));
        }
        return new Conventions(site.equalsIgnoreCase("CuteGames") ? Side.FIRST : Side.SECOND, Set.of());
    }
}
