package etude.puzzle.mine;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Game;
import etude.puzzle.Puzzle;
import etude.puzzle.mine.PackSelector.Options;
import etude.puzzle.mine.PackSelector.Pack;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The puzzles here are only labels: their hints say what a search would find of them. */
class PackSelectorTest {
    private static final List<String> IDEAS = List.of("a", "b", "c", "d", "e");

    private final List<Puzzle> verified = new ArrayList<>();
    private final List<Puzzle> explained = new ArrayList<>();
    private int made;

    private final PackSelector.Examiner examiner = new PackSelector.Examiner() {
        @Override
        public List<String> ideasOf(Game game) {
            return IDEAS;
        }

        @Override
        public PackEntry entry(Puzzle puzzle) {
            return new PackEntry(
                    puzzle,
                    puzzle.spec().themes(),
                    Optional.empty(),
                    is(puzzle, "middlegame"),
                    is(puzzle, "plain"),
                    is(puzzle, "thumb") ? 1 : 0);
        }

        @Override
        public boolean hasTemptingKey(Puzzle puzzle) {
            return is(puzzle, "tempting");
        }

        @Override
        public boolean isFlawed(Puzzle puzzle) {
            verified.add(puzzle);
            return is(puzzle, "flawed");
        }

        @Override
        public Optional<String> ideaNamed(Puzzle puzzle) {
            explained.add(puzzle);
            List<String> shown = puzzle.spec().themes();
            return is(puzzle, "unexplained") ? Optional.empty() : Optional.of(shown.get(shown.size() - 1));
        }
    };

    private static boolean is(Puzzle puzzle, String trait) {
        return puzzle.spec().hints().contains(trait);
    }

    /** Its explanation names the last of its ideas, which are single letters. */
    private Puzzle puzzle(Goal goal, int turns, int difficulty, String ideas, String... traits) {
        String bits = Integer.toBinaryString((1 << 14) + made).replace('0', 'x').replace('1', 'o');
        String start = "x6/7/7/" + bits.substring(1, 8) + "/" + bits.substring(8) + "/7/-5o x 0 1";
        List<String> themes = ideas.chars().mapToObj(Character::toString).toList();
        return new Puzzle(Chapter.of("Old " + ++made, TestGames.GAMES.parse(start))
                .withPuzzle(new PuzzleSpec(goal, turns, themes, difficulty, List.of(traits), Map.of())));
    }

    private Puzzle puzzle(String... traits) {
        return puzzle(Goal.WIN, 3, 1200 + 100 * made, IDEAS.get(made % IDEAS.size()), traits);
    }

    private static List<Puzzle> many(int count, IntFunction<Puzzle> each) {
        return IntStream.range(0, count).mapToObj(each).toList();
    }

    private Pack pack(List<Puzzle> earlier, List<Puzzle> found, Options options) {
        return PackSelector.pack(earlier, found, options, examiner, size -> {});
    }

    private static List<String> names(Pack pack) {
        return pack.puzzles().stream().map(puzzle -> puzzle.chapter().name()).toList();
    }

    private static long count(Pack pack, Predicate<Puzzle> which) {
        return pack.puzzles().stream().filter(which).count();
    }

    @Test
    void aLopsidedSupplyMakesABalancedPack() {
        List<Puzzle> earlier = many(150, i -> puzzle(Goal.BEST, 0, 1250, "ba"));
        List<Puzzle> found = Stream.of(
                        many(100, i -> puzzle(Goal.WIN, 3, 1400 + 10 * i, "ab", "thumb")),
                        many(200, i -> puzzle(Goal.WIN, 2, 700 + 7 * i, "a" + IDEAS.get(i % 4))),
                        many(70, i -> puzzle(Goal.WIN, 4, 800 + 20 * i, IDEAS.get(1 + i % 3), "plain")),
                        many(30, i -> puzzle(Goal.BEST, 0, 800 + 40 * i, "c")),
                        many(22, i -> puzzle(Goal.DEFEND, 3, 900 + 50 * i, "e", "plain")))
                .flatMap(List::stream)
                .toList();

        Pack pack = pack(earlier, found, new Options(200, true, false));

        assertThat(pack.missedLimits()).isEmpty();
        assertThat(pack.puzzles()).hasSize(200);
        assertThat(pack.kept()).isBetween(30, 40);
        assertThat(pack.puzzles().stream()
                        .collect(Collectors.groupingBy(puzzle -> puzzle.spec().difficulty() / 100))
                        .values())
                .allMatch(band -> band.size() <= 40);
        assertThat(IDEAS)
                .allSatisfy(idea -> assertThat(
                                count(pack, puzzle -> puzzle.spec().themes().contains(idea)))
                        .isBetween(20L, 70L));
        assertThat(count(pack, puzzle -> puzzle.goal() == Goal.WIN && puzzle.turns() >= 3))
                .isGreaterThanOrEqualTo(50);
        assertThat(count(pack, puzzle -> puzzle.goal() == Goal.BEST)).isBetween(40L, 133L);
        assertThat(100 * count(pack, puzzle -> is(puzzle, "thumb")))
                .isLessThanOrEqualTo(15 * count(pack, puzzle -> puzzle.spec().difficulty() >= 1400));
        assertThat(explained).doesNotHaveDuplicates().hasSizeLessThan(260);
    }

    @Test
    void saysWhichLimitsTheSupplyCannotMeet() {
        List<Puzzle> found = many(30, i -> puzzle(Goal.BEST, 0, 1450, "a", "thumb"));

        Pack pack = pack(List.of(puzzle(Goal.DEFEND, 3, 900, "b", "unexplained")), found, new Options(40, false, true));

        assertThat(pack.missedLimits())
                .containsExactly(
                        "there are 31 puzzles, and not 40",
                        "30 of 31 are rated 1400 to 1499, and the most is 20%",
                        "30 of 31 have the theme a, and the most is 35%",
                        "1 have the theme b, and the least is 20",
                        "0 have the theme c, and the least is 20",
                        "0 have the theme d, and the least is 20",
                        "0 have the theme e, and the least is 20",
                        "0 of 31 ask for three turns or more, and the least is 25%",
                        "1 of 31 are easy, and the least is 8%",
                        "30 of 31 are best turns, and the most is 67%",
                        "30 of 30 rated 1400 or more yield to the rule of thumb, and the most is 15%",
                        "1 of the kept puzzles have no reason");
    }

    @Test
    void plainPuzzlesStayWhereThePackHasNoOtherEasyOnes() {
        List<Puzzle> earlier = many(50, i -> puzzle(Goal.WIN, 1, 600 + 10 * i, IDEAS.get(i % 5), "plain"));
        List<Puzzle> found =
                many(300, i -> puzzle(i % 2 == 0 ? Goal.WIN : Goal.BEST, 3, 1200 + 4 * i, IDEAS.get(i % 5)));

        Pack pack = pack(earlier, found, new Options(200, true, true));

        assertThat(pack.missedLimits()).isEmpty();
        assertThat(pack.kept()).isBetween(16, 20);
    }

    @Test
    void aLimitThatCannotBeMetCostsNoOther() {
        List<Puzzle> crowded = many(100, i -> puzzle(Goal.WIN, 2, 1000, IDEAS.get(i % 5)));
        List<Puzzle> spread = many(200, i -> puzzle(Goal.WIN, 2, 1100 + 4 * i, IDEAS.get(i % 5), "plain"));

        Pack pack = pack(crowded, spread, new Options(200, true, true));

        assertThat(pack.missedLimits())
                .containsExactly(
                        "0 of 200 ask for three turns or more, and the least is 25%",
                        "0 of 200 are best turns, and the least is 20%");
    }

    @Test
    void lesserThemesLeaveAnIdeasPlacesToThePuzzlesThatNameIt() {
        List<Puzzle> earlier = many(140, i -> puzzle(Goal.WIN, 3, 700 + 10 * i, "a" + IDEAS.get(1 + i % 4)));
        List<Puzzle> found = many(60, i -> puzzle(Goal.BEST, 0, 700 + 20 * i, "a"));

        Pack pack = pack(earlier, found, new Options(200, true, true));

        assertThat(pack.missedLimits()).isEmpty();
        assertThat(count(pack, puzzle -> puzzle.spec().themes().contains("a"))).isEqualTo(60);
    }

    @Test
    void theExplanationsIdeaLeadsAndTwoMoreFollow() {
        Pack pack = pack(List.of(), List.of(puzzle(Goal.WIN, 2, 900, "abcd")), new Options(1, false, false));

        assertThat(pack.puzzles().get(0).spec().themes()).containsExactly("d", "a", "b");
    }

    @Test
    void everyEarlierPuzzleStaysAndNoBadOrTwinIsAdded() {
        List<Puzzle> earlier = List.of(puzzle("flawed"), puzzle("unexplained"));
        Puzzle good = puzzle();
        List<Puzzle> found =
                List.of(earlier.get(0), puzzle("flawed"), puzzle("unexplained"), puzzle("tempting"), good, good);

        Pack pack = pack(earlier, found, new Options(9, false, false));

        assertThat(names(pack)).containsExactly("Old 1", "Old 2", "Ataxx 3");
        assertThat(pack.puzzles().get(2).start()).isEqualTo(good.start());
        assertThat(List.of(pack.flawed(), pack.unexplained())).containsOnly(1);
    }

    @Test
    void pruningKeepsTheGoodInTheirOrderAndUsesNoNumberAgain() {
        List<Puzzle> earlier =
                List.of(puzzle(), puzzle("plain"), puzzle("middlegame"), puzzle("unexplained"), puzzle("flawed"));
        List<Puzzle> found = List.of(puzzle(Goal.WIN, 3, 2000, "d"));

        Pack pack = pack(earlier, found, new Options(3, true, true));

        assertThat(names(pack)).containsExactly("Old 1", "Old 3", "Ataxx 6");
        assertThat(verified).isSubsetOf(earlier);
    }

    @Test
    void ofPlainPuzzlesAShortOneIsKeptOnceThereAreEnoughLongOnes() {
        List<Puzzle> earlier = List.of(puzzle(), puzzle("plain"), puzzle(Goal.WIN, 2, 1900, "c", "plain"));

        assertThat(names(pack(earlier, List.of(), new Options(2, true, true)))).containsExactly("Old 1", "Old 3");
    }

    @Test
    void aTemptingKeyIsTheFirstToGo() {
        List<Puzzle> earlier = List.of(puzzle("plain", "tempting", "middlegame"), puzzle("plain"));

        assertThat(names(pack(earlier, List.of(), new Options(1, true, true)))).containsExactly("Old 2");
    }

    @Test
    void takesAMiddlegameFirstWhileThePackIsShortOfThem() {
        Puzzle ending = puzzle();
        Puzzle middlegame = puzzle("middlegame");

        assertThat(pack(List.of(), List.of(ending, middlegame), new Options(1, false, false))
                        .puzzles())
                .map(Puzzle::start)
                .containsExactly(middlegame.start());
    }
}
