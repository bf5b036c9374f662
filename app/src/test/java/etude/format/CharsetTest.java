package etude.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.study.Chapter;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CharsetTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final String PLAIN = "[Event \"Club\"]\n\n1. f2 a2 *\n\n";

    @ParameterizedTest
    @ValueSource(strings = {"Jörg Weiß", "Zoë Müller", "Þórður Jónsson", "Seán O’Brien", "André"})
    void aNameIsReadWhereverItStandsInTheFile(String name) throws FormatException {
        for (String charset : List.of("UTF-8", "windows-1252", "UTF-16", "x-UTF-16LE-BOM")) {
            String game = "[Black \"" + name + "\"]\n\n1. f2 *\n\n";

            assertThat(players((game + PLAIN.repeat(3000) + game).getBytes(Charset.forName(charset))))
                    .as(charset)
                    .containsExactly(name, name);
            assertThat(read(("1. f2 ; " + name).getBytes(Charset.forName(charset)))
                            .get(0)
                            .root()
                            .children()
                            .get(0)
                            .notes()
                            .comment())
                    .as(charset)
                    .isEqualTo(name);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[Event \"Club\"]\n[Black \"Zoë\"]\n\n1. f2 {Très calme} *\n\n",
                "[Black \"Zoë\"]\r\n\r\n1. f2 1-0",
                "(;FF[TZAAR]PW[Zoë];W[kokp])\n"
            })
    void joinedFilesKeepTheirOwnCharacterSets(String game) throws FormatException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (byte[] file : List.of(
                game.getBytes(UTF_8),
                game.getBytes(WINDOWS),
                ("\uFEFF" + game).getBytes(UTF_8),
                game.getBytes(WINDOWS),
                game.getBytes(UTF_8))) {
            joined.writeBytes(file);
        }

        assertThat(read(joined.toByteArray())).isEqualTo(Collections.nCopies(5, Samples.chapter(game)));
    }

    @Test
    void aDeclaredCharacterSetHoldsFromItsTreeOn() throws FormatException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.writeBytes("(;FF[TZAAR]PW[Zoë];W[kokp])".getBytes(WINDOWS));
        joined.writeBytes("(;FF[TZAAR]CA[windows-1251]PW[Иван];W[kokp])".getBytes(Charset.forName("windows-1251")));
        joined.writeBytes("(;FF[TZAAR]CA[UTF-8]PW[Łucja];W[kokp])".getBytes(UTF_8));

        assertThat(players(joined.toByteArray())).containsExactly("Zoë", "Иван", "Łucja");
    }

    private static List<String> players(byte[] bytes) throws FormatException {
        return read(bytes).stream()
                .map(chapter -> chapter.tags().get(Chapter.FIRST_PLAYER))
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<Chapter> read(byte[] bytes) throws FormatException {
        ReadResult result = Samples.FORMATS.reader().read(bytes, "Test");
        assertThat(result.warnings()).isEmpty();
        return result.study().chapters();
    }
}
