package etude.ui.tree;

import java.util.List;

/**
 * One line of the tree.
 *
 * @param depth 0 on the main line, and one more for each variation that it is in
 * @param tabular whether it is a row of the main line's table, and not running text
 * @param opensVariation whether a variation begins on it
 */
record TreeRow(int y, int height, int depth, boolean tabular, boolean opensVariation, List<TreeToken> tokens) {}
