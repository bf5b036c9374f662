package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that the better turn threatens to win on a type, and so decides what the reply must do. */
record WinningThreats(Comparison comparison) {
    private static final double WEIGHT = 2.5;

    Stream<Argument> arguments() {
        return threats()
                .filter(any -> !comparison
                        .worse()
                        .turn(2)
                        .moves()
                        .equals(comparison.better().turn(2).moves()))
                .map(this::argument);
    }

    /** A sentence on the threat, to follow another argument. Beside a win of another kind it would only distract. */
    Sentence mention() {
        Stacks left = enemyAfter(comparison.better());
        Optional<PieceType> fallen = new Solution(comparison.better().whole()).fallenType();
        return threats()
                .filter(type -> comparison.better().provenEnd().isEmpty() || fallen.equals(Optional.of(type)))
                .findFirst()
                .map(type -> Sentence.message("tzaar.threat.also", TzaarWords.those(type, left.topped(type))))
                .orElse(Sentence.NONE);
    }

    private Stream<PieceType> threats() {
        return comparison.worse().isIdle()
                        || !comparison.bothHave(2)
                        || !threatened(comparison.worse()).isEmpty()
                ? Stream.empty()
                : threatened(comparison.better()).stream();
    }

    private Stacks enemyAfter(ComparedLine line) {
        return Stacks.of(line.after(1), comparison.opponent());
    }

    private List<PieceType> threatened(ComparedLine line) {
        return enemyAfter(line).threatenedTypes();
    }

    private Argument argument(PieceType type) {
        Stacks enemy = Stacks.of(comparison.position(), comparison.opponent());
        return Argument.merit(new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(enemy, type)), WEIGHT, claim(type))
                .against(turn -> Sentence.message(
                        "tzaar.threat.none",
                        turn,
                        enemy.name(),
                        Phrase.of(comparison.worse().turn(2))))
                .counting(enemy.side(), TzaarMeasures.tops(type));
    }

    /** The better turn's threats, whatever the worse turn has. */
    Optional<Claim> made() {
        Stacks left = enemyAfter(comparison.better());
        List<PieceType> types = threatened(comparison.better());
        if (types.size() < 2) {
            return types.stream().findFirst().map(this::claim);
        }
        return Optional.of(turn -> Sentence.message(
                "tzaar.threat.two",
                turn,
                TzaarWords.those(types.get(0), left.topped(types.get(0))),
                TzaarWords.those(types.get(1), left.topped(types.get(1)))));
    }

    private Claim claim(PieceType type) {
        Stacks left = enemyAfter(comparison.better());
        List<Cell> taken = Capture.allIn(comparison.better().turn(1))
                .filter(capture -> capture.type() == type)
                .map(capture -> capture.slide().to())
                .toList();
        return turn -> Sentence.message(
                "tzaar.threat.made",
                turn,
                TzaarWords.those(type, left.topped(type)),
                left.name(),
                taken.size(),
                TzaarWords.those(type, taken));
    }
}
