package etude.idea;

import etude.game.Line;
import java.util.List;
import java.util.Optional;

/**
 * Something that a player can learn to see, such as a hole. It is the reason for a mistake, the theme of puzzles, the subject
 * of a lesson and a heading in a report. It has no state, so any thread may use it.
 */
public abstract class Idea {
    private final String id;
    private final String name;
    private final String advice;
    private final List<String> formerIds;

    /** @param formerIds the themes that stand for this idea in users' files */
    protected Idea(String id, String name, String advice, String... formerIds) {
        this.id = id;
        this.name = name;
        this.advice = advice;
        this.formerIds = List.of(formerIds);
    }

    /** Its name in files and in the commands' output; unique within its game. */
    public final String id() {
        return id;
    }

    public final String name() {
        return name;
    }

    /** One line to take into one's own games. */
    public final String advice() {
        return advice;
    }

    /** Whether a file that gives this id means this idea. */
    public final boolean hasId(String stored) {
        return id.equals(stored) || formerIds.contains(stored);
    }

    /** The ways in which this idea tells the better line from the worse; mostly none or one. */
    public abstract List<Finding> find(Comparison comparison);

    /** What takes a forecast or another search, or says little. It is asked for only where no idea has found anything. */
    public Optional<Finding> findAsLastResort(Comparison comparison) {
        return Optional.empty();
    }

    /**
     * How the played line ends, where both turns win or both lose and neither is better. A won line that was played stands as
     * the better, and a lost one as the worse.
     */
    public Optional<Finding> findInSharedEnd(Comparison comparison) {
        return Optional.empty();
    }

    /** Whether a puzzle's solution shows this idea: a win's main line, or else the key and the solver's next turns. */
    public abstract boolean isShownBy(Line solution);

    /** Whether it can be a puzzle's theme at all. */
    public boolean hasPuzzles() {
        return true;
    }

    @Override
    public final String toString() {
        return id;
    }
}
