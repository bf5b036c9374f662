package etude.ui.practice;

import etude.practice.Exercise.Action;
import etude.text.Messages;
import etude.ui.command.Command;
import java.util.Locale;

/** The title and the keys of each action, which are the same in every exercise. */
final class ActionCommands {
    private ActionCommands() {}

    static Command of(Action action, Runnable effect) {
        Command command = new Command("practice." + action.name().toLowerCase(Locale.ROOT), title(action), effect);
        return switch (action) {
            case TAKE_BACK, TRY_AGAIN -> command.key("LEFT").key("BACK_SPACE").key("menu Z");
            case HINT -> command.key("H");
            case GIVE_UP, SHOW_BETTER -> command.key("G");
            case NEXT, SKIP, PLAY_ON -> command.key("N");
            case PREVIOUS -> command.key("shift N");
            case PLAY_FROM_HERE -> command.key("menu G");
            case OPEN_IN_STUDY -> command.key("O");
            case THEME_PUZZLES -> command.key("T");
            case ALL_PUZZLES -> command.key("B");
            case SWITCH_SIDES -> command.key("S");
            case FORGET -> command.tip(Messages.get("practice.action.forgetTip"));
            case RESIGN -> command;
        };
    }

    private static String title(Action action) {
        return switch (action) {
            case TAKE_BACK -> Messages.get("common.takeBack");
            case TRY_AGAIN -> Messages.get("practice.action.tryAgain");
            case HINT -> Messages.get("practice.action.hint");
            case GIVE_UP -> Messages.get("practice.action.giveUp");
            case SHOW_BETTER -> Messages.get("practice.action.showBetter");
            case PLAY_ON -> Messages.get("practice.action.playOn");
            case PLAY_FROM_HERE -> Messages.get("play.fromHere");
            case OPEN_IN_STUDY -> Messages.get("practice.action.openInStudy");
            case THEME_PUZZLES -> Messages.get("practice.action.themePuzzles");
            case ALL_PUZZLES -> Messages.get("practice.action.allPuzzles");
            case NEXT -> Messages.get("common.next");
            case PREVIOUS -> Messages.get("common.previous");
            case SKIP -> Messages.get("practice.action.skip");
            case SWITCH_SIDES -> Messages.get("practice.action.switchSides");
            case RESIGN -> Messages.get("practice.action.resign");
            case FORGET -> Messages.get("practice.action.forget");
        };
    }
}
