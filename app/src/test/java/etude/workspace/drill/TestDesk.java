package etude.workspace.drill;

import static org.assertj.core.api.Assertions.assertThat;

import etude.puzzle.Fixtures;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Recall;
import etude.task.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A desk whose results arrive when the test asks for them, and that notes what is recorded. */
final class TestDesk {
    private final BlockingQueue<Runnable> deliveries = new LinkedBlockingQueue<>();
    final List<Card> cards = new ArrayList<>();
    final List<Recall.Grade> grades = new ArrayList<>();
    final Desk desk = new Desk(new Worker("Test", deliveries::add), () -> {}, Fixtures::explainer, (card, grade) -> {
        cards.add(card);
        grades.add(grade);
    });

    /** Plays moves parted by spaces, each when it is asked for, and gives the verdict once the solver has spoken. */
    String play(Drill drill, String moves) throws InterruptedException {
        for (String move : moves.split(" ", -1)) {
            assertThat(drill.prompt().asking()).as("%s is asked for", move).isTrue();
            drill.play(drill.prompt().line().end().parseMove(move));
        }
        while (desk.worker().isBusy()) {
            deliveries.take().run();
        }
        return drill.prompt().feedback().verdict();
    }

    static void take(Drill drill, Drill.Offer offer) {
        drill.offers().get(offer).run();
    }
}
