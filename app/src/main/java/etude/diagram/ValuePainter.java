package etude.diagram;

import static etude.diagram.Geometry.translucent;

import etude.diagram.MoveLabel.Tier;
import etude.game.Cell;
import etude.game.Piece;
import etude.text.Messages;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Paints the moves' values. The more a move loses, the smaller and quieter its label, so that the eye finds the good ones. */
final class ValuePainter {
    /** The largest text that leaves a piece's type in sight. */
    private static final double ON_RIM = 0.23;

    private final Surface surface;
    private final BadgePainter badges;
    private final Layout layout;
    private final BoardTheme theme;

    ValuePainter(Surface surface, BadgePainter badges, Layout layout, BoardTheme theme) {
        this.surface = surface;
        this.badges = badges;
        this.layout = layout;
        this.theme = theme;
    }

    static Color colour(Tier tier, BoardTheme theme) {
        return switch (tier) {
            case BEST -> OverlayColours.GREEN.on(theme);
            case GOOD -> theme.either(0x4FAE55, 0x7CCB7F);
            case INACCURACY -> theme.either(0xDDB21A, 0xE3C84F);
            case MISTAKE -> theme.either(0xE8832A, 0xF0A05A);
            case BLUNDER -> theme.either(0xD4504A, 0xF07C78);
        };
    }

    /** While a line is previewed, only the label that is pointed at stays. */
    void paint(Map<Cell, MoveLabel> shown, @Nullable Cell pointed) {
        AnalysisOverlay overlay = layout.scene().overlay();
        Map<Cell, Piece> pieces = layout.setup().pieces();
        shown.forEach((cell, label) -> {
            if (overlay.preview() != null && !cell.equals(pointed)) {
                return;
            }
            double opacity = label.unsure() ? 0.6 : 1;
            Point2D centre = layout.centre(cell);
            if (!pieces.containsKey(cell)) {
                paintPlate(centre, label.text(), label.tier(), 1, opacity);
            } else if (cell.equals(label.move().to()) || label.tier() == Tier.BEST || cell.equals(pointed)) {
                // Below the piece's type, and beside its height.
                Point2D rim = Geometry.shifted(centre, pieces.get(cell).height() > 1 ? -0.2 : 0, 0.43);
                paintPlate(rim, label.text(), label.tier(), Math.min(1, ON_RIM / size(label.tier())), opacity);
            } else {
                paintSign(Geometry.shifted(centre, -0.3, -0.3), label.tier(), opacity);
            }
        });
        overlay.labels().stream()
                .filter(label -> label.move().isPass())
                .forEach(pass -> layout.freeCorner(1)
                        .ifPresent(corner -> paintPlate(
                                corner,
                                Messages.get("board.passValue", pass.text()),
                                pass.tier(),
                                0.86,
                                pass.unsure() ? 0.6 : 1)));
    }

    private static double size(Tier tier) {
        return switch (tier) {
            case BEST -> 0.3;
            case GOOD -> 0.27;
            case INACCURACY -> 0.245;
            case MISTAKE, BLUNDER -> 0.225;
        };
    }

    private void paintPlate(Point2D at, String text, Tier tier, double scale, double opacity) {
        Color colour = colour(tier, theme);
        Color fill = tier == Tier.BEST ? colour : tint(colour, tier == Tier.GOOD ? 0.5 : 0.3);
        Color ink = OverlayColours.against(fill);
        Color edge = tier == Tier.BEST ? ink : translucent(colour, 0.7);
        double fitted = scale * Math.min(size(tier), text.length() > 3 ? 0.28 : 1);
        // A plate stays opaque enough to be read on a piece.
        badges.paintPlate(
                at,
                text,
                fitted,
                translucent(fill, Math.min(1, 1.4 * opacity)),
                translucent(ink, opacity),
                translucent(edge, opacity));
    }

    private Color tint(Color colour, double share) {
        Color paper = theme.either(0xFFFDF7, 0x22262E);
        IntBinaryOperator mix = (from, to) -> (int) (from + share * (to - from));
        return new Color(
                mix.applyAsInt(paper.getRed(), colour.getRed()),
                mix.applyAsInt(paper.getGreen(), colour.getGreen()),
                mix.applyAsInt(paper.getBlue(), colour.getBlue()));
    }

    private void paintSign(Point2D at, Tier tier, double opacity) {
        Color colour = translucent(colour(tier, theme), opacity);
        Color edge = translucent(theme.either(0xFFFFFF, 0x171A20), opacity);
        Shape sign = sign(at, tier, 1);
        surface.stroke(sign, edge, 0.045);
        surface.fill(sign, colour);
        badges.reserve(at);
    }

    /** A piece's best move, by shape as well as colour: a triangle up, a diamond, a triangle down or a small dot. */
    static Shape sign(Point2D at, Tier tier, double scale) {
        return switch (tier) {
            case BEST, GOOD -> Geometry.regular(at, 3, scale * 0.17, 180, 0.05);
            case INACCURACY -> Geometry.regular(at, 4, scale * 0.125, 0, 0.03);
            case MISTAKE -> Geometry.regular(at, 3, scale * 0.125, 0, 0.03);
            case BLUNDER -> Geometry.circle(at, scale * 0.06);
        };
    }
}
