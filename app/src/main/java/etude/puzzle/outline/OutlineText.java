package etude.puzzle.outline;

import etude.analysis.ScoreText;
import etude.analysis.Threat;
import etude.analysis.values.ValuedLine;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.idea.Idea;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.puzzle.ReplyGroup;
import etude.puzzle.SortedReplies;
import etude.puzzle.TurnActions;
import etude.puzzle.outline.Outline.Variation;
import etude.puzzle.outline.OutlineRow.Part;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Puts an outline into words, for the window, the command and the move tree alike. It does not search. */
public final class OutlineText {
    private static final int IDEAS_NAMED = 2;

    /** A search has looked too little at the later turns of an estimated line. */
    private static final int ESTIMATED_TURNS = 4;

    private static final int PROVEN_TURNS = 12;

    private final Outline outline;
    private final Line key;
    private final Set<Line> withheld;
    private final List<OutlineRow> rows = new ArrayList<>();

    private final Set<Idea> named = new HashSet<>();

    /** Of the row that is being written. */
    private final Map<Phrase, Line> links = new HashMap<>();

    private OutlineText(Outline outline, Set<Line> withheld) {
        this.outline = outline;
        this.key = outline.key();
        this.withheld = withheld;
    }

    /** In the order of their parts. Defences and tries keep the outline's order, with one row each. */
    public static List<OutlineRow> rows(Outline outline) {
        return rows(outline, Set.of());
    }

    /** Without the answers to the {@code withheld} replies, which the user is still to find. */
    public static List<OutlineRow> rows(Outline outline, Set<Line> withheld) {
        OutlineText text = new OutlineText(outline, withheld);
        text.addKey();
        outline.threats().forEach(text::addThreat);
        outline.continuation().ifPresent(text::addContinuation);
        outline.defences().forEach(text::addDefence);
        outline.tries().forEach(text::addTry);
        text.addLimits();
        return text.rows;
    }

    private void addKey() {
        Sentence text = outline.isWin() ? winningKey() : savingKey();
        List<String> ideas =
                outline.ideas().stream().limit(IDEAS_NAMED).map(Idea::name).toList();
        if (!ideas.isEmpty()) {
            text = text.then(Sentence.message("outline.ideas", ideas.size(), Messages.list(ideas)));
        }
        boolean secret = outline.defences().stream()
                .anyMatch(defence ->
                        isWithheld(defence) && outline.mainLine().firstTurns(2).equals(outline.upTo(defence)));
        add(Part.KEY, text, key, secret ? key : outline.mainLine(), Optional.empty());
    }

    private Sentence winningKey() {
        Sentence wins = Sentence.message(
                "outline.key.wins", link(key), outline.request().turns());
        if (key.end().isOver()) {
            return wins.then(ending(key));
        }
        if (outline.request().isWinInOne()) {
            return wins.then(Sentence.message("outline.key.everyReplyEnds"));
        }
        Sentence text = wins.then(forcedReply());
        if (outline.threats().isEmpty() && outline.replies().threatsKnown()) {
            text = text.then(
                    Sentence.message("outline.key.waits", outline.request().turns() - 1));
        }
        return text.then(outline.tries().stream()
                .filter(this::isTakenAway)
                .findFirst()
                .map(attempt ->
                        Sentence.message("outline.key.takesAway", action(attempt.refutation(), attempt.point())))
                .orElse(Sentence.NONE));
    }

    /** Nothing, if the other side has a choice of first action. */
    private Sentence forcedReply() {
        List<Move> legal = key.end().legalMoves();
        if (legal.size() > 1) {
            return Sentence.NONE;
        }
        String side = name(key.mover().opponent());
        return legal.get(0).isPass()
                ? Sentence.message("outline.key.forcesPass", side)
                : Sentence.message("outline.key.forces", side, link(key, new Line(key.end(), legal)));
    }

    private Sentence savingKey() {
        Sentence only = Sentence.message(
                "outline.key.saves", link(key), outline.request().turns());
        if (outline.threats().isEmpty()) {
            return outline.replies().threatsKnown()
                    ? only.then(Sentence.message(
                            "outline.key.noThreat", outline.request().turns()))
                    : only;
        }
        Phrase it = new Phrase(Messages.get("outline.parry.it"), List.of());
        return only.then(Parry.of(it, key, outline.threats().get(0).group().answer()));
    }

    private void addContinuation(ValuedLine found) {
        boolean proven = found.verdict().isProven();
        List<Line> turns = found.line().wholeTurns();
        Line line = key;
        Sentence listed = Sentence.NONE;
        for (Line turn : turns.subList(0, Math.min(turns.size(), proven ? PROVEN_TURNS : ESTIMATED_TURNS))) {
            Sentence next = new Sentence(List.of(link(line, turn)));
            listed = line.equals(key) ? next : Sentence.message("common.list.middle", listed, next);
            line = line.then(turn.moves());
        }
        ValuedLine own = found.precededBy(key);
        String worth = ScoreText.forMover(key.start(), own.verdict(), own.chance(), own.margin());
        Sentence text = proven
                ? Sentence.message("outline.continuation.proven", listed, worth)
                : Sentence.message("outline.continuation.estimated", listed, worth);
        add(Part.CONTINUATION, text, key, line, Optional.empty());
    }

    private void addThreat(Variation threat) {
        Line answer = threat.group().answer();
        Sentence text = threat.equals(outline.threats().get(0))
                ? Sentence.message(
                        "outline.threat.first",
                        link(answer),
                        name(answer.mover()),
                        name(answer.mover().opponent()))
                : Sentence.message("outline.threat.further", link(answer));
        text = text.then(result(threat)).then(reach(threat.group())).then(idea(threat));
        add(Part.THREATS, text, key, threat.rest(), outline.sequel(threat));
    }

    /** How many of the replies lose to a threat, if that is known. */
    private Sentence reach(ReplyGroup threat) {
        int met = threat.replies().size();
        int all = outline.replies().count();
        String loser = name(threat.answer().mover().opponent());
        if (outline.replies().unsorted() > 0) {
            return Sentence.NONE;
        }
        if (!outline.isWin()) {
            return Sentence.message("outline.threat.meetsOthers", met, all);
        }
        if (met + repliesThatLoseAtOnce() >= all) {
            return Sentence.message("outline.threat.meetsAll");
        }
        return met == 0
                ? Sentence.message("outline.threat.meetsNone", loser)
                : Sentence.message("outline.threat.meets", met, all, loser);
    }

    private String name(Side side) {
        return key.start().game().sideName(side);
    }

    /** No threat has to meet them. */
    private long repliesThatLoseAtOnce() {
        return Line.turnsFrom(key.end()).stream()
                .filter(reply -> reply.end().isOver())
                .count();
    }

    private void addDefence(Variation defence) {
        ReplyGroup group = defence.group();
        Line lead = outline.upTo(defence);
        Phrase reply = link(outline.isWin() ? key : Line.at(key.start()), group.reply());
        Part part = outline.isWin() ? Part.DEFENCES : Part.OTHER_TURNS;
        Optional<Sentence> parry = outline.threats().stream()
                .findFirst()
                .map(threat -> Parry.of(reply, group.reply(), threat.group().answer()));
        if (isWithheld(defence)) {
            Sentence question = parry.map(how -> how.then(Sentence.message("outline.defence.whatThen")))
                    .orElseGet(() -> Sentence.message("outline.defence.whatAfter", reply));
            add(part, question, lead, lead, Optional.empty());
            return;
        }
        Phrase answer = link(lead, group.answer());
        Sentence text = parry.map(how -> how.then(Sentence.message("outline.defence.itLoses", answer)))
                .orElseGet(() -> Sentence.message("outline.defence.loses", reply, answer))
                .then(result(defence))
                .then(othersLike(group))
                .then(idea(defence));
        add(part, text, lead, lead.then(defence.rest().moves()), outline.sequel(defence));
    }

    private boolean isWithheld(Variation defence) {
        return withheld.contains(defence.group().reply());
    }

    private static Sentence othersLike(ReplyGroup group) {
        int others = group.replies().size() - 1;
        if (others == 0) {
            return Sentence.NONE;
        }
        return TurnActions.shared(group.replies()).isEmpty()
                ? Sentence.message("outline.defence.others", others)
                : Sentence.message("outline.defence.othersAlike", others);
    }

    private void addTry(Outline.Try attempt) {
        Phrase turn = link(attempt.turn());
        Phrase refutation = link(attempt.turn(), attempt.refutation());
        Sentence text = attempt.threat()
                .map(threat -> Sentence.message("outline.try.threatens", turn, link(threat), refutation))
                .orElseGet(() -> Sentence.message("outline.try.fails", turn, refutation))
                .then(
                        attempt.refutation().end().isOver()
                                ? Sentence.message(
                                        "outline.try.ends",
                                        attempt.refutation().end().status())
                                : Sentence.message(
                                        "outline.try.noWin", outline.request().turns()));
        if (isTakenAway(attempt)) {
            text = text.then(Sentence.message("outline.try.takenAway", action(attempt.refutation(), attempt.point())));
        }
        add(
                Part.TRIES,
                text,
                attempt.turn(),
                attempt.turn().then(attempt.refutation().moves()),
                Optional.empty());
    }

    /** Whether the action that refutes the try is there at the start, and in no reply to the key. Just filling its cell is too plain to tell. */
    private boolean isTakenAway(Outline.Try attempt) {
        Cell target = attempt.point().to();
        return outline.replies().unsorted() == 0
                && target != null
                && key.start().setup().pieces().containsKey(target)
                && Threat.position(key.start())
                        .filter(theirs -> theirs.legalMoves().contains(attempt.point()))
                        .isPresent()
                && !key.end().legalMoves().contains(attempt.point())
                && Stream.concat(outline.threats().stream(), outline.defences().stream())
                        .flatMap(variation -> variation.group().replies().stream())
                        .noneMatch(reply -> reply.moves().contains(attempt.point()));
    }

    private void addLimits() {
        SortedReplies replies = outline.replies();
        Sentence text = (replies.threatsKnown() ? Sentence.NONE : Sentence.message("outline.limit.threats"))
                .then(
                        replies.unsorted() == 0
                                ? Sentence.NONE
                                : Sentence.message("outline.limit.replies", replies.unsorted()));
        if (!replies.isComplete()) {
            add(Part.LIMITS, text, key, Line.at(key.start()), Optional.empty());
        }
    }

    /** How the answer wins. */
    private static Sentence result(Variation variation) {
        int turns = variation.group().turns();
        if (turns == 1) {
            return ending(variation.rest());
        }
        return variation
                .rest()
                .end()
                .outcome()
                .map(end -> Sentence.message("outline.result.laterBy", turns, end.reason()))
                .orElseGet(() -> Sentence.message("outline.result.later", turns));
    }

    private static Sentence ending(Line line) {
        return line.end()
                .outcome()
                .map(end -> Sentence.message("outline.result.atOnce", end.reason()))
                .orElse(Sentence.NONE);
    }

    /** Only where it is first met. */
    private Sentence idea(Variation variation) {
        return variation
                .idea()
                .filter(named::add)
                .map(idea -> Sentence.message("outline.ideas", 1, idea.name()))
                .orElse(Sentence.NONE);
    }

    /** One move of a turn, as it is written there. */
    private static Phrase action(Line turn, Move move) {
        Position before =
                turn.start().playAll(turn.moves().subList(0, turn.moves().indexOf(move)));
        return Phrase.of(new Line(before, List.of(move)));
    }

    private Phrase link(Line turn) {
        return link(Line.at(turn.start()), turn);
    }

    private Phrase link(Line lead, Line turn) {
        Phrase phrase = Phrase.of(turn);
        links.putIfAbsent(phrase, lead.then(turn.moves()));
        return phrase;
    }

    private void add(Part part, Sentence text, Line subject, Line line, Optional<OutlineRequest> sequel) {
        rows.add(new OutlineRow(part, text, subject, links, line, sequel));
        links.clear();
    }
}
