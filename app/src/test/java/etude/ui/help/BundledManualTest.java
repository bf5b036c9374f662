package etude.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import etude.ui.widget.HelpTopic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the links to the manual as the window has it. {@code ManualTest} holds them, and the README's, to the files. */
class BundledManualTest {
    private static final Path DOCS = Path.of("docs");
    private static final Pattern LINK = Pattern.compile("href=\"([^\"]*)\"");

    private static Manual manual;

    @BeforeAll
    static void read() throws IOException {
        manual = Manual.read();
    }

    @Test
    void theContentsHaveEveryPage() throws IOException {
        try (Stream<Path> files = Files.walk(DOCS)) {
            assertThat(files.filter(file -> Files.isRegularFile(file) && !file.startsWith(DOCS.resolve("images"))))
                    .containsExactlyInAnyOrderElementsOf(manual.pages()
                            .map(page -> DOCS.resolve(page.file()))
                            .toList());
        }
    }

    @Test
    void everyLinkLeadsToAPageAndItsHeading() {
        List<Address> targets = manual.pages()
                .flatMap(page -> LINK.matcher(page.html())
                        .results()
                        .map(link -> Address.of(page.file()).resolve(link.group(1))))
                .toList();

        assertThat(targets).isNotEmpty().allSatisfy(BundledManualTest::assertExists);
    }

    @Test
    void noPageHasAnAnchorTwice() {
        assertThat(manual.pages())
                .allSatisfy(page -> assertThat(page.headings())
                        .extracting(ManualPage.Heading::anchor)
                        .doesNotHaveDuplicates());
    }

    @ParameterizedTest
    @EnumSource
    void everyTopicHasItsPlace(HelpTopic topic) {
        assertExists(Address.of(topic.address()));
    }

    private static void assertExists(Address address) {
        assertThat(manual.pageAt(address)).as("%s", address).isPresent();
        if (!address.anchor().isEmpty()) {
            assertThat(manual.pageAt(address).orElseThrow().headings())
                    .extracting(ManualPage.Heading::anchor)
                    .contains(address.anchor());
        }
    }
}
