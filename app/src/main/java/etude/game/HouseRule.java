package etude.game;

/**
 * An optional change to a game's rules.
 *
 * @param id its name in files and on the command line
 */
public record HouseRule(String id, String description) {}
