package etude.workspace.drill;

import etude.game.Move;
import etude.puzzle.Feedback;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Recall;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Small drills one after another: the lessons of a course, or some cards. */
public final class Series<T> implements Drill {
    private final Desk desk;
    private final String noun;
    private final List<T> items;
    private final Function<T, Drill> maker;
    private final BiConsumer<Series<T>, Map<Offer, Runnable>> extras;
    private int index;
    private Drill current;
    private boolean abandoned;

    private Series(
            Desk desk,
            String noun,
            List<T> items,
            int first,
            Function<T, Drill> maker,
            BiConsumer<Series<T>, Map<Offer, Runnable>> extras) {
        this.desk = desk;
        this.noun = noun;
        this.items = List.copyOf(items);
        this.maker = maker;
        this.extras = extras;
        index = first;
        current = maker.apply(items.get(first));
    }

    /** A course. {@code puzzles} gives the way to a lesson's puzzles, if it has any. */
    public static Drill ofLessons(
            Desk desk, List<Chapter> chapters, int first, Function<Chapter, Optional<Runnable>> puzzles) {
        return new Series<>(desk, Messages.get("drill.lesson"), chapters, first, Lesson::new, (series, offers) -> {
            if (series.index > 0) {
                offers.put(Offer.PREVIOUS, () -> series.goTo(series.index - 1));
            }
            if (series.current.isFinished()) {
                puzzles.apply(chapters.get(series.index)).ifPresent(open -> offers.put(Offer.PUZZLES, open));
            }
        });
    }

    /** A game's mistakes, which are not in the deck until they are missed again. */
    public static Drill ofMistakes(Desk desk, List<Card> cards) {
        return new Series<>(
                desk,
                Messages.get("drill.mistake"),
                cards,
                0,
                card -> new Correction(desk, card),
                (series, offers) -> {});
    }

    /** Lines and mistakes from the deck. */
    public static Drill ofCards(Desk desk, List<Card> cards) {

        return new Series<>(
                desk,
                Messages.get("drill.position"),
                cards,
                0,
                card -> card.kind() == Card.Miss.LINE ? Rehearsal.of(desk, card) : new Correction(desk, card),
                (series, offers) -> offers.put(Offer.FORGET, () -> {
                    desk.record(cards.get(series.index), Recall.Grade.DROPPED);
                    series.goOn();
                }));
    }

    private boolean hasNext() {
        return index + 1 < items.size();
    }

    private void goOn() {
        if (hasNext()) {
            goTo(index + 1);
        } else {
            abandoned = true;
        }
    }

    private void goTo(int changed) {
        desk.worker().cancel();
        index = changed;
        current = maker.apply(items.get(index));
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = current.prompt().numbered(Messages.get("drill.ofNamed", noun, index + 1, items.size()));
        return abandoned
                ? prompt.closedWith(Feedback.of(
                        Feedback.Tone.NEUTRAL,
                        Messages.get("drill.forgotten"),
                        Messages.get("drill.itWillNotComeBack")))
                : prompt;
    }

    @Override
    public void play(Move move) {
        current.play(move);
    }

    @Override
    public Map<Offer, Runnable> offers() {
        Map<Offer, Runnable> offers = new EnumMap<>(Offer.class);
        if (!abandoned) {
            offers.putAll(current.offers());
            extras.accept(this, offers);
        }
        if (hasNext()) {
            offers.put(current.isFinished() ? Offer.NEXT : Offer.SKIP, this::goOn);
        }
        return offers;
    }

    @Override
    public boolean isFinished() {
        return abandoned || (current.isFinished() && !hasNext());
    }
}
