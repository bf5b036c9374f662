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
import java.util.Set;
import java.util.stream.Stream;

/** The arguments about a weak type of which one turn leaves more attacked, and whose line then costs more of it in three rounds. */
record Hunts(Comparison comparison) {
    /** The line, and not the turn alone, makes the difference. */
    private static final double SHARE = 0.45;

    private static final double MOST = 3;

    Stream<Argument> arguments() {
        return Stream.of(Side.values())
                .filter(any -> !comparison.worse().isIdle())
                .flatMap(side -> PieceType.ALL.stream()
                        .flatMap(type -> hunt(Stacks.of(comparison.position(), side), type).stream()));
    }

    /** Whether a piece stays where it is, and is taken there by a stack that attacks it after the first turn. */
    private static boolean fallsToItsAttacker(ComparedLine line, Side side, Cell point) {
        List<Cell> attackers = Stacks.of(line.after(1), side).attackersOf(point);
        return Fall.allIn(line, LineSearch.TURNS).stream()
                .anyMatch(fall -> fall.number() > 1
                        && fall.point().equals(point)
                        && fall.victimParts().equals(Set.of(point))
                        && attackers.contains(fall.takerAfter(1)));
    }

    private Optional<Argument> hunt(Stacks hunted, PieceType type) {
        Side side = hunted.side();
        ComparedLine poor = comparison.worseFor(side);
        ComparedLine rich = comparison.otherThan(poor);
        Measure tops = TzaarMeasures.tops(type);
        List<Cell> more = Stacks.of(poor.after(1), side).attacked(type);
        List<Cell> fewer = Stacks.of(rich.after(1), side).attacked(type);
        List<Cell> lost = more.stream()
                .filter(point -> !fewer.contains(point) && fallsToItsAttacker(poor, side, point))
                .filter(point -> Stacks.of(poor.after(1), side).at(point).height() == 1
                        && !StackPaths.isTaken(poor.stretch(2, 2), point))
                .toList();
        Stacks left = Stacks.of(poor.after(LineSearch.TURNS), side);
        Stacks kept = Stacks.of(rich.after(LineSearch.TURNS), side);
        if (!hunted.isWorthHunting(type)
                || left.count(type) > Stacks.SCARCE
                || more.size() <= fewer.size()
                || lost.isEmpty()
                || comparison.gain(tops, side, 1) < 0
                || comparison.gain(tops, side, LineSearch.TURNS) <= 0) {
            return Optional.empty();
        }
        boolean isOwn = side == comparison.mover();
        double weight = Math.min(MOST, SHARE * (left.danger(type) - left.dangerWith(type, kept.count(type))));
        Claim claim = turn -> Sentence.message(
                        "tzaar.hunt.more", turn, isOwn ? 0 : 1, TzaarWords.those(type, lost), lost.size())
                .then(Sentence.message(
                        "tzaar.hunt.later", TzaarWords.tally(poor.stretch(1, LineSearch.TURNS), side, type)));
        Cell first = lost.get(0);
        Cell attacker = Stacks.of(poor.after(1), side).attackersOf(first).get(0);
        Claim contrast = (isOwn ? Remedy.of(comparison, first, attacker, first, true) : Optional.<Claim>empty())
                .orElse(turn -> Sentence.message("tzaar.hunt.fewer", turn, isOwn ? 0 : 1, TzaarWords.points(lost)));
        Argument argument = isOwn
                ? Argument.fault(new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.scarce(hunted, type)), weight, claim)
                : Argument.merit(new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(hunted, type)), weight, claim);
        return Optional.of(argument.against(
                        contrast.then(Sentence.message("tzaar.hunt.keeps", hunted.name(), TzaarWords.tops(kept, type))))
                .counting(side, tops));
    }
}
