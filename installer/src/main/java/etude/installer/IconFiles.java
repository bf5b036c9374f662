package etude.installer;

import static java.nio.charset.StandardCharsets.US_ASCII;

import etude.ui.widget.AppIcon;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The window's icon as each system wants it. The files of Windows and macOS are a short header around a PNG. */
final class IconFiles {
    private IconFiles() {}

    static Path write(Platform platform, Path folder) throws IOException {
        return switch (platform) {
            case LINUX -> Files.write(folder.resolve("etude.png"), png(256));
            case WINDOWS -> Files.write(folder.resolve("etude.ico"), ico(png(256)));
            case MAC -> Files.write(folder.resolve("etude.icns"), icns(png(512)));
        };
    }

    private static byte[] png(int pixels) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(AppIcon.image(pixels), "png", bytes);
        return bytes.toByteArray();
    }

    private static byte[] ico(byte[] png256) {
        int header = 22;
        ByteBuffer file = ByteBuffer.allocate(header + png256.length).order(ByteOrder.LITTLE_ENDIAN);
        // An icon file of one image; a width and height of 0, meaning 256; one plane of 32 bits.
        file.put(new byte[] {0, 0, 1, 0, 1, 0}).put(new byte[] {0, 0, 0, 0}).put(new byte[] {1, 0, 32, 0});
        return file.putInt(png256.length).putInt(header).put(png256).array();
    }

    private static byte[] icns(byte[] png512) {
        int header = 8;
        ByteBuffer file = ByteBuffer.allocate(2 * header + png512.length);
        file.put("icns".getBytes(US_ASCII)).putInt(file.capacity());
        return file.put("ic09".getBytes(US_ASCII))
                .putInt(header + png512.length)
                .put(png512)
                .array();
    }
}
