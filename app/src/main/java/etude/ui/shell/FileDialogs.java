package etude.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Plain;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import org.jspecify.annotations.Nullable;

/** Asks for files, starting in the folder last used. */
public final class FileDialogs {
    private static final String FOLDER = "files.folder";
    private static final int LONGEST_SUGGESTION = 80;

    private FileDialogs() {}

    /** Offers every file, as formats are told by their content. Empty if the user cancels. */
    public static List<Path> open(Shell shell) {
        JFileChooser chooser = chooser(shell, "Open a Study or a Game Record");
        chooser.setMultiSelectionEnabled(true);
        if (chooser.showOpenDialog(shell.window()) != JFileChooser.APPROVE_OPTION) {
            return List.of();
        }
        shell.settings().put(FOLDER, chooser.getCurrentDirectory());
        File[] several = chooser.getSelectedFiles();
        return Stream.of(several.length > 0 ? several : new File[] {chooser.getSelectedFile()})
                .flatMap(file -> pathOf(shell, file.getPath()).stream())
                .toList();
    }

    /**
     * Asks where to save, and before replacing a file.
     *
     * @param name a suggestion, which may be any text
     * @param ending such as {@code .png}; added to a name that lacks it
     */
    public static Optional<Path> save(Shell shell, String title, String name, String ending) {
        JFileChooser chooser = chooser(shell, title);
        String safe = name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]+", " ").strip();
        chooser.setSelectedFile(new File(safe.substring(0, Math.min(safe.length(), LONGEST_SUGGESTION)) + ending));
        while (chooser.showSaveDialog(shell.window()) == JFileChooser.APPROVE_OPTION) {
            shell.settings().put(FOLDER, chooser.getCurrentDirectory());
            Optional<Path> file =
                    pathOf(shell, withEnding(chooser.getSelectedFile().getPath(), ending));
            if (file.isPresent() && mayWrite(shell, file.get())) {
                return file;
            }
        }
        return Optional.empty();
    }

    /** Of an ending in two parts, such as {@code .etude.json}, the last part alone will do. */
    private static String withEnding(String path, String ending) {
        return path.toLowerCase(Locale.ROOT).endsWith(ending.substring(ending.lastIndexOf('.'))) ? path : path + ending;
    }

    private static boolean mayWrite(Shell shell, Path file) {
        return !Files.exists(file)
                || Dialogs.confirm(
                        shell.window(), "Replace File", file.getFileName() + " exists already. Replace it?", "Replace");
    }

    private static Optional<Path> pathOf(Shell shell, String text) {
        try {
            return Optional.of(Path.of(text));
        } catch (InvalidPathException refused) {
            Dialogs.error(shell.window(), "File Name", text + " cannot name a file here: " + refused.getReason());
            return Optional.empty();
        }
    }

    private static JFileChooser chooser(Shell shell, String title) {
        String folder = shell.settings().get(FOLDER, "");
        JFileChooser chooser = new JFileChooser(folder.isEmpty() ? null : folder) {
            @Override
            public @Nullable String getName(File file) {
                String name = super.getName(file);
                return name == null ? null : Plain.text(name);
            }
        };
        chooser.setDialogTitle(title);
        chooser.setPreferredSize(UIScale.scale(new Dimension(720, 460)));
        return chooser;
    }
}
