package etude.ui.share;

import etude.diagram.Scene;
import etude.format.Formats;
import etude.game.Game;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.puzzle.Puzzle;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.share.PuzzlePicker.PuzzleSet;
import etude.ui.widget.Dialogs;
import etude.workspace.ChapterFilter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Opens the Export dialog on the study in front and the bundled packs, at the kind that was chosen last. */
public final class ExportLauncher {
    public final Command command;

    private ExportKind lastKind = ExportKind.PICTURE;

    /** The chapters that the list's filter hides are left out. */
    public ExportLauncher(
            VisibleStudy visible,
            Supplier<Scene> board,
            Supplier<ChapterFilter> filter,
            PuzzleCatalogue catalogue,
            Formats formats,
            SceneFactory looks,
            Dialogs dialogs,
            Exporter exporter,
            Runnable help) {
        command = new Command("file.export", Messages.get("share.export.command"), () -> {
                    Optional<StudyParts> shown =
                            visible.shown().map(study -> StudyParts.of(study, board.get(), filter.get()));
                    PuzzlePicker picker = new PuzzlePicker(sets(shown, formats, catalogue), looks);
                    lastKind = new ExportDialog(dialogs.owner(), shown, picker, formats, looks, exporter, help)
                            .open(lastKind);
                })
                .key("menu shift E");
    }

    /** The study's own puzzles first, and then the pack of its game. */
    private static List<PuzzleSet> sets(Optional<StudyParts> shown, Formats formats, PuzzleCatalogue catalogue) {
        Predicate<Game> isOther = game ->
                shown.filter(study -> study.chapter().game().equals(game)).isEmpty();
        return Stream.concat(
                        shown.filter(study -> study.has(ExportPart.PUZZLES)).map(ExportLauncher::own).stream(),
                        formats.games().all().stream()
                                .sorted(Comparator.comparing(isOther::test))
                                .map(game -> pack(game, catalogue)))
                .toList();
    }

    private static PuzzleSet own(StudyParts study) {
        return new PuzzleSet(study.name(), monitor -> Puzzle.allIn(study.study(ExportPart.PUZZLES)));
    }

    private static PuzzleSet pack(Game game, PuzzleCatalogue catalogue) {
        return new PuzzleSet(
                Messages.get("puzzle.packName", game.name()),
                monitor -> catalogue.all().stream()
                        .map(PuzzleEntry::puzzle)
                        .filter(puzzle -> puzzle.game().equals(game))
                        .toList());
    }
}
