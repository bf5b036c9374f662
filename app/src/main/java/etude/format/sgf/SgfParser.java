package etude.format.sgf;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.record.SourceText;
import etude.format.record.TreeDraft.Fault;
import etude.format.sgf.SgfNode.Property;
import etude.game.NotationException;
import etude.text.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the syntax of one SGF tree. A line break may fall anywhere, and a tree that is cut short is kept. */
final class SgfParser {
    private static final String OPENING = "\\([\\s\\h]{0,80}+;[\\s\\h]{0,80}+";
    private static final String NAME = "[\\w\\n-]{0,20}+\\s{0,9}+\\[";
    private static final Pattern TREE = Pattern.compile(OPENING + "[A-Za-z]" + NAME);
    private static final Pattern NEXT_GAME = Pattern.compile(OPENING + "(?i:FF|GM)\\[");

    /** What may follow a value, and is unlikely to follow a bracket within one. */
    private static final Pattern AFTER_VALUE = Pattern.compile("[\\s\\h]*+(?:[A-Z]" + NAME + "|;[\\s\\h]*+(?:[A-Za-z]"
            + NAME + "|[;)]|\\(\\s*+;)|\\([\\s\\h]*+;|\\)\\h*+(?:[()\\n]|\\z)|\\z)");

    private static final Pattern STRAY_CLOSE = Pattern.compile("[^\\[\\]]{0,9999}+]");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:\\n|(.))");
    private static final int LONGEST_SHORT_NAME = 3;

    private final SourceText source;
    private final String text;
    private final SgfNode root;
    private final Deque<SgfNode> branchPoints = new ArrayDeque<>();
    private final List<Fault> faults = new ArrayList<>();
    private SgfNode node = new SgfNode();
    private int items;
    private int at;

    /** Where the text begins that has followed the last value or sign. */
    private int pending;

    /** Reads the tree that {@linkplain #beginsAt begins at} {@code from}. */
    SgfParser(SourceText source, int from) throws FormatException {
        this.source = source;
        this.text = source.text();
        this.at = from;
        this.pending = from;
        SgfNode file = node;
        do {
            source.reached(at);
            scan(text.charAt(at++));
        } while (!branchPoints.isEmpty() && at < text.length() && !beginsNextGame());
        if (!branchPoints.isEmpty()) {
            faults.add(new Fault(at - 1, Messages.get("reading.sgf.unclosed")));
        }
        root = file.children().get(0);
    }

    static boolean beginsAt(SourceText source, int at) {
        return source.at(at) == '(' && source.match(TREE, at) >= 0;
    }

    SgfNode root() {
        return root;
    }

    int end() {
        return at;
    }

    List<Fault> faults() {
        return faults;
    }

    private boolean beginsNextGame() {
        return text.charAt(at) == '(' && source.match(NEXT_GAME, at) >= 0;
    }

    private void scan(char next) throws FormatException {
        if ("();[".indexOf(next) < 0) {
            return;
        }
        if (next == '[') {
            scanValue(takeName());
        } else {
            leaveOut(at - 1);
        }
        if (next == '(') {
            if (branchPoints.size() == FileLimits.NESTING) {
                throw FileLimits.tooDeep(source.lineAt(at));
            }
            branchPoints.push(node);
        } else if (next == ')') {
            node = branchPoints.pop();
        } else if (next == ';') {
            count();
            SgfNode child = new SgfNode();
            node.children().add(child);
            node = child;
        }
        pending = at;
    }

    /** Old files spell names long, and then only the capitals count. Empty before a property's further values. */
    private String takeName() {
        int start = at - 1;
        while (start > pending && SourceText.isSpace(text.charAt(start - 1))) {
            start--;
        }
        while (start > pending && isInName(start - 1)) {
            start--;
        }
        leaveOut(start);
        String name = SgfNode.compacted(text.substring(start, at - 1));
        boolean isLong = name.length() > LONGEST_SHORT_NAME && Character.isUpperCase(name.charAt(0));
        return isLong ? name.replaceAll("[a-z]", "") : name.toUpperCase(Locale.ROOT);
    }

    private boolean isInName(int offset) {
        char c = text.charAt(offset);
        return Character.isLetterOrDigit(c) || c == '-' || (c == '\n' && offset - pending < LONGEST_SHORT_NAME);
    }

    private void leaveOut(int end) {
        if (end > pending && !SgfNode.compacted(text.substring(pending, end)).isEmpty()) {
            String stray = text.substring(pending, end).strip();
            faults.add(new Fault(
                    text.indexOf(stray, pending), Messages.get("reading.sgf.stray", NotationException.quote(stray))));
        }
    }

    private void scanValue(String name) throws FormatException {
        count();
        int start = at;
        int open = 0;
        for (; at < text.length() && !beginsNextGame(); at++) {
            char next = text.charAt(at);
            if (next == ']' && endsValue(open--)) {
                keep(name, unescape(text.substring(start, at++)), start);
                return;
            }
            open = Math.max(0, open) + (next == '[' ? 1 : 0);
            at += next == '\\' && at + 1 < text.length() ? 1 : 0;
        }
    }

    /** People and some programs leave a bracket within a value unescaped, which shows in what follows it. */
    private boolean endsValue(int openBrackets) {
        boolean plainly = openBrackets == 0
                && (source.at(at + 1) == '[' || (source.at(at + 1) == ';' && source.at(at + 3) == '['));
        return plainly
                || source.match(AFTER_VALUE, at + 1) >= 0
                || (openBrackets == 0 && source.match(STRAY_CLOSE, at + 1) < 0);
    }

    /** A backslash keeps the character after it, but removes a line break. */
    private static String unescape(String value) {
        return value.indexOf('\\') < 0 ? value : ESCAPE.matcher(value).replaceAll("$1");
    }

    private void keep(String name, String value, int offset) {
        List<Property> properties = node.properties();
        if (!name.isEmpty() || properties.isEmpty()) {
            properties.add(new Property(name, new ArrayList<>(1), offset));
        }
        properties.get(properties.size() - 1).values().add(value);
    }

    private void count() throws FormatException {
        if (++items > FileLimits.ITEMS_PER_GAME) {
            throw FileLimits.tooLong(source.lineAt(at));
        }
    }
}
