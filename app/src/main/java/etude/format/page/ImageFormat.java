package etude.format.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import etude.diagram.Diagram;
import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The formats in which a diagram is saved. */
public enum ImageFormat {
    PNG,
    SVG;

    /** The longer side of a diagram, in pixels, unless another is asked for. */
    public static final int USUAL_SIZE = 800;

    public static Optional<ImageFormat> ofEnding(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.ending()))
                .findFirst();
    }

    /** With its dot. */
    public String ending() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public void save(Diagram diagram, Path file) throws FormatException {
        SafeFiles.write(file, out -> write(diagram, out));
    }

    private void write(Diagram diagram, OutputStream out) throws IOException {
        if (this == SVG) {
            out.write(diagram.svg().getBytes(UTF_8));
            return;
        }
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(diagram.image(), "png", buffer);
        }
    }
}
