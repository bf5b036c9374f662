package etude.ui.help;

import com.formdev.flatlaf.FlatClientProperties;
import etude.text.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;

/** The manual's pages and their sections, the players' apart from the reference. */
final class ContentsTree extends JTree {
    private record Entry(String title, Address address) {
        @Override
        public String toString() {
            return title;
        }
    }

    private final Map<Address, TreePath> paths = new HashMap<>();
    private boolean following;

    /** Tells of each entry that the user chooses. */
    ContentsTree(Manual manual, Consumer<Address> chosen) {
        DefaultMutableTreeNode root = new DefaultMutableTreeNode();
        addPart(root, Messages.get("help.forPlayers"), manual.forPlayers());
        addPart(root, Messages.get("help.reference"), manual.reference());
        setModel(new DefaultTreeModel(root));
        setName("help.contents");
        getAccessibleContext().setAccessibleName(Messages.get("help.contents"));
        putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
        setRootVisible(false);
        setShowsRootHandles(true);
        getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
        expandRow(0);
        addTreeSelectionListener(event -> {
            if (!following
                    && getLastSelectedPathComponent() instanceof DefaultMutableTreeNode node
                    && node.getUserObject() instanceof Entry entry) {
                chosen.accept(entry.address());
            }
        });
    }

    private void addPart(DefaultMutableTreeNode root, String title, List<ManualPage> pages) {
        DefaultMutableTreeNode part = new DefaultMutableTreeNode(title);
        root.add(part);
        for (ManualPage page : pages) {
            DefaultMutableTreeNode node = addEntry(part, page.title(), Address.of(page.file()));
            for (ManualPage.Heading heading : page.headings()) {
                if (heading.level() == 2) {
                    addEntry(node, heading.text(), new Address(page.file(), heading.anchor()));
                }
            }
        }
    }

    private DefaultMutableTreeNode addEntry(DefaultMutableTreeNode parent, String title, Address address) {
        DefaultMutableTreeNode node = new DefaultMutableTreeNode(new Entry(title, address));
        parent.add(node);
        paths.put(address, new TreePath(node.getPath()));
        return node;
    }

    /** Selects the address's entry, or else its page's, and tells nobody. */
    void follow(Address address) {
        TreePath path = paths.getOrDefault(address, paths.get(Address.of(address.file())));
        following = true;
        setSelectionPath(path);
        following = false;
        scrollPathToVisible(path);
    }
}
