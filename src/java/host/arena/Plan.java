package host.arena;

import gameai.Game;
import gameai.rating.Sprt;
import host.agents.Runtimes;
import host.arena.outside.Allowance;
import host.cli.StartOptions;
import java.util.List;

/**
 * All that decides which games are played, and how. Games are numbered from 1: meeting by meeting, and within a
 * meeting of two entries, start by start, each from both seats. Every meeting has the same starts.
 *
 * @param game the game and its rules
 * @param entries who plays
 * @param pairs the number of starts
 * @param start the seed, and the shape of seeded starts
 * @param openings the starts, or none for seeded ones
 * @param allowRepeats whether a start that comes round again is left as it is
 * @param runtimes where agents are to run
 * @param allowance what an entry may take before it forfeits
 * @param sprt the test that may end a match early, or null
 */
record Plan(Game game, List<Entry> entries, long pairs, StartOptions start, List<String> openings,
        boolean allowRepeats, Runtimes runtimes, Allowance allowance, Sprt sprt) {
    /** The number of games, if no test ends them early. */
    long games() {
        return pairs * entries.size() * (entries.size() - 1);
    }

    /** The index of a game's start. */
    long startIndex(long number) {
        return (number - 1) / 2 % pairs;
    }

    /** Who sits in the first and in the second seat of a game. */
    List<Entry> seats(long number) {
        long meeting = (number - 1) / 2 / pairs;
        int first = 0;
        for (int opponents = entries.size() - 1; meeting >= opponents; opponents--) {
            meeting -= opponents;
            first++;
        }
        Entry earlier = entries.get(first);
        Entry later = entries.get(first + 1 + (int) meeting);
        return number % 2 == 1 ? List.of(earlier, later) : List.of(later, earlier);
    }

    /** The names of a game's entries, by seat. */
    List<String> names(long number) {
        List<Entry> seats = seats(number);
        return List.of(seats.get(0).name(), seats.get(1).name());
    }
}
