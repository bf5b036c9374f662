package etude.ui.widget;

import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JComponent;

/** A place in the manual that describes a part of the window. */
public enum HelpTopic {
    FIRST_STEPS("first-steps.md"),
    STUDY("studying.md"),
    SOLVER("analysing.md#the-solver"),
    FORECAST("analysing.md#the-forecast"),
    VALUES("analysing.md#every-moves-value"),
    EXPLANATION("analysing.md#why"),
    REVIEW("analysing.md#reviewing-a-game"),
    TODAY("practice.md#today"),
    PUZZLES("practice.md#puzzles"),
    PLAYING("practice.md#playing-the-solver"),
    LESSONS("practice.md#lessons"),
    OTHER_EXERCISES("practice.md#lines-guessing-and-mistakes"),
    REVISION("practice.md#what-comes-back"),
    EXPLORER("library.md#the-explorer"),
    GAME_TABLE("library.md#the-game-table"),
    REPORT("library.md#a-players-report"),
    REPERTOIRE("openings.md#a-repertoire"),
    SHARING("sharing.md"),
    SET_UP("composing.md"),
    COMPOSING_PUZZLES("puzzles.md"),
    RULES("rules.md"),
    KEYS("keys.md");

    private final String address;

    HelpTopic(String address) {
        this.address = address;
    }

    /** A link from the manual's top folder. */
    public String address() {
        return address;
    }

    /** Makes this the topic for as long as the panel shows. */
    public void describes(JComponent panel) {
        panel.putClientProperty(HelpTopic.class, this);
    }

    /** That of the last visible panel that has one, so an explanation comes before the page above it. */
    public static Optional<HelpTopic> shownIn(Container area) {
        if (area instanceof JComponent panel && panel.getClientProperty(HelpTopic.class) instanceof HelpTopic topic) {
            return Optional.of(topic);
        }
        return Arrays.stream(area.getComponents())
                .filter(Component::isVisible)
                .filter(Container.class::isInstance)
                .flatMap(child -> shownIn((Container) child).stream())
                .reduce((earlier, later) -> later);
    }
}
