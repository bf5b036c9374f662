package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.io.FormatException;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Study;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 200, shrinking = ShrinkingMode.OFF)
class RoundTripTest {
    @Property(seed = "1")
    void aStudyFileHoldsEverything(@ForAll long seed) throws FormatException {
        assertSurvives(new RandomStudies(seed, true).study(TestGames.GAMES.all()), StudyFormat.JSON);
    }

    @Property(seed = "2")
    void pgnHoldsAtaxxChaptersWhole(@ForAll long seed) throws FormatException {
        assertSurvives(new RandomStudies(seed, false).study(List.of(Ataxx.GAME)), Samples.AS_PGN);
    }

    @Property(seed = "3")
    void sgfHoldsTzaarChaptersWhole(@ForAll long seed) throws FormatException {
        assertSurvives(new RandomStudies(seed, false).study(List.of(Tzaar.GAME)), Samples.AS_SGF);
    }

    private static void assertSurvives(Study study, StudyFormat format) throws FormatException {
        String text = format.text(study);
        ReadResult reading = Samples.read(text);

        // A random text is no date or result. It is named, and kept.
        assertThat(reading.warnings())
                .allMatch(warning -> warning.matches("(?s).*, the (date|result) .* is kept as text.*"));
        assertThat(reading.study()).isEqualTo(study);
        assertThat(reading.studyFile()).isEqualTo(format.equals(StudyFormat.JSON));
    }
}
