package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments about a weak type of which one line costs more in three rounds, best of all because its turn leaves more attacked. */
final class Hunts {
    /** The line, and not the turn alone, makes the difference. */
    private static final double SHARE = 0.45;

    private static final double MOST = 3;

    /** What is left if the turn attacks no more of them than the other does: enough to be told for want of anything else. */
    private static final double UNPREPARED = 0.05;

    private final Ledger ledger;
    private final Comparison comparison;
    private final Spending spending;

    Hunts(Ledger ledger, Spending spending) {
        this.ledger = ledger;
        comparison = ledger.comparison();
        this.spending = spending;
    }

    Stream<Argument> arguments() {
        return Stream.of(Side.values())
                .filter(any -> !comparison.worse().isIdle())
                .flatMap(side -> PieceType.ALL.stream()
                        .flatMap(type -> hunt(Stacks.of(comparison.position(), side), type).stream()));
    }

    private long taken(ComparedLine line, Side side, PieceType type) {
        return ledger.losses(line, side).stream()
                .filter(fall -> fall.capture().type() == type)
                .count();
    }

    private Optional<Argument> hunt(Stacks hunted, PieceType type) {
        Side side = hunted.side();
        ComparedLine poor = comparison.worseFor(side);
        ComparedLine rich = comparison.worseFor(side.opponent());
        Measure tops = TzaarMeasures.tops(type);
        List<Cell> more = Stacks.of(poor.after(1), side).attacked(type);
        List<Cell> fewer = Stacks.of(rich.after(1), side).attacked(type);
        if (hunted.count(type) > Ledger.COUNTED
                || comparison.gain(tops, side, 1) < 0
                || comparison.gain(tops, side, LineSearch.TURNS) <= 0) {
            return Optional.empty();
        }
        Stacks left = Stacks.of(poor.after(LineSearch.TURNS), side);
        Stacks kept = Stacks.of(rich.after(LineSearch.TURNS), side);
        if (left.count(type) >= Stacks.SCARCE) {
            return Optional.empty();
        }
        double weight = Math.min(MOST, SHARE * (left.danger(type) - left.dangerWith(type, kept.count(type))));
        Sentence tally =
                Sentence.message("tzaar.hunt.later", TzaarWords.tally(poor.stretch(1, LineSearch.TURNS), side, type));
        Sentence keeps = Sentence.message("tzaar.hunt.keeps", hunted.name(), TzaarWords.tops(kept, type));
        boolean isOwn = side == comparison.mover();
        List<Cell> lost = more.stream()
                .filter(point -> !fewer.contains(point) && StackPaths.isTaken(poor.stretch(2, LineSearch.TURNS), point))
                .toList();
        boolean isOwnDoing = more.size() > fewer.size() && !lost.isEmpty();

        if (!isOwnDoing
                && (hunted.count(type) == Ledger.COUNTED || taken(poor, side, type) <= taken(rich, side, type))) {
            return Optional.empty();
        }
        Claim claim = isOwn ? spending.ofWorse() : spending.ofBetter();
        Claim contrast = isOwn ? spending.ofBetter() : spending.ofWorse();
        if (isOwnDoing) {
            claim = turn ->
                    Sentence.message("tzaar.hunt.more", turn, isOwn ? 0 : 1, TzaarWords.those(type, lost), lost.size());
            Cell first = lost.get(0);
            Cell attacker = Stacks.of(poor.after(1), side).attackersOf(first).get(0);
            contrast = (isOwn ? Remedy.of(comparison, first, attacker, first, false) : Optional.<Claim>empty())
                    .orElse(turn -> Sentence.message("tzaar.hunt.fewer", turn, isOwn ? 0 : 1, TzaarWords.points(lost)));
        }
        double told = isOwnDoing ? weight : weight * UNPREPARED;
        Argument argument = isOwn
                ? Argument.fault(
                        new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.scarce(hunted, type)), told, claim.then(tally))
                : Argument.merit(
                        new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(hunted, type)), told, claim.then(tally));
        return Optional.of(argument.inBrief(Optional.of(claim).filter(any -> isOwnDoing))
                .against(contrast.then(keeps))
                .about(hunted.topped(type))
                .counting(side, tops));
    }
}
