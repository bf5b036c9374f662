package etude.puzzle.outline;

import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.idea.Idea;
import etude.puzzle.ReplyGroup;
import etude.puzzle.SortedReplies;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Optional;

/**
 * Why a key works. All of it is proven, but for a continuation that has no verdict. In a win the replies are the other side's to the key; in an only defence they are
 * the turns that the key's side could have made instead.
 *
 * @param request with the least number of turns that holds
 * @param mainLine from the key on: in a win, against a real defence, to the end of the game
 * @param continuation in an only defence that does not end the game, the solver's line from the end of the key
 * @param ideas those that the main line shows
 * @param threats the threats of {@code replies}, played out
 * @param defences the same of its defences
 */
public record Outline(
        OutlineRequest request,
        Line mainLine,
        Optional<ValuedLine> continuation,
        List<Idea> ideas,
        SortedReplies replies,
        List<Variation> threats,
        List<Variation> defences,
        List<Try> tries) {
    /**
     * A threat or a defence, played out.
     *
     * @param rest the answer, and on to the end of the game unless the prover gave up
     * @param idea the first that this variation shows and the main line does not
     */
    public record Variation(ReplyGroup group, Line rest, Optional<Idea> idea) {}

    /**
     * A tempting first turn after which there is no win in time.
     *
     * @param threat what it would win with at once, if the other side did nothing
     * @param point the action that makes the refutation work
     * @param others how many other actions refute it too
     */
    public record Try(Line turn, Optional<Line> threat, Line refutation, Move point, int others) {}

    public Outline {
        ideas = List.copyOf(ideas);
        threats = List.copyOf(threats);
        defences = List.copyOf(defences);
        tries = List.copyOf(tries);
    }

    public Outline withIdeas(List<Idea> changed) {
        return new Outline(request, mainLine, continuation, changed, replies, threats, defences, tries);
    }

    public Line key() {
        return request.key();
    }

    public boolean isWin() {
        return request.goal() == Goal.WIN;
    }

    /** From the start to the end of a defence's reply. */
    public Line upTo(Variation defence) {
        Line reply = defence.group().reply();
        return isWin() ? key().then(reply.moves()) : reply;
    }

    /** The outline of the variation's own win, if that takes more than its answer. */
    public Optional<OutlineRequest> sequel(Variation variation) {
        ReplyGroup group = variation.group();
        return Optional.of(new OutlineRequest(variation.rest(), Goal.WIN, group.turns(), request.tactics()))
                .filter(sequel -> !sequel.isWinInOne());
    }
}
