package etude.ui.share;

import etude.diagram.BoardTheme;
import etude.diagram.Diagram;
import etude.diagram.Scene;
import java.awt.image.BufferedImage;
import java.util.List;

/**
 * The beginning of an export: some boards, or else its text.
 *
 * @param summary says what the whole holds
 */
record Preview(String summary, List<Picture> pictures, String text) {
    static final int MOST_BOARDS = 6;

    record Picture(BufferedImage image, String caption) {}

    record CaptionedScene(Scene scene, String caption) {}

    static Preview ofText(String summary, String text) {
        return new Preview(summary, List.of(), text);
    }

    static Preview ofBoards(String summary, List<CaptionedScene> boards, int pixels) {
        int size = boards.size() > 1 ? pixels / 2 : pixels;
        return new Preview(
                summary,
                boards.stream()
                        .map(board -> new Picture(
                                new Diagram(board.scene(), BoardTheme.LIGHT, size).image(), board.caption()))
                        .toList(),
                "");
    }
}
