package etude.format.record;

import etude.format.io.FormatException;

/** Reads a kind of record that is known by its beginning, and may stand amid other text. */
public interface RecordReader {
    /** It is asked where a line's first word begins, and at each opening bracket. */
    boolean beginsAt(SourceText source, int offset);

    /** Reads the record that begins there, and returns where it ends. */
    int read(SourceText source, int offset, ChapterCollector collector) throws FormatException;
}
