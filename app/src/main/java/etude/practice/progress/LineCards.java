package etude.practice.progress;

import etude.game.Line;
import etude.practice.Repertoire;
import etude.practice.Symmetries;
import etude.study.Chapter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps the cards of lines in step with the user's edits, so that nobody is asked for a turn that they have given up. */
public final class LineCards {
    private LineCards() {}

    /**
     * Where a card wants a turn that the chapters had, it comes to want what they have now, and goes if that is nothing.
     * Other cards belong to other studies, and are left alone.
     *
     * @param before a study's chapters as they were, in any number of versions
     * @param after its chapters now
     */
    public static void followEdits(ProgressStore store, List<Chapter> before, List<Chapter> after) {
        List<Card> cards = store.read().waiting().stream()
                .filter(card -> card.kind() == Card.Kind.LINE)
                .toList();
        if (cards.isEmpty()) {
            return;
        }
        // A study may hold thousands of games, so only the chapters that were edited, or that a card names, are
        // searched.
        Set<String> named = cards.stream().map(card -> card.chapter().name()).collect(Collectors.toSet());
        Set<Chapter> now = Set.copyOf(after);
        List<Chapter> outdated =
                before.stream().filter(chapter -> !now.contains(chapter)).toList();
        Set<Chapter> then = Set.copyOf(before);
        Set<String> edited = outdated.stream().map(Chapter::id).collect(Collectors.toSet());
        Repertoire was = new Repertoire(outdated);
        Repertoire is = new Repertoire(after.stream()
                .filter(chapter ->
                        !then.contains(chapter) || edited.contains(chapter.id()) || named.contains(chapter.name()))
                .toList());
        cards.forEach(card -> follow(store, card, was.answersAt(card.position()), is.answersAt(card.position())));
    }

    private static void follow(ProgressStore store, Card card, List<Line> was, List<Line> is) {
        List<Line> wanted = card.turns();
        List<Line> answers = without(wanted, was);
        if (answers.size() == wanted.size()) {
            return;
        }
        answers.addAll(without(is, answers));
        if (answers.isEmpty()) {
            store.forget(card);
        } else if (answers.size() != wanted.size() || !without(answers, wanted).isEmpty()) {
            store.change(card.withAnswers(answers));
        }
    }

    private static List<Line> without(List<Line> turns, List<Line> others) {
        List<Line> rest = new ArrayList<>(turns);
        rest.removeIf(turn -> others.stream().anyMatch(other -> Symmetries.sameEnd(turn, other)));
        return rest;
    }
}
