package etude.practice.progress;

import etude.game.Line;
import etude.game.Symmetries;
import etude.practice.Repertoire;
import etude.study.Chapter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps the cards of lines in step with the user's edits, so that nobody is asked for a turn that they have given up. */
public final class LineCards {
    private LineCards() {}

    /**
     * Where a card wants a turn that the chapters had, it comes to want what they have now. Other cards belong to other
     * studies, and are left alone.
     *
     * @param before a study's chapters as they were, in any number of versions
     * @param after its chapters now
     * @param overwritten whether the old chapters are gone for good. Only then is a card forgotten if the new ones have
     *     nothing in its position
     */
    public static void followEdits(
            ProgressStore store, List<Chapter> before, List<Chapter> after, boolean overwritten) {
        List<Card> cards = new ArrayList<>(store.read().waiting());
        cards.removeIf(card -> card.kind() != Card.Kind.LINE);
        if (cards.isEmpty()) {
            return;
        }
        Set<Chapter> now = Set.copyOf(after);
        List<Chapter> outdated =
                before.stream().filter(chapter -> !now.contains(chapter)).toList();
        Repertoire was = new Repertoire(outdated);
        cards.removeIf(
                card -> without(card.turns(), was.answersAt(card.position())).equals(card.turns()));
        if (cards.isEmpty()) {
            return;
        }
        // A study may hold thousands of games, so only those are searched that are new, edited or named by a card.
        Set<Chapter> then = Set.copyOf(before);
        Set<String> edited = outdated.stream().map(Chapter::id).collect(Collectors.toSet());
        Set<String> named = cards.stream().map(card -> card.chapter().name()).collect(Collectors.toSet());
        Repertoire is = new Repertoire(after.stream()
                .filter(chapter ->
                        !then.contains(chapter) || edited.contains(chapter.id()) || named.contains(chapter.name()))
                .toList());
        for (Card card : cards) {
            List<Line> answers = without(card.turns(), was.answersAt(card.position()));
            answers.addAll(without(is.answersAt(card.position()), answers));
            if (answers.isEmpty() && overwritten) {
                store.forget(card);
            } else if (!answers.isEmpty() && !sameTurns(answers, card.turns())) {
                store.change(card.withAnswers(answers));
            }
        }
    }

    private static boolean sameTurns(List<Line> some, List<Line> others) {
        return without(some, others).isEmpty() && without(others, some).isEmpty();
    }

    private static List<Line> without(List<Line> turns, List<Line> others) {
        List<Line> rest = new ArrayList<>(turns);
        rest.removeIf(turn -> others.stream().anyMatch(other -> Symmetries.sameEnd(turn, other)));
        return rest;
    }
}
