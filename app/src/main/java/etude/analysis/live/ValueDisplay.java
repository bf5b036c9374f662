package etude.analysis.live;

import etude.analysis.ScoreText;
import etude.analysis.values.MoveValue;
import etude.analysis.values.ValuedLine;
import etude.text.Messages;

/** Which number stands for a move's value on the board. */
public enum ValueDisplay {
    /** The win chance until more is proven: then the turns, and at last the margin. */
    AUTOMATIC(Messages.get("solver.displayAutomatic")),
    CHANCE(Messages.get("solver.displayChance")),
    /** In a game that is not decided by counting, the chance. */
    MARGIN(Messages.get("solver.displayMargin")),
    LOSS(Messages.get("solver.displayLoss"));

    private final String title;

    ValueDisplay(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The difference of the two chances as they are shown, in whole points. */
    public static long pointsLost(MoveValue move) {
        double own = 100 * move.value().chance();
        return Math.round(own + move.loss()) - Math.round(own);
    }

    public String of(MoveValue move) {
        ValuedLine value = move.value();
        return switch (this) {
            case AUTOMATIC -> value.verdict().isProven() ? value.label() : CHANCE.of(move);
            case CHANCE ->
                value.verdict().isProven()
                        ? ScoreText.label(value.verdict(), value.chance())
                        : ScoreText.percent(value.chance());
            case MARGIN -> value.margin().map(ScoreText::label).orElseGet(() -> CHANCE.of(move));
            case LOSS -> pointsLost(move) == 0 ? "0" : "−" + pointsLost(move);
        };
    }
}
