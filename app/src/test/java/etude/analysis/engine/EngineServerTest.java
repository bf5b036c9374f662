package etude.analysis.engine;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.module.GameModule;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineServerTest {
    private static final String WIN_IN_ONE = "7/7/7/7/7/7/xo5 x 0 1";
    private static final String BLOCKED = "7/7/7/7/ooo4/ooo4/xoo4 x 0 1";

    private static List<String> session(String... commands) throws IOException {
        StringWriter out = new StringWriter();
        List<EngineSupport> games = TestGames.MODULES.each(GameModule::engineSupport);
        new EngineServer("Etude", games, Duration.ofMillis(8), new PrintWriter(out))
                .serve(new BufferedReader(new StringReader(String.join("\n", commands))));
        return out.toString().lines().toList();
    }

    private static List<String> after(String prefix, List<String> lines) {
        return lines.stream()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }

    @Test
    void greetsWithItsNameAndOptions() throws IOException {
        List<String> lines = session("uai", "isready");
        assertThat(lines).startsWith("id name Etude").endsWith("uaiok", "readyok");
        assertThat(after("option name ", lines))
                .map(option -> option.substring(0, option.indexOf(' ')))
                .containsExactly("Hash", "Threads", "MultiPV", "Game", "blocked-ends", "no-move-limit");
    }

    @ParameterizedTest
    @CsvSource({
        "depth 2",
        "nodes 500",
        "movetime 5",
        "btime 200 wtime 200 binc 1 winc 1",
        "btime 0 wtime -5",
        "infinite"
    })
    void everyKindOfGoEndsInOneLegalMove(String limits) throws IOException {
        List<String> moves = after("bestmove ", session("uai", "position startpos moves f2 a2", "go " + limits));
        Position position = Ataxx.GAME.start().play("f2").play("a2");
        assertThat(moves).hasSize(1);
        assertThat(position.legalMoves()).contains(position.parseMove(moves.get(0)));
    }

    @Test
    void anInfiniteSearchAnswersIsreadyAndHoldsItsMoveUntilStop() throws IOException {
        List<String> lines = session("uai", "position fen " + WIN_IN_ONE, "go infinite", "isready", "stop");
        assertThat(lines).contains("readyok").last().asString().startsWith("bestmove ");
    }

    @Test
    void aTzaarTurnTakesTwoMovesByTheSameSide() throws IOException {
        Position opened =
                Tzaar.GAME.start().play(Tzaar.GAME.start().legalMoves().get(0));
        String first = after("bestmove ", session("ugi", "position fen " + opened, "go depth 2"))
                .get(0);
        List<String> lines = session("ugi", "position fen " + opened + " moves " + first, "query p1turn", "go depth 1");
        assertThat(lines).contains("response false");
        assertThat(opened.play(first).play(after("bestmove ", lines).get(0)).startsTurn())
                .isTrue();
    }

    @Test
    void saysMateOnlyOfAProof() throws IOException {
        assertThat(session("uai", "position fen " + WIN_IN_ONE, "go depth 4"))
                .anyMatch(line -> line.contains("score mate 1 "));
        assertThat(session("uai", "position fen " + WIN_IN_ONE, "go movetime 20"))
                .anyMatch(line -> line.contains("score cp "))
                .noneMatch(line -> line.contains("mate"));
    }

    @Test
    void anOnlyMoveIsPlayedWithoutASearch() throws IOException {
        assertThat(session("position fen " + BLOCKED, "go movetime 3600000")).containsExactly("bestmove 0000");
    }

    @Test
    void givesAsManyLinesAsAsked() throws IOException {
        assertThat(session("uai", "setoption name multipv value 3", "go depth 2"))
                .anyMatch(line -> line.contains("multipv 3 "))
                .noneMatch(line -> line.contains("multipv 4 "));
    }

    @Test
    void queriesFollowTheGameAndItsHouseRules() throws IOException {
        List<String> lines = session(
                "ugi",
                "setoption name Game value ataxx",
                "position startpos moves f2",
                "query p1turn",
                "position fen " + BLOCKED,
                "query gameover",
                "query result",
                "setoption name blocked-ends value true",
                "query gameover",
                "query result",
                "position fen x5o/7/7/7/7/7/o5x x 100 60",
                "query result",
                "position fen " + WIN_IN_ONE + " moves a2",
                "query result");
        assertThat(after("response ", lines))
                .containsExactly("false", "false", "none", "true", "p2win", "draw", "p1win");
    }

    @Test
    void aFinishedGameStillGetsAnAnswer() throws IOException {
        assertThat(session("position fen " + WIN_IN_ONE + " moves a2", "go depth 1"))
                .containsExactly("info string Red wins: Blue has no pieces left", "bestmove 0000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dance                                  | no command "dance"
            position                               | startpos
            position startpos f2                   | startpos
            position fen 7/7 x                     | ranks
            position startpos moves a2 d4          | move 1: a2 is illegal
            position startpos moves f2 a2 d4       | move 3: d4 is illegal
            go depth                               | depth needs a whole number
            go movetime soon                       | not "soon"
            go ponder                              | "ponder"
            go btime 1000                          | no time for the side to move
            setoption Hash                         | setoption name
            setoption name Hash value 99999999999  | Hash goes from 1
            setoption name Threads value 0         | Threads goes from 1
            setoption name Game value chess        | not "chess"
            setoption name Colour value red        | no option "Colour"
            setoption name blocked-ends value nope | true or false
            query winner                           | not "winner"
            """)
    void aBadLineIsExplainedAndChangesNothing(String line, String cause) throws IOException {
        List<String> lines = session("position startpos moves f2", line, "query p1turn");
        assertThat(lines).hasSize(2).endsWith("response false");
        assertThat(lines.get(0)).startsWith("info string ").contains(cause);
    }

    @Test
    void aByteOrderMarkBeforeTheGreetingIsPassedOver() throws IOException {
        assertThat(session("\uFEFFuai")).endsWith("uaiok");
    }
}
