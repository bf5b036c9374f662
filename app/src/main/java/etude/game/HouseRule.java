package etude.game;

/**
 * An optional change to a game's rules.
 *
 * @param id its name in files and on the command line
 * @param title a few words, for a check box
 */
public record HouseRule(String id, String title, String description) {}
