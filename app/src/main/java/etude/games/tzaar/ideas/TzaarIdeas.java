package etude.games.tzaar.ideas;

import etude.idea.IdeaCatalogue;
import etude.text.Messages;
import java.util.List;

/** The catalogue of TZAAR. */
public final class TzaarIdeas {
    static final TzaarIdea DECOY = new TzaarIdea(
            "decoy",
            Messages.get("tzaar.decoy"),
            Messages.get("tzaar.decoy.advice"),
            TacticalThemes::decoy,
            "forced-capture",
            "sacrifice");
    static final TzaarIdea TYPE_TO_SAFETY = new TzaarIdea(
            "type-to-safety",
            Messages.get("tzaar.typeToSafety"),
            Messages.get("tzaar.typeToSafety.advice"),
            TypeThemes::typeToSafety,
            "stacking-first",
            "taking-the-attacker");
    static final TzaarIdea STACK_IN_REACH = new TzaarIdea(
            "stack-in-reach",
            Messages.get("tzaar.stackInReach"),
            Messages.get("tzaar.stackInReach.advice"),
            StackThemes::stackInReach);
    static final TzaarIdea OUT_OF_CAPTURES = new TzaarIdea(
            "out-of-captures",
            Messages.get("tzaar.outOfCaptures"),
            Messages.get("tzaar.outOfCaptures.advice"),
            TacticalThemes::outOfCaptures,
            "no-capture-left",
            "saving-pass");
    static final TzaarIdea OPENING_A_LINE = new TzaarIdea(
            "opening-a-line",
            Messages.get("tzaar.openingALine"),
            Messages.get("tzaar.openingALine.advice"),
            TacticalThemes::openingALine);
    static final TzaarIdea COVERING_A_TYPE = new TzaarIdea(
            "covering-a-type",
            Messages.get("tzaar.coveringAType"),
            Messages.get("tzaar.coveringAType.advice"),
            TypeThemes::coveringAType);
    static final TzaarIdea TWO_WEAK_TYPES = new TzaarIdea(
            "two-weak-types",
            Messages.get("tzaar.twoWeakTypes"),
            Messages.get("tzaar.twoWeakTypes.advice"),
            TypeThemes::twoWeakTypes,
            "double-threat");
    static final TzaarIdea DOUBLE_CAPTURE = new TzaarIdea(
            "double-capture",
            Messages.get("tzaar.doubleCapture"),
            Messages.get("tzaar.doubleCapture.advice"),
            TacticalThemes::doubleCapture);
    static final TzaarIdea HEIGHT_RACE = new TzaarIdea(
            "height-race",
            Messages.get("tzaar.heightRace"),
            Messages.get("tzaar.heightRace.advice"),
            StackThemes::heightRace,
            "outgrowing");
    static final TzaarIdea WINNING_A_STACK = new TzaarIdea(
            "winning-a-stack",
            Messages.get("tzaar.winningAStack"),
            Messages.get("tzaar.winningAStack.advice"),
            StackThemes::winningAStack,
            "tallest-stack");
    static final TzaarIdea SHUT_IN_TOWER = new TzaarIdea(
            "shut-in-tower",
            Messages.get("tzaar.shutInTower"),
            Messages.get("tzaar.shutInTower.advice"),
            StackThemes::shutInTower);
    static final TzaarIdea SECOND_STACK = new TzaarIdea(
            "second-stack",
            Messages.get("tzaar.secondStack"),
            Messages.get("tzaar.secondStack.advice"),
            StackThemes::secondStack);
    static final TzaarIdea HUNTED_TYPE = new TzaarIdea(
            "hunted-type",
            Messages.get("tzaar.huntedType"),
            Messages.get("tzaar.huntedType.advice"),
            TypeThemes::huntedType,
            "last-of-a-type",
            "hidden-weakness");

    /** The rarer and more particular come first, since the first that a winning line shows explains it. */
    static final List<TzaarIdea> ALL = List.of(
            DECOY,
            TYPE_TO_SAFETY,
            STACK_IN_REACH,
            OUT_OF_CAPTURES,
            OPENING_A_LINE,
            COVERING_A_TYPE,
            TWO_WEAK_TYPES,
            DOUBLE_CAPTURE,
            HEIGHT_RACE,
            WINNING_A_STACK,
            SHUT_IN_TOWER,
            SECOND_STACK,
            HUNTED_TYPE);

    static final List<TzaarIdea> ABOUT_TYPES = List.of(TYPE_TO_SAFETY, COVERING_A_TYPE, TWO_WEAK_TYPES, HUNTED_TYPE);

    public static final IdeaCatalogue CATALOGUE = new IdeaCatalogue(List.copyOf(ALL));

    private TzaarIdeas() {}
}
