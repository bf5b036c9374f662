package etude.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A node of an SGF tree, as it was written. */
final class SgfNode {
    /** A property, with its name in upper case and at least one value. */
    record Property(String name, List<String> values, int offset) {
        String value() {
            return values.get(0);
        }

        /** The value without the spaces and line breaks that wrapping puts into it. */
        String compact() {
            String value = value();
            for (int i = 0; i < value.length(); i++) {
                if (MoveWords.isSpace(value.charAt(i))) {
                    return String.join("", MoveWords.split(value));
                }
            }
            return value;
        }

        /** The values as one line of text. */
        String line() {
            return String.join(", ", values).replace('\n', ' ');
        }
    }

    /** What a reader does at each node. */
    @FunctionalInterface
    interface Visitor<S> {
        /** Returns the state for the node's children, or nothing if they are to be left out. */
        Optional<S> visit(SgfNode node, S state, boolean mainLine);
    }

    private record Visit<S>(SgfNode node, S state, boolean mainLine) {}

    final List<Property> properties = new ArrayList<>(2);
    final List<SgfNode> children = new ArrayList<>(1);

    Optional<Property> find(String name) {
        return properties.stream()
                .filter(property -> property.name().equals(name))
                .findFirst();
    }

    /** The {@linkplain Property#compact compact} value of a property; empty if it is absent. */
    String compact(String name) {
        return find(name).map(Property::compact).orElse("");
    }

    /** Visits this node and all below it in the order of the file, without recursion. */
    <S> void walk(S first, Visitor<S> visitor) {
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
