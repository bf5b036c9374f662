package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The arguments about what a stacking does to the mover's types: which it covers, and which it puts on top. */
final class OwnTypes {
    /** A stack shelters a type from captures that may never come. */
    private static final double FORESIGHT = 0.9;

    /** Unlike a capture by the enemy, a covering is wholly the turn's own doing. */
    private static final double OWN_DOING = 1.3;

    /** By how many are left after the reply. It counts even if another of the type tops the tallest stack, which may be outgrown. */
    private static final double[] LEAST = {3, 3, 2.6, 2, 0.9};

    /** The weights of a type that the worse line ends for want of are multiplied by this. */
    private static final double FATAL = 2;

    private final Ledger ledger;
    private final Comparison comparison;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;
    private final Stacks poor;

    OwnTypes(Ledger ledger) {
        this.ledger = ledger;
        comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
        poor = Stacks.of(worse.after(1), own.side());
    }

    Stream<Argument> arguments() {
        return Stream.of(
                        StackPaths.stacking(worse.turn(1)).flatMap(this::covered),
                        StackPaths.stacking(better.turn(1)).flatMap(this::sheltered))
                .flatMap(Optional::stream);
    }

    private double scale(PieceType type) {
        return ledger.isFatal(own.side(), Optional.of(type)) ? FATAL : 1;
    }

    private boolean lasts(Measure measure, int... turns) {
        return IntStream.of(turns)
                .filter(comparison::reaches)
                .allMatch(count -> comparison.gain(measure, own.side(), count) > 0);
    }

    private Optional<Argument> covered(Slide cover) {
        PieceType type = PieceType.of(cover.target());
        Measure tops = TzaarMeasures.tops(type);
        boolean betterCoversAsFew = StackPaths.stacking(better.turn(1))
                .filter(other -> own.count(PieceType.of(other.target())) <= own.count(type))
                .isPresent();
        int left =
                Math.min(poor.count(type), Stacks.of(worse.after(2), own.side()).count(type));
        if (poor.count(type) > Stacks.SCARCE
                || (betterCoversAsFew && !ledger.isFatal(own.side(), Optional.of(type)))
                || !lasts(tops, 1)
                || (!lasts(tops, 3) && !ledger.isFatal(own.side(), Optional.of(type)))
                || ledger.isOnlyPutOff(cover.to())
                || !(ledger.isFatal(own.side(), Optional.of(type))
                        || lasts(tops, 2, LineSearch.TURNS)
                        || (lasts(tops, 2, 4)
                                && (left < 2 || threatToTheLast(type).isPresent())))) {
            return Optional.empty();
        }
        double danger = poor.danger(type) - poor.dangerWith(type, own.count(type));

        Claim claim = turn -> Sentence.message(
                "tzaar.type.coversAndLeaves", turn, TzaarWords.point(cover.to()), TzaarWords.tops(poor, type));
        Optional<Claim> spare = StackPaths.stacking(better.turn(1))
                .map(other -> PieceType.of(other.target()))
                .filter(other -> own.count(other) > own.count(type))
                .map(other -> turn -> Sentence.message(
                        "tzaar.type.coversSpare", turn, other.index(), own.name(), Sentence.number(own.count(other))));
        Sentence lead = Sentence.message("tzaar.lead.covering", own.name(), TzaarWords.topsOnBoard(own, type));
        return Optional.of(Argument.fault(
                        new Heading(TzaarIdeas.COVERING_A_TYPE, lead),
                        Math.max(LEAST[left], OWN_DOING * scale(type) * danger),
                        claim.then(threatToTheLast(type).orElseGet(() -> laterLosses(type))))
                .against(spare.orElse(turn -> Sentence.message("tzaar.type.coversNone", turn, type.index())))
                .counting(own.side(), tops));
    }

    /** The reply to the worse turn, and not that to the better, threatens to win on the type. */
    private Optional<Sentence> threatToTheLast(PieceType type) {
        Predicate<ComparedLine> isThreatened = line -> line.hasTurn(3)
                && Stacks.of(line.after(2), own.side()).threatenedTypes().contains(type);
        return isThreatened.test(worse) && !isThreatened.test(better)
                ? Optional.of(Sentence.message("tzaar.type.lastThreatened", Phrase.of(worse.turn(2))))
                : Optional.empty();
    }

    /** Which of the type the worse line goes on to lose. */
    private Sentence laterLosses(PieceType type) {
        List<Cell> taken = ledger.losses(worse, own.side()).stream()
                .filter(fall -> fall.capture().type() == type)
                .map(Fall::point)
                .toList();
        return taken.isEmpty() || !lasts(TzaarMeasures.tops(type), LineSearch.TURNS)
                ? Sentence.NONE
                : Sentence.message(
                        "tzaar.type.laterLosses", own.enemy().name(), TzaarWords.points(taken), taken.size());
    }

    /** The better turn puts the type on top of a taller stack than the worse does, then or next turn. */
    private Optional<Argument> sheltered(Slide built) {
        PieceType type = PieceType.of(built.stack());
        Measure height = TzaarMeasures.tallestOf(type);
        StackRole role = new StackRole(ledger, better, built.to());
        Stacks rich = role.own();
        if (worse.isIdle()
                || (own.count(type) > Stacks.SCARCE && own.tallest(type) > 1)
                || rich.tallest(type) <= own.tallest(type)
                || !lasts(height, 1, 3)
                || role.isTakenBy(LineSearch.TURNS)) {
            return Optional.empty();
        }
        int left = Math.min(own.count(type), TzaarMeasures.tops(type).of(worse.after(4), own.side()) + 1);
        double weight = FORESIGHT * scale(type) * (poor.dangerWith(type, left) - rich.dangerWith(type, left));
        Claim low = turn -> Sentence.message(
                "tzaar.type.staysLow",
                turn,
                type.index(),
                poor.tallest(type),
                poor.enemy().name(),
                poor.enemy().tallest(),
                poor.count(type));
        return Optional.of(Argument.merit(
                        new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.scarce(own, type)),
                        weight,
                        turn -> Sentence.message(
                                "tzaar.type.stacked",
                                turn,
                                type.index(),
                                role.stack().height(),
                                TzaarWords.point(built.to()),
                                rich.isInReach(built.to()) ? 0 : 1))
                .against(low.then(laterLosses(type)))
                .counting(own.side(), TzaarMeasures.tops(type), height));
    }
}
