package etude.format.json;

import com.google.gson.JsonElement;
import etude.format.record.ChapterCollector;
import etude.format.record.RecordHeader;
import etude.format.record.TreeDraft;

/** Reads a site's game records that are JSON objects. */
public interface JsonRecordReader {
    boolean recognises(JsonElement record);

    /**
     * Fills in the header, and returns the moves.
     *
     * @throws NotationException if nothing of the record can be read
     */
    TreeDraft read(JsonElement record, RecordHeader header, ChapterCollector collector);
}
