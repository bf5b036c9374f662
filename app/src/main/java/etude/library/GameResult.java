package etude.library;

import etude.game.Side;
import etude.study.Chapter;
import java.util.List;

/** How a recorded game came out. Libraries store the {@link #code}. */
public enum GameResult {
    NONE(0, ""),
    FIRST_WON(1, "1-0"),
    DRAWN(2, "1/2-1/2"),
    SECOND_WON(3, "0-1");

    private static final List<GameResult> ALL = List.of(values());

    final int code;
    private final String tag;

    GameResult(int code, String tag) {
        this.code = code;
        this.tag = tag;
    }

    /** The rules' if the game is over, else its tag's. */
    static GameResult of(Chapter chapter) {
        String recorded = chapter.result().orElse("");
        return ALL.stream()
                .filter(result -> result.tag.equals(recorded))
                .findFirst()
                .orElse(NONE);
    }

    static GameResult ofCode(int code) {
        return ALL.stream().filter(result -> result.code == code).findFirst().orElse(NONE);
    }

    public boolean isWonBy(Side side) {
        return this == (side == Side.FIRST ? FIRST_WON : SECOND_WON);
    }

    /** As people write it. */
    public String display() {
        return tag.replace("1/2", "½").replace('-', '–');
    }
}
