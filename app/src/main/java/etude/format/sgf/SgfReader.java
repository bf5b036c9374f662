package etude.format.sgf;

import etude.format.io.FormatException;
import etude.format.record.ChapterCollector;
import etude.format.record.OtherGames;
import etude.format.record.RecordHeader;
import etude.format.record.RecordReader;
import etude.format.record.SourceText;
import etude.format.record.TreeDraft;
import etude.format.sgf.SgfNode.Property;
import etude.game.Games;
import etude.game.NotationException;
import etude.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads the SGF trees of a file, each in the dialect of its game. */
public final class SgfReader implements RecordReader {
    private final List<SgfDialect> dialects;
    private final Games games;
    private SgfNode lastGame = new SgfNode();

    public SgfReader(List<SgfDialect> dialects, Games games) {
        this.dialects = dialects;
        this.games = games;
    }

    @Override
    public boolean beginsAt(SourceText source, int offset) {
        return SgfParser.beginsAt(source, offset);
    }

    @Override
    public int read(SourceText source, int offset, ChapterCollector collector) throws FormatException {
        SgfParser parser = new SgfParser(source, offset);
        SgfNode root = parser.root();
        if (dialects.stream().anyMatch(dialect -> dialect.isAppendedLog(lastGame, root))) {
            return parser.end();
        }
        lastGame = root;
        collector.beginGame();
        try {
            SgfDialect dialect = dialectOf(root);
            RecordHeader header = new RecordHeader();
            TreeDraft tree = dialect.readOwnTree(root, header, collector)
                    .orElseGet(() -> SgfTreeReader.read(root, dialect, header, collector));
            tree.faults().addAll(parser.faults());
            root.find("CA")
                    .filter(charset -> !SgfCharsets.isKnown(charset.compact()))
                    .ifPresent(charset -> tree.fault(
                            charset.offset(),
                            Messages.get("reading.sgf.charset", NotationException.quote(charset.line()))));
            collector.add(header, tree, source);
        } catch (NotationException error) {
            collector.refuse(source, offset, error);
        }
        return parser.end();
    }

    /** Sites name the game in different properties, and some number it and name it in its set-up. */
    private SgfDialect dialectOf(SgfNode root) {
        String format = root.compact("FF");
        String setUp = root.find("SU").map(Property::line).orElse("").strip().split(" ", 2)[0];
        String game = Stream.of(
                        format.matches("\\d*") ? "" : format,
                        root.compact("GM").matches("\\d*") ? setUp : "",
                        root.compact("GM"),
                        root.compact("EV").replaceFirst("\\..*", ""))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(root.find("SZ").isPresent() ? "1" : "");
        return dialects.stream()
                .filter(dialect ->
                        game.toLowerCase(Locale.ROOT).startsWith(dialect.game().id()))
                .findFirst()
                .orElseThrow(() -> OtherGames.named(game, games));
    }
}
