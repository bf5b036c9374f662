package etude.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PreloaderTest {
    @Test
    void nearlyAllOfEtudesListedClassesStillExist() {
        List<String> own = Preloader.names().stream()
                .filter(name -> name.startsWith("etude."))
                .toList();
        assertThat(own).contains(Application.class.getName());
        assertThat(own.stream().filter(name -> !Preloader.load(name)))
                .as("make the list again, as architecture.md says")
                .hasSizeLessThan(own.size() / 10);
    }

    @Test
    void aClassThatThisJavaLacksIsPassedOver() {
        assertThat(Preloader.load("sun.awt.NoSuchToolkit")).isFalse();
    }
}
