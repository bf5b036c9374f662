package etude.lab;

import etude.game.Game;
import etude.search.Model;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The checkpoints of a training run: each round's games, and the model that it ended with. */
final class TrainingFolder {
    private final Path folder;

    TrainingFolder(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
    }

    Path modelFile(int round) {
        return folder.resolve(String.format(Locale.ROOT, "round-%02d.net", round));
    }

    Path gamesFile(int round) {
        return folder.resolve(String.format(Locale.ROOT, "round-%02d.games", round));
    }

    void writeModel(int round, Model model) throws IOException {
        model.write(Files.newOutputStream(partial()));
        Files.move(partial(), modelFile(round), StandardCopyOption.ATOMIC_MOVE);
    }

    List<PlayedGame> readGames(Game game, int round) throws IOException {
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(Files.newInputStream(gamesFile(round))))) {
            List<PlayedGame> games = new ArrayList<>();
            for (int count = in.readInt(); count > 0; count--) {
                games.add(PlayedGame.read(game, in));
            }
            // No model judges a placement, and a file of games outlasts the features that it was played with.
            games.removeIf(played -> played.start.isLayingOut());
            return games;
        }
    }

    void writeGames(int round, List<PlayedGame> games) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(partial())))) {
            out.writeInt(games.size());
            for (PlayedGame game : games) {
                game.write(out);
            }
        }
        Files.move(partial(), gamesFile(round), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Written first and then renamed, so that a run that is killed leaves no half checkpoint. */
    private Path partial() {
        return folder.resolve("partial");
    }
}
