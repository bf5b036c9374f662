package etude.study;

/** A node of a tree, with what its moves lead to. */
public record Place(Node node, Ply ply) {
    public Place child(int index) {
        Node child = node.children().get(index);
        return new Place(child, ply.then(child.requireMove()));
    }

    public int childCount() {
        return node.children().size();
    }
}
