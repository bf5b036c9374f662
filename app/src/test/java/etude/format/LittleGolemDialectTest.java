package etude.format;

import static etude.format.Samples.LITTLE_GOLEM;
import static etude.format.Samples.chapter;
import static etude.format.Samples.moves;
import static etude.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.format.io.FormatException;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LittleGolemDialectTest {
    @Test
    void readsTheLayoutTheMovesAndTheTags() throws FormatException {
        Chapter chapter = chapter(LITTLE_GOLEM);

        assertThat(chapter.start().text())
                .isEqualTo("rrRtt/tttTtR/tTRztTT/trzTRtTZ/RRZztTtT/ZTzTztTr/ZtrZrrR/RrTrzt/TTTRZ w open");
        assertThat(moves(chapter)).isEqualTo("c3c4 b3b4 d6d7 c6c5 pass h5i4 g5h4");
        assertThat(chapter.tags())
                .isEqualTo(Map.of(
                        "Event", "tzaar.test", "First", "White", "Second", "Black", "SO", "https://example.org"));
    }

    @Test
    void aFixedStartNeedsNoLayoutAndAResignationBecomesTags() throws FormatException {
        Chapter chapter = chapter("(;FF[TZAAR];W[kokp];B[resign])");

        assertThat(chapter.start()).isEqualTo(Tzaar.GAME.start());
        assertThat(moves(chapter)).isEqualTo("a5a4");
        assertThat(chapter.tags()).isEqualTo(Map.of("Result", "1-0", "Termination", "resignation"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                LITTLE_GOLEM,
                "(;FF[TZAAR]CA[UTF-8]VA[DEFAULT]PB[a \\] b];W[kokp];B[resign])",
                "(;FF[TZAAR]CA[UTF-8]C[Intro];W[kokp]TE[2];B[ksls]\n(;B[pass]CR[ks]XN[csl Ra1])\n(;B[krkq]C[Stacks]))",
                "(;FF[TZAAR]CA[UTF-8]XP[...../....../......./......../......../......../......./....../..... w place];W[Z@mq];B[T@ok])"
            })
    void goesOutAsItCameIn(String sgf) throws FormatException {
        assertThat(Samples.AS_SGF.text(read(sgf).study())).isEqualTo(sgf);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ;W[kokp];B[ksls-krkr]) | a5a4 a1b1 | line 2, move 2 "B[ksls-krkr]": a2a2 is illegal
            ;W[kokp];W[ksls])      | a5a4      | move 2 "W[ksls]": it is Black's turn
            ;W[kkkp])              | ''        | "kk" is not a point of the board
            ;W[kokp];B[ksl         | a5a4      | it may have been cut short
            """)
    void aFaultLeavesTheGoodMoves(String rest, String moves, String warning) throws FormatException {
        ReadResult reading = read("(;FF[TZAAR]\n" + rest + "\n" + LITTLE_GOLEM);

        assertThat(reading.study().chapters())
                .hasSize(2)
                .first()
                .extracting(Samples::moves)
                .isEqualTo(moves);
        assertThat(reading.warnings()).singleElement().asString().contains(warning);
    }

    @Test
    void aMissingOrFaultyLayoutIsNotGuessed() {
        assertThatThrownBy(() -> read("(;FF[TZAAR]VA[RANDOM];W[kokp])")).hasMessageContaining("POS is missing");
        assertThatThrownBy(() -> read("(;FF[TZAAR]POS[abc];W[kokp])")).hasMessageContaining("POS must be 60 letters");
    }

    @Test
    void eachRecordFormatHoldsItsOwnGameOnly() {
        assertThatThrownBy(() -> Samples.AS_SGF.text(read(Samples.STUDY).study()))
                .hasMessageStartingWith("chapter 1 is Ataxx");
        assertThatThrownBy(() -> Samples.AS_PGN.text(read(Samples.STUDY).study()))
                .hasMessageStartingWith("chapter 2 is TZAAR");
    }
}
