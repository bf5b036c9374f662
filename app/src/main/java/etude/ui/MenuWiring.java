package etude.ui;

import com.formdev.flatlaf.util.SystemInfo;
import etude.text.Messages;
import etude.ui.chapters.ChapterCommands;
import etude.ui.command.Menu;
import etude.ui.files.StudyCloser;
import etude.ui.frame.MainMenus;
import etude.ui.library.explorer.ExplorerPage;
import etude.ui.practice.PracticeCommands;
import etude.ui.study.EditCommands;
import etude.ui.study.StepCommands;
import java.util.List;

/**
 * Puts every subject's commands into the menus, by what a user would look for. A command is unlisted if its place is a
 * button or a gesture beside the thing that it acts on.
 */
record MenuWiring(
        FilesWiring files,
        StudyWiring study,
        SharingWiring sharing,
        AnalysisWiring analysis,
        LibraryWiring library,
        ExplorerPage explorer,
        PracticeWiring practice,
        ComposingWiring composing,
        StudyCloser closer) {

    void addTo(MainMenus menus) {
        addFile(menus.file);
        addEdit(menus.edit);
        addStudy(menus.study);
        addAnalysis(menus.analysis);
        addPractice(menus.practice);
        addView(menus.view);
    }

    private void addFile(Menu menu) {
        menu.group(
                        files.commands.newMenu().group(composing.puzzles.newPuzzles),
                        files.commands.open,
                        Menu.changing(Messages.get("menu.openRecent"), files.commands::recent),
                        files.commands.sampleMenu())
                .group(files.commands.save, files.commands.saveAs, sharing.export)
                .group(
                        library.tables.ofLibrary,
                        new Menu(Messages.get("menu.addToLibrary"))
                                .group(library.updater.addFiles, library.updater.addStudy))
                // On macOS the system's own menu has Quit.
                .group(SystemInfo.isMacOS ? List.of(closer.close) : List.of(closer.close, closer.quit))
                .unlisted(files.switching);
    }

    private void addEdit(Menu menu) {
        EditCommands edits = study.edits;
        menu.group(edits.undo, edits.redo)
                .group(
                        new Menu(Messages.get("menu.copy"))
                                .group(sharing.copies.line, sharing.copies.position, sharing.copies.picture),
                        files.pasteAndDrop.paste)
                .group(study.moves.comment, edits.glyphs, edits.eraseShapes)
                .group(
                        new Menu(Messages.get("menu.move"))
                                .group(study.board.type, study.board.keyboard, study.board.pass)
                                .group(study.studyBoard.replace),
                        new Menu(Messages.get("menu.variation")).group(edits.promote, edits.makeMainLine, edits.fold),
                        edits.delete)
                .unlisted(composing.placement.commands);
    }

    private void addStudy(Menu menu) {
        ChapterCommands chapters = study.chapters;
        StepCommands steps = study.steps;
        menu.group(chapters.newMenu(), chapters.edit, chapters.duplicate, chapters.delete)
                .group(composing.setup.setUp, composing.puzzles.makeOrEdit, composing.puzzles.mine)
                .group(
                        new Menu(Messages.get("menu.find"))
                                .group(study.chapterList.startFiltering, study.find.comments, study.find.position),
                        library.tables.ofStudy,
                        chapters.renameStudy)
                .unlisted(steps.previous, steps.next, steps.start, steps.end, steps.autoplay)
                .unlisted(steps.amongVariations)
                .unlisted(chapters.previous, chapters.next, chapters.moveUp, chapters.moveDown)
                .unlisted(study.moves.transposition, composing.setup.fair);
    }

    private void addAnalysis(Menu menu) {
        menu.group(analysis.solver.toggle, analysis.solver.threat)
                .group(analysis.why.questions)
                .group(analysis.review.review)
                .group(explorer.toggle, explorer.checkRepertoire, library.growTree)
                .group(
                        analysis.solver.configure,
                        new Menu(Messages.get("menu.engineAuthors"))
                                .group(analysis.solver.chooseEngine, composing.book.command))
                .unlisted(analysis.solver.playBest, analysis.solver.addBest, analysis.values.list)
                .unlisted(analysis.why.onAnswer)
                .unlisted(analysis.review.steps);
    }

    private void addPractice(Menu menu) {
        PracticeCommands commands = practice.commands;
        menu.group(commands.browse, practice.today.practise, commands.revise)
                .group(
                        new Menu(Messages.get("menu.learn")).group(commands.courses()),
                        new Menu(Messages.get("menu.play"))
                                .group(commands.newGames())
                                .group(commands.play))
                .group(
                        commands.solve,
                        commands.playAsLesson,
                        commands.practiseLines,
                        commands.guess,
                        commands.redoMistakes)
                .group(practice.reports.showMine);
    }

    private void addView(Menu menu) {
        menu.group(
                        study.board.flip,
                        new Menu(Messages.get("menu.orientation"))
                                .group(study.board.rotate)
                                .group(study.orientations()))
                .group(analysis.layers.commands())
                .group(study.studyBoard.tactics)
                .unlisted(analysis.values.labels);
    }
}
