package etude.diagram;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.geom.RoundRectangle2D;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Draws SVG elements. Gradients and stamped figures are defined once and referred to, also from other drawings of the same
 * surface, which keeps a page of many diagrams small.
 */
final class SvgSurface implements Surface {
    /** SVG units in a cell. Browsers set text badly at sizes below one. */
    static final int UNIT = 100;

    private final Map<Object, String> ids = new HashMap<>();
    private final StringBuilder definitions = new StringBuilder();
    private StringBuilder out = new StringBuilder();

    /** The elements of one drawing, one a line. */
    String draw(Consumer<Surface> drawing) {
        StringBuilder outer = out;
        out = new StringBuilder();
        drawing.accept(this);
        String elements = out.toString();
        out = outer;
        return elements;
    }

    /** What the drawings so far refer to. */
    String definitions() {
        return "<defs>\n" + definitions + "</defs>\n";
    }

    @Override
    public void fill(Shape shape, Color colour) {
        element(shape, paint("fill", "fill-opacity", colour));
    }

    @Override
    public void fill(Shape shape, Color top, Color bottom) {
        String gradient = define(
                List.of(top, bottom),
                id -> "<linearGradient id=\"" + id + "\" x2=\"0\" y2=\"1\"><stop offset=\"0\""
                        + paint("stop-color", "stop-opacity", top) + "/><stop offset=\"1\""
                        + paint("stop-color", "stop-opacity", bottom) + "/></linearGradient>\n");
        element(shape, " fill=\"url(#" + gradient + ")\"");
    }

    @Override
    public void stroke(Shape shape, Color colour, double width) {
        element(
                shape,
                " fill=\"none\"" + paint("stroke", "stroke-opacity", colour) + length("stroke-width", width)
                        + " stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    }

    @Override
    public void text(String text, double x, double y, double size, Color colour) {
        out.append("<text" + length("x", x) + length("y", y + BASELINE * size) + length("font-size", size))
                .append(" font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\"")
                .append(paint("fill", "fill-opacity", colour) + ">")
                .append(text.replace("&", "&amp;").replace("<", "&lt;").replaceAll("\\p{Cntrl}", " ") + "</text>\n");
    }

    @Override
    public void stamp(Object identity, Consumer<Surface> figure, AffineTransform place, double opacity) {
        String figureId = define(identity, id -> "<g id=\"" + id + "\">\n" + draw(figure) + "</g>\n");
        out.append("<use xlink:href=\"#" + figureId + "\" transform=\"translate(")
                .append(number(UNIT * place.getTranslateX()) + " " + number(UNIT * place.getTranslateY()) + ")");
        if (place.getScaleX() != 1 || place.getScaleY() != 1) {
            out.append(" scale(" + number(place.getScaleX()) + " " + number(place.getScaleY()) + ")");
        }
        out.append(opacity < 1 ? "\" opacity=\"" + number(opacity) : "").append("\"/>\n");
    }

    private String define(Object identity, Function<String, String> definition) {
        String id = ids.get(identity);
        if (id == null) {
            id = "figure" + ids.size();
            ids.put(identity, id);
            String element = definition.apply(id);
            definitions.append(element);
        }
        return id;
    }

    private void element(Shape shape, String style) {
        if (shape instanceof Ellipse2D circle && circle.getWidth() == circle.getHeight()) {
            out.append("<circle" + length("cx", circle.getCenterX()) + length("cy", circle.getCenterY()))
                    .append(length("r", circle.getWidth() / 2));
        } else if (shape instanceof RoundRectangle2D box) {
            out.append("<rect" + length("x", box.getX()) + length("y", box.getY()) + length("width", box.getWidth()))
                    .append(length("height", box.getHeight()) + length("rx", box.getArcWidth() / 2));
        } else {
            out.append("<path d=\"" + path(shape) + "\"");
        }
        out.append(style).append("/>\n");
    }

    private static String path(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] numbers = new double[6];
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int type = segments.currentSegment(numbers);
            path.append("MLQCZ".charAt(type));
            int count = type == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, type);
            for (int i = 0; i < count; i++) {
                path.append(i == 0 ? "" : " ").append(number(UNIT * numbers[i]));
            }
        }
        return path.toString();
    }

    private static String paint(String attribute, String opacityAttribute, Color colour) {
        String opacity = " " + opacityAttribute + "=\"" + number(colour.getAlpha() / 255.0) + "\"";
        return String.format(Locale.ROOT, " %s=\"#%06x\"", attribute, colour.getRGB() & 0xFFFFFF)
                + (colour.getAlpha() < 255 ? opacity : "");
    }

    private static String length(String attribute, double cells) {
        return " " + attribute + "=\"" + number(UNIT * cells) + "\"";
    }

    /** To two decimals, with a point in every locale. */
    static String number(double value) {
        return BigDecimal.valueOf(Math.round(100 * value), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
