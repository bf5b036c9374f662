package etude.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.TestGames;
import etude.text.Language;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslatedFaultsTest {
    private final StudyReader reader = TestGames.MODULES.formats().reader();

    @AfterEach
    void returnToEnglish() {
        Messages.translateInto(Language.ENGLISH);
    }

    @Test
    void badFilesAreExplainedInGermanWithThePlaceAndGiveTheSameStudy(@TempDir Path folder) throws IOException {
        String above = "\n".repeat(1233);
        Path missing = folder.resolve("missing.pgn");
        Path prose = Files.writeString(folder.resolve("it's {0}.txt"), "Dear reader");
        Path json = Files.writeString(folder.resolve("cut.json"), above + "{\"format\": ");
        Path position = Files.writeString(folder.resolve("short.fen"), above + "x5o/7/7/6/7/7/o5x x");
        Path game = Files.writeString(folder.resolve("game.pgn"), above + "1. f2 a2 2. d4 b2");
        ReadResult english = reader.read(game);
        Messages.translateInto(Language.GERMAN);

        assertRefused(missing, "Diese Datei oder diesen Ordner gibt es nicht");
        assertRefused(prose, "Darin steht keine Studie, Partie, Stellung oder Zugliste für Ataxx oder TZAAR");
        assertRefused(json, "Zeile 1234, Spalte 12: Das JSON endet zu früh; die Datei ist abgeschnitten");
        assertRefused(position, "Zeile 1234: Reihe 4 hat die Länge 6, Reihe 7 aber 7");
        ReadResult german = reader.read(game);
        assertThat(german.warnings())
                .containsExactly(
                        "Partie 1, Zeile 1234: Zug 2 (Rot): d4 ist nicht erlaubt: Rot hat keinen Stein neben d4");
        assertThat(StudyFormat.JSON.text(german.study())).isEqualTo(StudyFormat.JSON.text(english.study()));
    }

    private void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> reader.read(file)).hasMessage(file + ": " + cause);
    }
}
