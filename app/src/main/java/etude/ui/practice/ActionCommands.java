package etude.ui.practice;

import etude.practice.Exercise.Action;
import etude.text.Messages;
import etude.ui.command.Command;
import java.util.Locale;
import java.util.function.Function;

/** The title and the keys of each action, which are the same in every exercise. */
final class ActionCommands {
    private ActionCommands() {}

    static Command of(Action action, Runnable effect) {
        String id = "practice." + action.name().toLowerCase(Locale.ROOT);
        Function<String, Command> titled = title -> new Command(id, title, effect);
        return switch (action) {
            case TAKE_BACK -> undoing(titled.apply(Messages.get("common.takeBack")));
            case TRY_AGAIN -> undoing(titled.apply(Messages.get("practice.action.tryAgain")));
            case HINT -> titled.apply(Messages.get("practice.action.hint")).key("H");
            case GIVE_UP -> titled.apply(Messages.get("practice.action.giveUp")).key("G");
            case SHOW_BETTER ->
                titled.apply(Messages.get("practice.action.showBetter")).key("G");
            case PLAY_ON -> titled.apply(Messages.get("practice.action.playOn")).key("N");
            case PLAY_FROM_HERE -> titled.apply(Messages.get("play.fromHere")).key("menu G");
            case OPEN_IN_STUDY ->
                titled.apply(Messages.get("practice.action.openInStudy")).key("O");
            case THEME_PUZZLES ->
                titled.apply(Messages.get("practice.action.themePuzzles")).key("T");
            case NEXT -> titled.apply(Messages.get("common.next")).key("N");
            case FORGET ->
                titled.apply(Messages.get("practice.action.forget")).tip(Messages.get("practice.action.forgetTip"));
            case ALL_PUZZLES ->
                titled.apply(Messages.get("practice.action.allPuzzles")).key("B");
            case OTHER_DEFENCE ->
                titled.apply(Messages.get("outline.solveNext")).key("D");
            case PREVIOUS -> titled.apply(Messages.get("common.previous")).key("shift N");
            case SWITCH_SIDES ->
                titled.apply(Messages.get("practice.action.switchSides")).key("S");
            case RESIGN -> titled.apply(Messages.get("practice.action.resign"));
            case SKIP -> titled.apply(Messages.get("practice.action.skip")).key("N");
        };
    }

    private static Command undoing(Command command) {
        return command.key("LEFT").key("BACK_SPACE").key("menu Z");
    }
}
