package etude.format.typed;

import etude.format.movetext.Token;
import etude.format.movetext.Token.Kind;
import etude.format.pgn.PgnTags;
import etude.format.record.RecordHeader;
import etude.format.record.SideNames;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Step;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Notes;
import etude.study.ResultText;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns the result or resignation that follows a game's moves into tags. */
final class GameEndings {
    static final Pattern RESIGNATION = Pattern.compile(
            "(?:\\p{L}++\\h++)?resign(?:s|ed|ation)?\\b(?=[\\h.,!]*+(?:[\\d{*\\[(]|$))",
            Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

    private GameEndings() {}

    /** The main line has its {@code end}, unless it had to be given up. */
    static void read(GameText game, Optional<Step> end, Side white, RecordHeader header, TreeDraft tree) {
        List<Token> tokens = game.tokens();
        Token last = null;
        for (Token token : game.endings()) {
            // In a sentence, only the last words of the game's text are its result.
            boolean counts =
                    token.is(Kind.RESULT) && (token.isCertain() || token.equals(tokens.get(tokens.size() - 1)));
            last = counts && (last == null || last.text().equals("*")) ? token : last;
        }
        if (last != null && !last.text().equals("*")) {
            String result = ResultText.parse(last.text()).orElseThrow();
            String tagged = ResultText.parse(game.tags().get(Chapter.RESULT)).orElse(result);
            header.resultIfAbsent(result);
            if (!tagged.equals(result)) {
                tree.fault(last.start(), Messages.get("reading.text.otherResult", result, tagged));
            }
        }
        for (Token token : game.endings()) {
            if (token.is(Kind.RESIGNATION) && end.isPresent()) {
                resigner(token, end.get().position(), white)
                        .ifPresentOrElse(
                                loser -> header.forfeit(loser, RecordHeader.RESIGNATION),
                                () -> end.get().annotate(Notes.NONE.withComment(token.text()), token.start()));
            }
        }
    }

    private static Optional<Side> resigner(Token token, Position end, Side white) {
        String[] words = token.text().split("\\h+", 2);
        if (words.length == 1) {
            return Optional.of(end.sideToMove());
        }
        return words[0].equalsIgnoreCase(PgnTags.WHITE) || words[0].equalsIgnoreCase(PgnTags.BLACK)
                ? Optional.of(words[0].equalsIgnoreCase(PgnTags.WHITE) ? white : white.opponent())
                : SideNames.parse(words[0], end.game());
    }
}
