package etude.format;

import etude.format.SgfNode.Property;
import etude.format.io.FormatException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the syntax of one SGF tree. A line break may fall anywhere, and a tree that is cut short is kept. */
final class SgfParser {
    private static final String OPENING = "\\([\\s\\h]{0,80}+;[\\s\\h]{0,80}+";
    private static final Pattern TREE = Pattern.compile(OPENING + "[A-Za-z][\\w\\n-]{0,20}+\\s{0,9}+\\[");
    private static final Pattern NEXT_GAME = Pattern.compile(OPENING + "(?i:FF|GM)\\[");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:\\n|(.))");

    private final Intake intake;
    private final String text;
    private final SgfNode root;
    private final Deque<SgfNode> branchPoints = new ArrayDeque<>();
    private final StringBuilder name = new StringBuilder();
    private SgfNode node = new SgfNode();
    private int items;
    private int at;

    /** Reads the tree that {@linkplain #beginsAt begins at} {@code from}. */
    SgfParser(Intake intake, int from) throws FormatException {
        this.intake = intake;
        this.text = intake.text();
        this.at = from;
        SgfNode file = node;
        do {
            intake.reached(at);
            scan(text.charAt(at++));
        } while (!isClosed() && at < text.length() && !beginsNextGame());
        root = file.children.get(0);
    }

    static boolean beginsAt(String text, int at) {
        return text.charAt(at) == '('
                && TREE.matcher(text).region(at, text.length()).lookingAt();
    }

    SgfNode root() {
        return root;
    }

    int end() {
        return at;
    }

    boolean isClosed() {
        return branchPoints.isEmpty();
    }

    private boolean beginsNextGame() {
        return text.charAt(at) == '('
                && NEXT_GAME.matcher(text).region(at, text.length()).lookingAt();
    }

    private void scan(char next) throws FormatException {
        if (Character.isLetterOrDigit(next) || next == '-') {
            name.append(next);
            return;
        }
        switch (next) {
            case '(' -> {
                if (branchPoints.size() == FileLimits.NESTING) {
                    throw FileLimits.tooDeep(intake.lineAt(at));
                }
                branchPoints.push(node);
            }
            case ')' -> node = branchPoints.pop();
            case ';' -> {
                count();
                SgfNode child = new SgfNode();
                node.children.add(child);
                node = child;
            }
            case '[' -> scanValue();
            default -> {}
        }
        if (!MoveWords.isSpace(next)) {
            name.setLength(0);
        }
    }

    private void scanValue() throws FormatException {
        count();
        int start = at;
        for (; at < text.length() && !beginsNextGame(); at++) {
            char next = text.charAt(at);
            if (next == ']') {
                keep(unescape(text.substring(start, at++)), start);
                return;
            }
            at += next == '\\' && at + 1 < text.length() ? 1 : 0;
        }
    }

    /** A backslash keeps the character after it, but removes a line break. */
    private static String unescape(String value) {
        return value.indexOf('\\') < 0 ? value : ESCAPE.matcher(value).replaceAll("$1");
    }

    private void keep(String value, int offset) {
        List<Property> properties = node.properties;
        if (!name.isEmpty()) {
            properties.add(new Property(name.toString().toUpperCase(Locale.ROOT), new ArrayList<>(1), offset));
        }
        if (!properties.isEmpty()) {
            properties.get(properties.size() - 1).values().add(value);
        }
    }

    private void count() throws FormatException {
        if (++items > FileLimits.ITEMS_A_GAME) {
            throw FileLimits.tooLong(intake.lineAt(at));
        }
    }
}
