package etude.format;

import etude.format.io.FormatException;
import etude.format.lists.PositionTextReader;
import etude.format.pgn.PgnWriter;
import etude.format.sgf.SgfWriter;
import etude.game.Game;
import etude.game.Games;
import etude.game.Position;
import etude.study.Study;
import etude.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** Every format that Etude reads or writes for some games. */
public final class Formats {
    private static final String PGN = "PGN";
    private static final String SGF = "SGF";

    private final List<GameRecords> records;
    private final PositionTextReader positions;

    public Formats(List<GameRecords> records) {
        this.records = List.copyOf(records);
        this.positions = new PositionTextReader(records);
    }

    public Games games() {
        return positions.games();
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
        return new StudyReader(records, progress, cancelled);
    }

    /**
     * Reads a position of any of the games, in Etude's letters or another program's, with that program's house rules.
     *
     * @throws NotationException naming what is wrong with the text
     */
    public Position position(String text) {
        return positions.parse(text);
    }

    /** The format in which a game's records are shared. */
    public StudyFormat recordFormat(Game game) {
        return recordsOf(game).sgf().isPresent() ? sgf() : pgn();
    }

    /** The format that a file's ending asks for. */
    public Optional<StudyFormat> ofEnding(Path file) {
        return Stream.of(StudyFormat.JSON, pgn(), sgf())
                .filter(format -> format.fits(file))
                .findFirst();
    }

    private StudyFormat pgn() {
        return new StudyFormat(PGN, (study, out) -> PgnWriter.write(fitting(study, PGN), positions, out));
    }

    private StudyFormat sgf() {
        return new StudyFormat(
                SGF,
                (study, out) -> SgfWriter.write(
                        fitting(study, SGF), game -> recordsOf(game).sgf().orElseThrow(), out));
    }

    private Study fitting(Study study, String format) throws FormatException {
        for (int i = 0; i < study.chapters().size(); i++) {
            Game game = study.chapters().get(i).game();
            StudyFormat own = recordFormat(game);
            if (!own.toString().equals(format)) {
                throw new FormatException(Messages.get(
                        "files.fault.otherFormat",
                        i + 1,
                        game.name(),
                        format,
                        game.name(),
                        own.ending(),
                        StudyFormat.JSON.ending()));
            }
        }
        return study;
    }

    private GameRecords recordsOf(Game game) {
        return records.get(games().all().indexOf(game));
    }
}
