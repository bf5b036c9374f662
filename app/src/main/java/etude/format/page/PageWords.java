package etude.format.page;

import static java.util.Map.entry;

import etude.text.Messages;
import java.util.Map;
import java.util.TreeMap;

/** The fixed words of the templates and the script, by the names that those know them by. */
final class PageWords {
    private PageWords() {}

    static Map<String, String> ofTemplates() {
        return Map.ofEntries(
                entry("language", Messages.get("page.language")),
                entry("chapter", Messages.get("chapters.chapterMenu")),
                entry("previousChapter", Messages.get("chapters.previousChapter")),
                entry("nextChapter", Messages.get("chapters.nextChapter")),
                entry("board", Messages.get("board.board")),
                entry("toStart", Messages.get("page.step.start")),
                entry("back", Messages.get("page.step.back")),
                entry("forward", Messages.get("page.step.forward")),
                entry("toEnd", Messages.get("page.step.end")),
                entry("hint", Messages.get("practice.action.hint")),
                entry("retry", Messages.get("practice.action.tryAgain")),
                entry("solution", Messages.get("page.solution")),
                entry("noSolution", Messages.get("page.noSolution")),
                entry("start", Messages.get("page.fact.start")),
                entry("graph", Messages.get("review.winChanceGraph")),
                entry("turningPoints", Messages.get("review.turningPoints")),
                entry("recurring", Messages.get("review.recurring")),
                entry("madeWith", Messages.get("page.madeWith")),
                entry("print", Messages.get("page.sheet.print")),
                entry("name", Messages.get("common.name")),
                entry("answers", Messages.get("page.sheet.answers")));
    }

    static Map<String, String> ofScript() {
        return new TreeMap<>(Map.of(
                "onlyText", Messages.get("page.tap.onlyText"),
                "noMove", Messages.get("page.tap.noMove"),
                "finished", Messages.get("page.tap.finished"),
                "howToRetry", Messages.get("page.tap.howToRetry"),
                "takenBack", Messages.get("page.tap.takenBack"),
                "actionTakenBack", Messages.get("page.hint.takenBack"),
                "yourTurn", Messages.get("practice.yourTurn"),
                "finishTurn", Messages.get("practice.finishTurn")));
    }
}
