package etude;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasOwner;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import etude.diagram.BundledFont;
import etude.game.Game;
import etude.module.GameModule;
import etude.ui.widget.Click;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(\\w+)` \\|[^|]*\\|([^|]*)\\|$");
    private static final Pattern NAME = Pattern.compile("`(\\w+)`");
    private static final JavaClasses MAIN = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    /** A part may use what its row names, and whatever those may use. */
    @Test
    void packagesUseOnlyWhatTheArchitecturePageSays() throws IOException {
        Map<String, Set<String>> allowed = new HashMap<>();
        for (Matcher row = ROW.matcher(Files.readString(Path.of("docs/reference/architecture.md"))
                        .split("## Glossary", 2)[0]);
                row.find(); ) {
            Set<String> parts = new HashSet<>(Set.of(row.group(1)));
            NAME.matcher(row.group(2)).results().forEach(name -> parts.addAll(allowed.get(name.group(1))));
            allowed.put(row.group(1), parts);
        }
        assertThat(MAIN.stream().map(ArchitectureTest::part).distinct())
                .containsExactlyInAnyOrderElementsOf(allowed.keySet());
        assertThat(dependencies()
                        .filter(use -> !allowed.get(part(use.getOriginClass())).contains(part(use.getTargetClass()))))
                .map(Dependency::getDescription)
                .isEmpty();
    }

    private static Stream<Dependency> dependencies() {
        return MAIN.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use ->
                        use.getTargetClass().getBaseComponentType().getName().startsWith("etude."));
    }

    /** The package below {@code etude}, or the name of a class that is directly in it. */
    private static String part(JavaClass type) {
        return type.getBaseComponentType()
                .getName()
                .replace("etude.package-info", "etude.Main")
                .split("[.$]", -1)[1];
    }

    @Test
    void onlyMainKnowsAGameAndOnlyByItsModule() throws IOException {
        assertThat(dependencies()
                        .filter(use -> part(use.getTargetClass()).equals("games")
                                && !part(use.getOriginClass()).equals("games")))
                .isNotEmpty()
                .allMatch(use -> use.getOriginClass().isEquivalentTo(Main.class)
                        && use.getTargetClass().isAssignableTo(GameModule.class));
        slices().matching("etude.games.(*)..").should().notDependOnEachOther().check(MAIN);

        try (Stream<Path> files = Files.walk(Path.of("src/main/java/etude"))) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> !file.startsWith("src/main/java/etude/games"))
                    .toList()) {
                for (Game game : TestGames.GAMES.all()) {
                    assertThat(Files.readString(file).toLowerCase(Locale.ROOT).contains('"' + game.id() + '"'))
                            .as("%s asks for %s by name", file, game.name())
                            .isFalse();
                }
            }
        }
    }

    @Test
    void theArchitecturePageNamesAllThatAGameMayGive() throws IOException {
        String page = Files.readString(Path.of("docs/reference/architecture.md"));
        assertThat(Stream.of(GameModule.class.getDeclaredMethods()).filter(method -> !method.isSynthetic()))
                .isNotEmpty()
                .allSatisfy(method -> assertThat(page).contains("`" + method.getName() + "`"));
    }

    @Test
    void theGlossaryNamesOnlyClassesThatExist() throws IOException {
        String glossary =
                Files.readString(Path.of("docs/reference/architecture.md")).split("## Glossary|## Decisions", -1)[1];
        assertThat(NAME.matcher(glossary).results().map(name -> name.group(1)).filter(name -> !name.equals("etude")))
                .isNotEmpty()
                .isSubsetOf(MAIN.stream().map(JavaClass::getSimpleName).toList());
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
                .resideInAnyPackage("javax.swing..", "com.formdev.flatlaf", "com.formdev.flatlaf.ui..")
                .check(MAIN);
    }

    @Test
    void fontsAreInstalledInOnePlace() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(BundledFont.class)
                .should()
                .callMethodWhere(JavaCall.Predicates.target(
                        HasOwner.Predicates.With.owner(JavaClass.Predicates.type(FlatInterFont.class))))
                .check(MAIN);
    }

    @Test
    void theGamePackageKnowsNoLanguage() {
        noClasses()
                .that()
                .resideInAPackage("etude.game")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\.(Locale|ResourceBundle)|java\\.text\\..*|etude\\.(?!game\\.).*")
                .orShould()
                .callMethodWhere(
                        target(owner(type(String.class))).and(target(nameMatching("format(ted)?|to(Lower|Upper)Case"))))
                .check(MAIN);
    }

    /** Swing's own questions take the Ctrl+click of macOS for a left click. */
    @Test
    void oneClassTellsTheMouseButtonsApart() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Click.class)
                .should()
                .callMethodWhere(target(nameMatching("is(Left|Middle|Right)MouseButton|isPopupTrigger|getButton")))
                .check(MAIN);
    }

    @Test
    void noTwoTopLevelClassesShareAName() {
        Map<String, List<String>> byName = MAIN.stream()
                .filter(JavaClass::isTopLevelClass)
                .filter(type -> !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(
                        JavaClass::getSimpleName, Collectors.mapping(JavaClass::getName, Collectors.toList())));
        assertThat(byName.values().stream().filter(names -> names.size() > 1)).isEmpty();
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
