package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments about who has the tallest stack once the reply is made. */
final class Heights {
    /** If the turn decides who is the taller, and that lasts. */
    private static final double DECIDES = 3;

    private static final double NARROWS = 1.2;
    private static final double TALLER = 0.9;
    private static final double UNDECIDED = 0.5;

    /** If it takes the next turn too. */
    private static final double LATER = 1.4;

    /** To be outgrown costs so much more where the tallest stack is the last of its type. */
    private static final double AT_STAKE = 1.6;

    /** With a greater difference in height, the race is decided. */
    private static final int CLOSE = 2;

    private final Ledger ledger;
    private final Spending spending;
    private final Comparison comparison;
    private final Stacks own;

    Heights(Ledger ledger, Spending spending) {
        this.ledger = ledger;
        this.spending = spending;
        comparison = ledger.comparison();
        own = Stacks.of(comparison.position(), comparison.mover());
    }

    Stream<Argument> arguments() {
        if (!comparison.bothHave(2) || Math.abs(own.tallest() - own.enemy().tallest()) > CLOSE) {
            return Stream.empty();
        }
        return Stream.of(atOnce(), grownNextTurn().stream(), taller())
                .flatMap(some -> some)
                .limit(1);
    }

    private Stream<Argument> atOnce() {
        int behind = lead(comparison.worse());
        int ahead = lead(comparison.better());
        boolean lasts = !comparison.reaches(4) || comparison.netGain(TzaarMeasures.TALLEST, 4) > 0;
        boolean decides = Integer.signum(ahead) > Integer.signum(behind);
        if (ahead <= behind
                || behind > 0
                || !(lasts || (decides && ledger.onlyIn(comparison.worse(), 2).isEmpty()))) {
            return Stream.empty();
        }
        double weight = (decides && lasts ? DECIDES : NARROWS) * (atStake().isPresent() ? AT_STAKE : 1);
        return Stream.of(grown(weight, ahead), stopped(weight)).flatMap(Optional::stream);
    }

    /** The better turn is ahead in height at once and still after three rounds, whatever the replies make of it. */
    private Stream<Argument> taller() {
        return comparison.gain(TzaarMeasures.TALLEST, own.side(), 1) > 0
                        && Stream.of(3, 5).allMatch(turns -> comparison.netGain(TzaarMeasures.TALLEST, turns) > 0)
                        && lead(comparison.worse()) <= 0
                ? grown(TALLER, lead(comparison.better())).stream()
                : Stream.empty();
    }

    /** The stack that the better turn builds grows again next turn, to a height that the worse line cannot reach then, and falls behind for good. */
    private Optional<Argument> grownNextTurn() {
        ComparedLine better = comparison.better();
        Stacks poor = Stacks.of(comparison.worse().after(4), own.side());
        Stacks rich = Stacks.of(better.after(4), own.side());
        if (comparison.worse().isIdle()
                || !comparison.bothHave(LineSearch.TURNS)
                || poor.tallest() > poor.enemy().tallest()
                || Stacks.of(comparison.worse().after(2), own.side()).canBuild(rich.tallest())
                || comparison.gain(TzaarMeasures.TALLEST, own.side(), 4) <= 0
                || comparison.netGain(TzaarMeasures.TALLEST, LineSearch.TURNS) <= 0) {
            return Optional.empty();
        }
        Claim behind = spending.ofWorse()
                .then(Sentence.message(
                        "tzaar.height.behindLater",
                        own.name(),
                        poor.tallest(),
                        own.enemy().name(),
                        poor.enemy().tallest(),
                        rich.tallest()));
        return StackRole.allIn(ledger, better).stream()
                .filter(role -> !role.isTakenBy(LineSearch.TURNS))
                .flatMap(role -> StackPaths.stacking(better.turn(3))
                        .filter(next -> StackPaths.heightAfter(next) == rich.tallest()
                                && StackPaths.parts(better.stretch(2, 3), next.to())
                                        .contains(role.point()))
                        .map(next -> Argument.merit(
                                        new Heading(TzaarIdeas.HEIGHT_RACE, Leads.race(own)),
                                        rich.tallest() < rich.enemy().tallest()
                                                        || poor.tallest()
                                                                == poor.enemy().tallest()
                                                ? UNDECIDED
                                                : LATER,
                                        role.placed()
                                                .then(Sentence.message(
                                                        "tzaar.height.growsAgain",
                                                        TzaarWords.move(next),
                                                        rich.tallest(),
                                                        own.enemy().name(),
                                                        rich.enemy().tallest())))
                                .against(behind)
                                .orAside(Sentence.message(
                                        "tzaar.aside.growsAgain",
                                        TzaarWords.move(next),
                                        rich.tallest(),
                                        TzaarWords.point(role.point())))
                                .counting(own.side(), TzaarMeasures.TALLEST))
                        .stream())
                .findFirst();
    }

    /** The type of the tower, if the worse turn leaves no other of it, and the tower is then outgrown. */
    private Optional<PieceType> atStake() {
        Stacks left = Stacks.of(comparison.worse().after(1), own.side());
        return left.tower()
                .map(left::at)
                .map(PieceType::of)
                .filter(type -> left.count(type) == 1 && lead(comparison.worse()) < 0);
    }

    /** After the reply. */
    private int lead(ComparedLine line) {
        Stacks after = Stacks.of(line.after(2), own.side());
        return after.tallest() - after.enemy().tallest();
    }

    /** The reply's stacking, if it gives the enemy a taller stack than it had. */
    private Optional<Slide> enemyGrowth() {
        return StackPaths.stacking(comparison.worse().turn(2))
                .filter(built -> StackPaths.heightAfter(built) > own.enemy().tallest());
    }

    private Optional<Argument> grown(double weight, int ahead) {
        ComparedLine better = comparison.better();
        int low = TzaarMeasures.TALLEST.of(comparison.worse().after(1), own.side());
        return StackPaths.stacking(better.turn(1))
                .filter(built -> StackPaths.heightAfter(built) > low
                        && !comparison.worse().isIdle()
                        && !comparison
                                .worse()
                                .stretch(3, 3)
                                .moves()
                                .containsAll(better.turn(1).moves())
                        && !StackPaths.isTaken(better.turn(2), built.to())
                        && !(ahead > 0 && isOutgrownByTheSameReply(built)))
                .map(built -> {
                    StackRole role = new StackRole(ledger, better, built.to());
                    Claim grows = turn -> Sentence.message(
                            "tzaar.height.grows",
                            turn,
                            role.stack().height(),
                            TzaarWords.point(built.to()),
                            Integer.signum(ahead) + 1,
                            Phrase.of(better.turn(2)));
                    Sentence use = role.prize()
                            .map(Fall::takenLater)
                            .orElseGet(() -> TzaarWords.threats(better.after(1), built.to()));
                    Sentence danger = atStake()
                            .map(type -> Sentence.message("tzaar.height.atStake", own.name(), type.index()))
                            .orElse(Sentence.NONE);
                    return Argument.merit(new Heading(TzaarIdeas.HEIGHT_RACE, Leads.race(own)), weight, grows.then(use))
                            .against(fallsBehind(low).then(danger))
                            .orAside(Sentence.message(
                                    "tzaar.aside.grows",
                                    own.name(),
                                    role.stack().height(),
                                    own.enemy().name(),
                                    Integer.signum(role.stack().height()
                                                    - role.own().enemy().tallest())
                                            + 1))
                            .counting(own.side(), TzaarMeasures.TALLEST);
                });
    }

    private boolean isOutgrownByTheSameReply(Slide built) {
        return SameReply.stacksAfter(comparison)
                .filter(after -> after.enemy().tallest() > StackPaths.heightAfter(built))
                .isPresent();
    }

    /** @param low the height that the worse turn leaves the mover with */
    private Claim fallsBehind(int low) {
        ComparedLine worse = comparison.worse();
        Stacks enemy = own.enemy();
        int spent = StackPaths.stacking(worse.turn(1)).isEmpty() ? 0 : low > own.tallest() ? 2 : 1;
        Optional<Slide> growth = enemyGrowth();
        if (growth.isEmpty()) {
            return turn -> Sentence.message(
                    "tzaar.height.stays", turn, own.name(), low, enemy.name(), low < enemy.tallest() ? 0 : 1, spent);
        }
        int height = StackPaths.heightAfter(growth.get());
        if (low == 1) {
            return spending.ofWorse().then(Sentence.message("tzaar.height.second", enemy.name(), height));
        }
        return turn -> Sentence.message(
                        "tzaar.height.overtaken",
                        turn,
                        own.name(),
                        low,
                        Phrase.of(worse.turn(2)),
                        enemy.name(),
                        height,
                        spent)
                .then(TzaarWords.threats(worse.after(2), growth.get().to()));
    }

    private Optional<Claim> hindrance(Slide growth) {
        boolean isRuledOut =
                !Stacks.of(comparison.better().after(1), own.enemy().side()).canBuild(StackPaths.heightAfter(growth));
        return isRuledOut
                ? Prevention.of(comparison, growth.to())
                : SameReply.of(comparison, growth.to()).flatMap(same -> same.punishment(growth.to()::equals));
    }

    /** The better turn rules out, or is ready to punish, the stacking with which the reply grows. */
    private Optional<Argument> stopped(double weight) {
        return enemyGrowth()
                .filter(growth ->
                        comparison.gain(TzaarMeasures.TALLEST, own.enemy().side(), 2) > 0)
                .flatMap(growth -> hindrance(growth)
                        .map(remedy -> Argument.fault(
                                        new Heading(TzaarIdeas.HEIGHT_RACE, Leads.race(own)),
                                        weight,
                                        turn -> Sentence.message(
                                                "tzaar.height.allows",
                                                turn,
                                                own.enemy().name(),
                                                StackPaths.heightAfter(growth),
                                                Phrase.of(comparison.worse().turn(2))))
                                .against(remedy)
                                .counting(own.enemy().side(), TzaarMeasures.TALLEST)));
    }
}
