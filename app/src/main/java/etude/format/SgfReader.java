package etude.format;

import etude.format.io.FormatException;
import etude.game.NotationException;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the SGF trees of a file, each in the dialect of the site that wrote it. */
final class SgfReader {
    private final Intake intake;
    /** The set-up and date of the last game, if it came from Boardspace. */
    private Map<String, String> boardspaceGame = Map.of();

    SgfReader(Intake intake) {
        this.intake = intake;
    }

    /** Reads the tree at {@code from}, and returns where it ends. */
    int read(int from) throws FormatException {
        SgfParser parser = new SgfParser(intake, from);
        SgfNode root = parser.root();
        if (isDebugLog(root)) {
            return parser.end();
        }
        intake.beginGame();
        boolean boardspace = root.find("SU").isPresent() || root.find("P0").isPresent();
        boardspaceGame = boardspace ? Map.of("SU", root.compact("SU"), "DT", root.compact("DT")) : Map.of();
        try {
            requireTzaar(root);
            RecordHeader header = new RecordHeader();
            TreeDraft tree = boardspace
                    ? BoardspaceReader.read(root, header, intake)
                    : LittleGolemReader.read(root, header, intake);
            if (!parser.isClosed()) {
                tree.fault(parser.end() - 1, "the record lacks its closing \")\", so it may have been cut short");
            }
            intake.add(header, tree);
        } catch (NotationException error) {
            intake.refuse(from, error);
        }
        return parser.end();
    }

    /** Boardspace may follow a game with a log of it. Another game has another seed or date. */
    private boolean isDebugLog(SgfNode root) {
        if (boardspaceGame.isEmpty() || root.compact("FF").equalsIgnoreCase("tzaar")) {
            return false;
        }
        return root.find("SU").isEmpty()
                || Stream.of("SU", "DT")
                        .allMatch(name -> root.find(name).isEmpty()
                                || root.compact(name).equalsIgnoreCase(boardspaceGame.get(name)));
    }

    private static void requireTzaar(SgfNode root) {
        String format = root.compact("FF");
        // Boardspace numbers its older games, but names each in its set-up.
        boolean numbered = root.compact("GM").matches("\\d*");
        String setUp =
                root.find("SU").map(SgfNode.Property::line).orElse("").strip().split(" ", 2)[0];
        String game = Stream.of(
                        numbered ? setUp : "",
                        root.compact("GM"),
                        format.matches("\\d*") ? "" : format,
                        root.compact("EV").replaceFirst("\\..*", ""))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(root.find("SZ").isPresent() ? "1" : "");
        if (!game.toLowerCase(Locale.ROOT).startsWith("tzaar") && !format.equalsIgnoreCase("tzaar")) {
            throw OtherGames.named(game);
        }
    }
}
