package etude.workspace.drill;

import etude.analysis.explain.Phrase;
import etude.analysis.explain.Sentence;
import etude.analysis.review.ErrorSeverity;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.puzzle.Feedback;
import etude.puzzle.Feedback.Tone;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Guess;
import etude.puzzle.drill.Recall;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.List;
import java.util.Map;

/** Guess the move: the user goes through a game's main line as one side, with one guess at each turn that offers a choice. */
public final class Guessing implements Drill {
    private final Desk desk;
    private final Chapter chapter;
    private final List<Line> turns;
    private Side side;
    private int index;
    private Line before;
    private Line tried;
    private Feedback feedback = Feedback.NONE;
    private int guesses;
    private int points;

    /** Begins with the turn in which so many moves of the main line end, as the side that makes it. */
    public Guessing(Desk desk, Chapter chapter, int moves) {
        this.desk = desk;
        this.chapter = chapter;
        Line game = new Line(chapter.start(), chapter.root().mainLine());
        turns = game.turns().stream().filter(Line::endsTurn).toList();
        before = Line.at(chapter.start());
        tried = before;
        int first = moves < game.moves().size()
                ? new Line(game.start(), game.moves().subList(0, moves + 1))
                                .turns()
                                .size()
                        - 1
                : 0;
        side = first < turns.size() ? turns.get(first).mover() : game.mover();
        askFrom(first < turns.size() ? first : 0);
    }

    private void askFrom(int first) {
        desk.worker().cancel();
        index = first;
        while (!isFinished() && !isAsked(turns.get(index))) {
            index++;
        }
        before = new Line(
                chapter.start(),
                turns.subList(0, index).stream()
                        .flatMap(turn -> turn.moves().stream())
                        .toList());
        retry("");
    }

    private boolean isAsked(Line turn) {
        return turn.mover() == side
                && (turn.moves().size() > 1 || turn.start().legalMoves().size() > 1);
    }

    private void retry(String words) {
        tried = Line.at(before.end());
        feedback = Feedback.asking(tried, words);
    }

    @Override
    public void play(Move move) {
        tried = tried.then(move);
        if (!tried.endsTurn()) {
            feedback = Feedback.asking(tried, "");
        } else if (tried.end().equals(turns.get(index).end())) {
            score(Guess.FULL_POINTS);
            Feedback said = Feedback.of(
                    Tone.GOOD, Messages.get("drill.asInGame"), Messages.get("drill.itWas", tried.display()));
            askFrom(index + 1);
            feedback = said;
        } else {
            feedback = Feedback.CHECKING;
            desk.judge(tried, turns.get(index), this::judged, this::retry);
        }
    }

    private void judged(Guess guess) {
        Line played = turns.get(index);
        Sentence words = Sentence.of(
                Messages.get("drill.gameWent"), Phrase.of(played), Sentence.counted(guess.points(), "point"));
        Feedback said = guess.error()
                .map(error ->
                        Feedback.of(error == ErrorSeverity.INACCURACY ? Tone.DOUBTFUL : Tone.BAD, error.title(), words))
                .orElse(Feedback.of(
                        Tone.GOOD,
                        guess.isBetter() ? Messages.get("drill.betterThanGame") : Messages.get("drill.aboutAsGood"),
                        words));
        if (said.tone() == Tone.BAD) {
            desk.record(Card.ofMistake(chapter.name(), before, tried, played), Recall.Grade.MISSED);
        }
        score(guess.points());
        feedback = said.explained(desk.explanation(guess), Feedback.Disclosure.ALL);
    }

    private void score(int earned) {
        guesses++;
        points += earned;
    }

    /** How many of the game's first turns are to be guessed. */
    private long ownTurns(int first) {
        return turns.stream().limit(first).filter(this::isAsked).count();
    }

    private void switchSides() {
        side = side.opponent();
        askFrom(index);
    }

    @Override
    public boolean isFinished() {
        return index == turns.size();
    }

    @Override
    public Map<Offer, Runnable> offers() {
        if (isFinished() || feedback.equals(Feedback.CHECKING)) {
            return Map.of();
        }
        if (feedback.explanation() != null) {
            return Map.of(Offer.NEXT, () -> askFrom(index + 1));
        }
        return tried.isEmpty()
                ? Map.of(Offer.SKIP, () -> askFrom(index + 1), Offer.SWITCH_SIDES, this::switchSides)
                : Map.of(Offer.RETRY, () -> retry(""));
    }

    @Override
    public Prompt prompt() {
        String score = Messages.get("drill.ofPoints", points, guesses * Guess.FULL_POINTS);
        boolean asking = !isFinished() && (tried.isEmpty() || !tried.endsTurn());
        return new Prompt(
                chapter.name(),
                Messages.get("drill.guessTurns", chapter.game().sideName(side)),
                before.then(tried.moves()),
                asking,
                List.of(),
                isFinished()
                        ? Feedback.of(
                                Tone.NEUTRAL,
                                Messages.get("drill.gameEndsHere"),
                                Messages.get("drill.youScored", score))
                        : feedback,
                Messages.get(
                        "drill.turnOf",
                        Math.min(ownTurns(index) + 1, ownTurns(turns.size())),
                        ownTurns(turns.size()),
                        guesses == 0 ? "" : "  ·  " + score));
    }
}
