package etude.format.pgn;

import etude.format.pgn.PgnToken.Lexeme;
import etude.format.record.RecordHeader;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Step;
import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Notes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the result or resignation that follows a game's moves into tags. */
final class GameEndings {
    private GameEndings() {}

    /** The main line has its {@code end}, unless it had to be given up. */
    static void read(GameText game, Optional<Step> end, Side white, RecordHeader header, TreeDraft tree) {
        List<PgnToken> tokens = game.tokens();
        PgnToken last = null;
        for (PgnToken token : game.endings()) {
            // In a sentence, only the last words of the game's text are its result.
            boolean counts = token.is(Lexeme.RESULT) && (token.isFirm() || token.equals(tokens.get(tokens.size() - 1)));
            last = counts && (last == null || last.text().equals("*")) ? token : last;
        }
        if (last != null && !last.text().equals("*")) {
            String result = result(last.text());
            String tagged = game.tags().get(Chapter.RESULT);
            header.tagIfAbsent(Chapter.RESULT, result);
            if (Chapter.RESULTS.contains(tagged) && !tagged.equals(result)) {
                tree.fault(
                        last.start(),
                        "the moves end with " + result + ", but the tag says " + tagged + ", which is kept");
            }
        }
        for (PgnToken token : game.endings()) {
            if (token.is(Lexeme.RESIGNATION) && end.isPresent()) {
                resigner(token, end.get().position(), white)
                        .ifPresentOrElse(
                                loser -> header.forfeit(loser, RecordHeader.RESIGNATION),
                                () -> end.get().annotate(Notes.NONE.withComment(token.text()), token.start()));
            }
        }
    }

    static Optional<Side> sideNamed(String name, Game game) {
        return Stream.of(Side.values())
                .filter(side ->
                        name.equalsIgnoreCase(game.sideName(side)) || name.equalsIgnoreCase(game.sideLetter(side)))
                .findFirst();
    }

    private static String result(String written) {
        if (written.contains("2") || written.contains("5") || written.contains("½")) {
            return Chapter.DRAW;
        }
        return Chapter.winOf(written.startsWith("1") ? Side.FIRST : Side.SECOND);
    }

    private static Optional<Side> resigner(PgnToken token, Position end, Side white) {
        String[] words = token.text().split("\\h+", 2);
        if (words.length == 1) {
            return Optional.of(end.sideToMove());
        }
        return words[0].equalsIgnoreCase(PgnTags.WHITE) || words[0].equalsIgnoreCase(PgnTags.BLACK)
                ? Optional.of(words[0].equalsIgnoreCase(PgnTags.WHITE) ? white : white.opponent())
                : sideNamed(words[0], end.game());
    }
}
