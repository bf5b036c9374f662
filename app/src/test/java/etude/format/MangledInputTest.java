package etude.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 1000, shrinking = ShrinkingMode.OFF)
class MangledInputTest {
    private static final String SIGNS = "(){}[];:,.\"\\/-*$!?@%#>\n 019aPx…½٣";

    private final List<String> samples = new ArrayList<>(Samples.ALL);

    MangledInputTest() throws FormatException {
        samples.add(Samples.AS_PGN.text(new RandomStudies(4, false).study(List.of(Ataxx.GAME))));
        samples.add(Samples.AS_SGF.text(new RandomStudies(4, false).study(List.of(Tzaar.GAME))));
    }

    @Property(seed = "4")
    void mangledTextGivesAStudyThatCanBeSavedOrAPlainError(@ForAll long seed, @ForAll int salt) throws FormatException {
        Random random = new Random(seed ^ (long) salt << 32);
        StringBuilder text = new StringBuilder(samples.get(random.nextInt(samples.size())));
        for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
            mangle(text, random);
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        if (bytes.length > 0 && random.nextInt(5) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }

        Study study;
        try {
            study = Samples.FORMATS.reader().read(bytes, "Test").study();
        } catch (FormatException error) {
            assertThat(error.getMessage()).isNotBlank().doesNotContain("Exception", "java.");
            return;
        }
        assertThat(Samples.read(StudyFormat.JSON.text(study)).study()).isEqualTo(study);
    }

    private void mangle(StringBuilder text, Random random) {
        int at = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), at + 1 + random.nextInt(random.nextBoolean() ? 2 : 40));
        String sign = String.valueOf(SIGNS.charAt(random.nextInt(SIGNS.length())));
        String other = samples.get(random.nextInt(samples.size()));
        switch (random.nextInt(7)) {
            case 0 -> text.setLength(at);
            case 1 -> text.delete(at, end);
            case 2 -> text.insert(at, text.substring(at, end));
            case 3 -> text.insert(at, sign.repeat(1 + random.nextInt(300)));
            case 4 -> text.insert(at, other.substring(random.nextInt(other.length())));
            case 5 -> text.insert(at, sign);
            default -> text.replace(at, end, sign);
        }
    }
}
