package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Ply;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Known games, typed with any numbering and layout and with prose scattered over them, are never misread in silence. */
class ScatteredProseTest {
    private static final int TEXTS = 2000;

    /** On a crowded board most moves are legal for both sides, so that a slip of one move would not show by itself. */
    private static final List<Position> STARTS = List.of(
            Ataxx.GAME.start(),
            Ataxx.GAME.parse("7/7/7/2x1o2/7/7/7 x 0 1"),
            Ataxx.GAME.parse("x3o/2-2/1o1x1/5/o3x o 0 7"),
            Tzaar.GAME.start(),
            TzaarSetup.tournament().toPosition(Set.of()));

    /** Each is filled in with a move that is legal there, but not played, and with its number. */
    private static final List<String> PROSE = List.of(
            " - both sides are solid\n",
            "\nNow the corner matters.\n",
            " (the usual move) ",
            " {with the idea <move>} ",
            " ; <number> <move>!\n",
            " ; a note\n",
            "\n# what about <move>?\n",
            " I expected <number> <move> here.\n",
            " but <move> is tempting\n",
            "\n<move> is the other try.\n",
            "\n<number> <move> would be worse.\n",
            "\nBetter: <move>\n",
            " (<number> <move>) ",
            " [see game 3] ",
            " :-) ",
            " 0:42 ",
            " ± ",
            "!? ",
            " good ",
            "\n\n");

    private static final List<String> OPENERS =
            List.of("", "Hi there, here is our game\n", "Game 1: ", "We played:\n\n", "[Event \"Club\"]\n\n");
    private static final List<String> CLOSERS =
            List.of("", "\n", " 1-0\n{on time}", " *", "\n\nThanks, and see you on 12/05/2025!");
    private static final List<String> BREAKS = List.of(" ", " ", "\n", "\n* ", "\n> ", ", ", "\t");

    @Test
    void theResultIsTheSameGameOrAMessage() throws FormatException {
        int silent = 0;
        for (int seed = 0; seed < TEXTS; seed++) {
            Random random = new Random(31L * seed * seed + seed);
            Position start = any(STARTS, random);
            List<Move> moves = RandomStudies.line(start, 2 + random.nextInt(12), random);
            String text = typed(start, moves, random);
            if (Samples.messages(text).isEmpty()) {
                silent++;
                assertThat(Samples.chapters(text))
                        .as("seed %d:%n%s", seed, text)
                        .extracting(chapter ->
                                new Line(chapter.start(), chapter.root().mainLine()))
                        .containsExactly(new Line(start, moves));
            }
        }
        assertThat(silent).as("texts that need no message").isGreaterThan(TEXTS * 2 / 3);
    }

    @Test
    void aNumberedGameThatLacksAMoveGivesAMessage() {
        for (int seed = 0; seed < TEXTS / 10; seed++) {
            Random random = new Random(31L * seed * seed + seed);
            Position start = STARTS.get(random.nextInt(2));
            List<Move> moves = RandomStudies.line(start, 10, random);
            if (moves.size() == 10 && moves.stream().noneMatch(Move::isPass)) {
                List<String> words =
                        new ArrayList<>(List.of(Ply.start(start).lineText(moves).split(" ", -1)));
                words.remove(3 * random.nextInt(3) + 1 + random.nextInt(2));
                String text = start.text() + "\n" + String.join(" ", words);

                assertThat(Samples.messages(text)).as(text).isNotEmpty();
            }
        }
    }

    private static String typed(Position start, List<Move> moves, Random random) {
        boolean numbered = random.nextInt(4) > 0;
        boolean bothSides = random.nextInt(4) == 0;
        boolean usual = start.equals(start.game().start());
        String gap = any(BREAKS, random);
        StringBuilder text = new StringBuilder(any(OPENERS, random));
        text.append(usual && random.nextBoolean() ? "" : any(List.of("", "FEN: "), random) + start.text() + "\n");
        Ply ply = Ply.start(start);
        for (Move move : moves) {
            ply = ply.then(move);
            boolean due = ply.opensTurn()
                    && (ply.mover() == Side.FIRST || bothSides || ply.path().length() == 1);
            text.append(due && ply.path().length() > 1 ? gap : " ");
            text.append(numbered && due ? ply.numberText() + any(List.of(" ", " ", ""), random) : "");
            text.append(random.nextBoolean() ? move.text() : ply.text());
            List<Move> others = ply.position().legalMoves();
            if (random.nextInt(4) == 0 && !others.isEmpty()) {
                Ply other = ply.then(any(others, random));
                text.append(any(PROSE, random).replace("<move>", other.text()).replace("<number>", other.numberText()));
            }
        }
        return text + any(CLOSERS, random);
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
