package etude.cli;

import com.google.gson.JsonObject;
import etude.format.Formats;
import etude.game.Game;
import etude.idea.Idea;
import etude.module.GameModule;
import etude.practice.Lessons;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.study.Chapter;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "ideas", description = "List the ideas that explanations, lessons, puzzles and reports speak of.")
final class IdeasCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Option(names = "--json", description = "Print one JSON object an idea.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        Formats formats = terminal.modules().formats();
        List<PuzzleEntry> entries = new PuzzleCatalogue(formats).all();
        for (GameModule module : terminal.modules().all()) {
            Game game = module.game();
            Lessons lessons = Lessons.of(game, formats.reader());
            for (Idea idea : module.ideas().all()) {
                long puzzles = entries.stream()
                        .filter(entry -> entry.puzzle().game().equals(game)
                                && entry.puzzle().shows(idea))
                        .count();
                print(game, idea, lessons.on(idea).stream().findFirst().map(Chapter::name), puzzles);
            }
        }
        return ExitStatus.DONE;
    }

    private void print(Game game, Idea idea, Optional<String> lesson, long puzzles) {
        if (!json) {
            terminal.println(game.name() + ", " + idea.name() + " (" + idea.id() + "): " + idea.advice()
                    + lesson.map(name -> " Lesson: " + name + ".").orElse("") + " Puzzles: " + puzzles + ".");
            return;
        }
        JsonObject object = new JsonObject();
        object.addProperty("id", idea.id());
        object.addProperty("game", game.id());
        object.addProperty("name", idea.name());
        object.addProperty("advice", idea.advice());
        object.addProperty("lesson", lesson.orElse(null));
        object.addProperty("puzzles", puzzles);
        terminal.println(object);
    }
}
