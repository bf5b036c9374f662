package etude.puzzle.mine;

import static org.assertj.core.api.Assertions.assertThat;

import etude.puzzle.Fixtures;
import etude.study.PuzzleSpec.Goal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackExaminerTest {
    /** The first has 53 replies and no threat, and the second 87 and a threat. */
    @ParameterizedTest
    @CsvSource({
        "TTz5.t/.z..../....tT2./.r....../.......T/r2......./.T..T.R4/....../.Z2..t b first, i5g5 b2d2, true",
        "tTT../....R2t/T....../t5.....R./T......./.......t/.tZ.z3../...R.r3/...Z3R2 w first, a2a1 i4i5, false"
    })
    void aLongWinIsPlainIfItsKeyThreatensNothingAndHasManyReplies(String position, String key, boolean plain) {
        PackExaminer examiner = new PackExaminer(
                Fixtures.search(), Fixtures::tactics, Fixtures::explainer, (question, search) -> search.get());

        assertThat(examiner.entry(Fixtures.puzzle(position, Goal.WIN, 3, key)).plain())
                .isEqualTo(plain);
    }
}
