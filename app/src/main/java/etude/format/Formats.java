package etude.format;

import etude.game.Game;
import etude.game.Games;
import etude.game.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Every format that Etude reads or writes for some games. */
public final class Formats {
    private final List<GameRecords> records;

    public Formats(List<GameRecords> records) {
        this.records = List.copyOf(records);
    }

    public Games games() {
        return new Games(records.stream().map(GameRecords::game).toList());
    }

    public StudyReader reader() {
        return reader(unused -> {}, () -> false);
    }

    /**
     * A reader for files that may take a while.
     *
     * @param progress is told the share that is done, from 0 to 1, on the reading thread
     * @param cancelled once true, ends the reading with a {@link CancellationException}
     */
    public StudyReader reader(DoubleConsumer progress, BooleanSupplier cancelled) {
        return new StudyReader(progress, cancelled);
    }

    /**
     * Reads a position of any of the games, in Etude's letters or another program's, with that program's house rules.
     *
     * @throws NotationException naming what is wrong with the text
     */
    public Position position(String text) {
        return PositionText.parse(text);
    }

    /** The format in which a game's records are shared. */
    public StudyFormat recordFormat(Game game) {
        return StudyFormat.recordOf(game);
    }

    /** The format that a file's ending asks for. */
    public Optional<StudyFormat> ofEnding(Path file) {
        return StudyFormat.ofEnding(file);
    }
}
