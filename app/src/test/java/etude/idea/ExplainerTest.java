package etude.idea;

import static etude.idea.ScriptedLines.estimated;
import static etude.idea.ScriptedLines.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.analysis.forecast.EndReader;
import etude.analysis.values.LineSearch;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ExplainerTest {
    /** Whoever is to move can take the other's only piece. */
    private static final Position DUEL = Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x 0 1");

    /** As for a game that has no ideas of its own. */
    private final Explainer bare = bare();

    private static Explainer bare() {
        return new Explainer(IdeaCatalogue.BASIC, new EndReader() {}, 5_000);
    }

    @Test
    void aGameWithoutMeasuresStillExplainsALoss() {
        Explanation why = bare.explain(line(DUEL, "a1a3"), () -> false);

        assertThat(why.conclusion()).isEqualTo(Explanation.Conclusion.WORSE);
        assertThat(List.of(why.before(), why.after())).containsExactly(1.0, 0.0);
        assertThat(why.refutation().endsInWin()).isTrue();
        assertThat(why.summary().text()).startsWith("With a1-a3, Red loses in 1");
        assertThat(why.sentences().get(0).text()).endsWith("wins at once: Blue has no pieces left.");
    }

    @Test
    void theBestTurnIsSetAgainstTheRunnerUpAndAForcedOneAgainstNothing() {
        Position oneWin = Ataxx.GAME.parse("xo1/-o-/--- x 0 1");
        Position blocked = Ataxx.GAME.parse("xoo4/ooo4/ooo4/7/7/7/7 x 0 1");
        Explanation best = bare.explain(line(Ataxx.GAME.parse("x1o/--1/o1o x 0 1"), "b3"), () -> false);

        assertThat(best.rival().turn()).isNotEqualTo(best.played().turn());
        assertThat(bare.explain(line(oneWin, "a3c3"), () -> false).conclusion())
                .isEqualTo(Explanation.Conclusion.FORCED);
        assertThat(bare.explain(line(blocked, "0000"), () -> false).text()).endsWith("There is no other turn.");
    }

    @Test
    void aThreatIsWhatWouldFollowIfTheMoverDidNothing() {
        Explanation threat = bare.threat(DUEL, () -> false).orElseThrow();

        assertThat(threat.refutation().mover()).isEqualTo(Side.SECOND);
        assertThat(threat.after()).isZero();
        assertThat(threat.text()).contains("The threat is", "Red loses in 1");
        assertThat(bare.threat(DUEL.play("b2"), () -> false)).isEmpty();
    }

    @Test
    void aQuestionAlwaysGetsTheSameAnswerAndAnUnfinishedTurnIsFinished() {
        Position start = Tzaar.GAME.start().play(Tzaar.GAME.start().legalMoves().get(0));
        Line half = Line.at(start).then(start.legalMoves().get(0));
        Explanation first = bare.explain(half, () -> false);
        bare.explain(line(DUEL, "a1a3"), () -> false);

        assertThat(bare().explain(half, () -> false)).isEqualTo(first);
        assertThat(bare().explain(first.played().turn(), () -> false)).isEqualTo(first);
        assertThat(bare.known(half)).contains(first);
        assertThat(first.played().turn().moves())
                .hasSize(2)
                .startsWith(half.moves().get(0));
        assertThat(first.played().line().turns()).hasSizeGreaterThanOrEqualTo(LineSearch.TURNS);
    }

    @Test
    void givenLinesAreKept() {
        ValuedLine refuted = ValuedLine.proven(line(DUEL, "a1a3 b2"), Verdict.loss(1, true));
        ValuedLine solution = ValuedLine.proven(line(DUEL, "a1c2"), Verdict.win(1, true));

        assertThat(bare.compare(refuted, solution, () -> false).played()).isEqualTo(refuted);
        assertThat(bare.compare(refuted, solution, () -> false).rival()).isEqualTo(solution);
        assertThat(bare.compare(solution, refuted, () -> false).conclusion()).isEqualTo(Explanation.Conclusion.BEST);
    }

    @Test
    void withoutAnIdeaItSaysSoAndWithinTheNoiseThereIsNothingToExplain() {
        Position start = Ataxx.GAME.start();
        ValuedLine played = estimated(line(start, "f2 b2"), 0.4);

        assertThat(Explanation.of(played, estimated(line(start, "b6 b2"), 0.6)).text())
                .startsWith("No single idea")
                .endsWith("Red's chance is 40%. Better is b6: Red's chance is 60%.");
        assertThat(Explanation.of(played, estimated(line(start, "b6 b2"), 0.41)).text())
                .isEqualTo("With f2, Red's chance is 40%. About as good is b6: Red's chance is 41%.");
    }

    @Test
    void anAnswerThatWasCutShortIsNeitherGivenNorRemembered() {
        Line turn = line(Ataxx.GAME.start(), "f2");

        assertThatThrownBy(() -> bare.explain(turn, () -> true)).isInstanceOf(CancellationException.class);
        assertThat(bare.known(turn)).isEmpty();
        assertThat(bare.explain(turn, () -> false)).isEqualTo(bare().explain(turn, () -> false));
    }

    @Test
    void anUpperBoundDoesNotMakeAWinTheSlowerOne() {
        Line one = line(DUEL, "a1a3");
        ValuedLine quick = ValuedLine.proven(one, Verdict.win(3, true));

        assertThat(ValuedLine.proven(one, Verdict.win(5, true)).isWorseThan(quick))
                .isTrue();
        assertThat(ValuedLine.proven(one, Verdict.win(5, false)).isWorseThan(quick))
                .isFalse();
    }
}
