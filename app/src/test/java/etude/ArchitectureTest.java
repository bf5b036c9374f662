package etude;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(\\w+)` \\|[^|]*\\|([^|]*)\\|$");
    private static final Pattern NAME = Pattern.compile("`(\\w+)`");
    private static final JavaClasses MAIN = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesUseJustWhatTheArchitecturePageSays() throws IOException {
        Map<String, Set<String>> documented = new TreeMap<>();
        for (Matcher row = ROW.matcher(Files.readString(Path.of("docs/architecture.md"))); row.find(); ) {
            documented.put(
                    row.group(1),
                    new TreeSet<>(NAME.matcher(row.group(2))
                            .results()
                            .map(name -> name.group(1))
                            .toList()));
        }
        Map<String, Set<String>> actual = new TreeMap<>();
        for (JavaClass source : MAIN) {
            Set<String> used = actual.computeIfAbsent(part(source), unused -> new TreeSet<>());
            source.getDirectDependenciesFromSelf().stream()
                    .map(Dependency::getTargetClass)
                    .map(JavaClass::getBaseComponentType)
                    .filter(target -> target.getName().startsWith("etude."))
                    .map(ArchitectureTest::part)
                    .filter(part -> !part.equals(part(source)))
                    .forEach(used::add);
        }
        assertThat(actual).isEqualTo(documented);
    }

    /** The package below {@code etude}, or the name of a class that is directly in it. */
    private static String part(JavaClass type) {
        return type.getName().replace("etude.package-info", "etude.Main").split("[.$]", -1)[1];
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("etude.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void onlyTheWindowKnowsSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackage("etude.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(MAIN);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        classes()
                .that()
                .haveSimpleName("package-info")
                .should()
                .beAnnotatedWith(NullMarked.class)
                .check(MAIN);
        assertThat(MAIN).allMatch(type -> MAIN.contain(type.getPackageName() + ".package-info"));
    }
}
