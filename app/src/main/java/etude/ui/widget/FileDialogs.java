package etude.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import etude.workspace.Settings;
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

    private final Dialogs dialogs;
    private final Settings settings;

    public FileDialogs(Dialogs dialogs, Settings settings) {
        this.dialogs = dialogs;
        this.settings = settings;
    }

    /** Offers every file, as formats are told by their content. Empty if the user cancels. */
    public List<Path> open() {
        return open(chooser(Messages.get("window.file.openTitle")));
    }

    public List<Path> openFilesOrFolders(String title) {
        JFileChooser chooser = chooser(title);
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        return open(chooser);
    }

    private List<Path> open(JFileChooser chooser) {
        chooser.setMultiSelectionEnabled(true);
        if (chooser.showOpenDialog(dialogs.owner()) != JFileChooser.APPROVE_OPTION) {
            return List.of();
        }
        settings.put(FOLDER, chooser.getCurrentDirectory());
        File[] several = chooser.getSelectedFiles();
        return Stream.of(several.length > 0 ? several : new File[] {chooser.getSelectedFile()})
                .flatMap(file -> pathOf(file.getPath()).stream())
                .toList();
    }

    /**
     * Asks where to save, and before replacing a file.
     *
     * @param name a suggestion, which may be any text
     * @param endings such as {@code .png}; the first is added to a name that has none of them
     */
    public Optional<Path> save(String title, String name, List<String> endings) {
        JFileChooser chooser = chooser(title);
        String safe = name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]+", " ").strip();
        chooser.setSelectedFile(
                new File(safe.substring(0, Math.min(safe.length(), LONGEST_SUGGESTION)) + endings.get(0)));
        while (chooser.showSaveDialog(dialogs.owner()) == JFileChooser.APPROVE_OPTION) {
            settings.put(FOLDER, chooser.getCurrentDirectory());
            Optional<Path> file = pathOf(withEnding(chooser.getSelectedFile().getPath(), endings));
            if (file.isPresent() && mayWrite(file.get())) {
                return file;
            }
        }
        return Optional.empty();
    }

    /** Of an ending in two parts, such as {@code .etude.json}, the last part alone will do. */
    private static String withEnding(String path, List<String> endings) {
        String lower = path.toLowerCase(Locale.ROOT);
        return endings.stream().anyMatch(ending -> lower.endsWith(ending.substring(ending.lastIndexOf('.'))))
                ? path
                : path + endings.get(0);
    }

    private boolean mayWrite(Path file) {
        return !Files.exists(file)
                || dialogs.confirm(
                        Messages.get("window.file.replaceTitle"),
                        Messages.get("window.file.replaceQuestion", file.getFileName()),
                        Messages.get("common.replace"));
    }

    private Optional<Path> pathOf(String text) {
        try {
            return Optional.of(Path.of(text));
        } catch (InvalidPathException refused) {
            dialogs.error(
                    Messages.get("window.file.badNameTitle"),
                    Messages.get("window.file.badName", text, refused.getReason()));
            return Optional.empty();
        }
    }

    private JFileChooser chooser(String title) {
        String folder = settings.get(FOLDER, "");
        JFileChooser chooser = new JFileChooser(folder.isEmpty() ? null : folder) {
            @Override
            public @Nullable String getName(File file) {
                String name = super.getName(file);
                return name == null ? null : PlainText.text(name);
            }
        };
        chooser.setDialogTitle(title);
        chooser.setPreferredSize(UIScale.scale(new Dimension(720, 460)));
        return chooser;
    }
}
