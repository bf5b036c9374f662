package etude.format;

import etude.format.json.JsonRecordReader;
import etude.format.record.RecordReader;
import etude.format.record.Spellings;
import etude.format.sgf.SgfDialect;
import java.util.List;
import java.util.Optional;

/** How other programs write one game. A game that gives no more than {@link #game} is read and written as PGN. */
public interface GameRecords extends Spellings {
    /** Present if the game's records are shared as SGF. */
    default Optional<SgfDialect> sgf() {
        return Optional.empty();
    }

    /** For the formats that are the game's alone. */
    default List<RecordReader> readers() {
        return List.of();
    }

    /** For the sites whose downloads are JSON. */
    default List<JsonRecordReader> jsonReaders() {
        return List.of();
    }
}
