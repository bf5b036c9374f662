package etude.format.sgf;

import etude.format.record.SourceText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A node of an SGF tree, as it was written. */
public final class SgfNode {
    /** A property, with its name in upper case and at least one value. */
    public record Property(String name, List<String> values, int offset) {
        public String value() {
            return values.get(0);
        }

        /** The value without the spaces and line breaks that wrapping puts into it. */
        public String compact() {
            return compacted(String.join(",", values));
        }

        /** The values as one line of text. */
        public String line() {
            return String.join(", ", values).replace('\n', ' ');
        }
    }

    /** What a reader does at each node. */
    @FunctionalInterface
    public interface Visitor<S> {
        /** Returns the state for the node's children, or nothing if they are to be left out. */
        Optional<S> visit(SgfNode node, S state, boolean mainLine);
    }

    private record Visit<S>(SgfNode node, S state, boolean mainLine) {}

    private final List<Property> properties = new ArrayList<>(2);
    private final List<SgfNode> children = new ArrayList<>(1);

    public List<Property> properties() {
        return properties;
    }

    public List<SgfNode> children() {
        return children;
    }

    static String compacted(String text) {
        StringBuilder compact = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (!SourceText.isSpace(text.charAt(i))) {
                compact.append(text.charAt(i));
            }
        }
        return compact.toString();
    }

    public Optional<Property> find(String name) {
        return properties.stream()
                .filter(property -> property.name().equals(name))
                .findFirst();
    }

    /** The {@linkplain Property#compact compact} value of a property; empty if it is absent. */
    public String compact(String name) {
        return find(name).map(Property::compact).orElse("");
    }

    /** Visits this node and all below it in the order of the file, without recursion. */
    public <S> void walk(S first, Visitor<S> visitor) {
        Deque<Visit<S>> waiting = new ArrayDeque<>(List.of(new Visit<>(this, first, true)));
        while (!waiting.isEmpty()) {
            Visit<S> visit = waiting.pop();
            List<SgfNode> next = visit.node().children;
            visitor.visit(visit.node(), visit.state(), visit.mainLine()).ifPresent(state -> {
                for (int i = next.size() - 1; i >= 0; i--) {
                    waiting.push(new Visit<>(next.get(i), state, visit.mainLine() && i == 0));
                }
            });
        }
    }
}
