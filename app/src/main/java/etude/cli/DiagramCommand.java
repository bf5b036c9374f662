package etude.cli;

import etude.diagram.BoardTheme;
import etude.diagram.Diagram;
import etude.diagram.Orientation;
import etude.diagram.Scene;
import etude.format.page.ImageFormat;
import etude.game.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diagram", description = "Draw a position as a PNG or SVG file.")
final class DiagramCommand implements Callable<Integer> {
    private static final int SMALLEST = 64;
    private static final int LARGEST = 4096;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "POSITION", description = "Position text, in quotes.")
    private String position = "";

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write, ending in .png or .svg.")
    private Path file = Path.of("");

    @Option(names = "--size", paramLabel = "PIXELS", description = "The longer side (default: ${DEFAULT-VALUE}).")
    private int size = ImageFormat.USUAL_SIZE;

    @Option(names = "--dark", description = "Use the dark theme's board.")
    private boolean dark;

    @Option(
            names = "--rotate",
            paramLabel = "DEGREES",
            description = "Turn the board clockwise, in steps of 90 for a board of squares and 30 for a hexagon.")
    private int degrees;

    @Override
    public Integer call() throws IOException {
        // Java 2D would otherwise connect to whatever display the environment names, and fail if that is gone.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        Optional<ImageFormat> format = ImageFormat.ofEnding(file);
        terminal.require(format.isPresent(), file + " must end in .png or .svg");
        terminal.require(
                size >= SMALLEST && size <= LARGEST, "--size is " + SMALLEST + " to " + LARGEST + ", not " + size);
        terminal.requireWritable(file);
        Position parsed = terminal.modules().formats().position(position);
        Scene scene = Scene.of(terminal.modules().get(parsed.game()).painter(), parsed)
                .withOrientation(new Orientation(degrees));
        int step = scene.painter().rotationStep();
        terminal.require(degrees % step == 0, "--rotate is a multiple of " + step + " for this game, not " + degrees);
        format.orElseThrow().save(new Diagram(scene, dark ? BoardTheme.DARK : BoardTheme.LIGHT, size), file);
        return ExitStatus.DONE;
    }
}
