package prune_;

import java.util.Arrays;
import java.util.Scanner;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** The probes of a watched Java copy. The judge's edit/probes.rs says what each does. */
public final class Probe {
    private static final int DEEPEST = 256;
    public static int[] on;
    static boolean stopped;
    private static long[] hits;
    private static long[][] depths;
    private static int[] active;
    private static double[] chances, levels, tries, weights;
    private static long steps, mostSteps, deadline;
    private static double crowd;
    private static int depth;
    private static SplittableRandom random;

    /** Has no trace, which a deep search would make slow. */
    private static final Error STOP = new Error("stop", null, false, false) {};

    static {
        String setting = System.getenv("PRUNE");
        if (setting != null) {
            start(setting);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.err.print(report())));
        }
    }

    static void start(String setting) {
        Scanner numbers = new Scanner(setting);
        hits = new long[Integer.parseInt(numbers.next())];
        depths = new long[hits.length][];
        active = new int[hits.length];
        mostSteps = Long.parseLong(numbers.next());
        deadline = System.nanoTime() + (long) (1e9 * Double.parseDouble(numbers.next()));
        crowd = Double.parseDouble(numbers.next());
        random = new SplittableRandom(Long.parseLong(numbers.next()));
        on = new int[1 << 14];
        for (int left = Integer.parseInt(numbers.next()); left > 0; left--) {
            on[Integer.parseInt(numbers.next())] = Integer.parseInt(numbers.next());
        }
        chances = new double[DEEPEST];
        for (int at = 0; at < DEEPEST; at++) {
            chances[at] = numbers.hasNext() ? Double.parseDouble(numbers.next()) : 1;
        }
        levels = new double[DEEPEST];
        tries = new double[DEEPEST];
        weights = new double[DEEPEST + 1];
        weights[0] = 1;
        steps = depth = 0;
        stopped = false;
    }

    static String report() {
        TreeMap<String, String> calls = new TreeMap<>();
        for (int at = 0; at < depths.length; at++) {
            long[] some = depths[at] == null ? new long[0] : Arrays.stream(depths[at]).filter(it -> it > 0).toArray();
            if (some.length > 0) calls.put("\"" + at + "\"", Arrays.toString(some));
        }
        return "\nprune counts {\"stopped\":" + stopped + ",\"steps\":" + steps
                + ",\"hits\":" + Arrays.toString(hits)
                + ",\"levels\":" + Arrays.toString(Arrays.stream(levels).filter(it -> it > 0).toArray())
                + ",\"depths\":" + calls.toString().replace('=', ':') + "}\n";
    }

    public static void step(int counter) {
        if (steps >= mostSteps || (steps & 0xffff) == 0xffff && System.nanoTime() > deadline) {
            stopped = true;
            throw STOP;
        }
        steps++;
        hits[counter]++;
    }

    public static boolean test(int counter, boolean value) {
        hits[counter + (value ? 1 : 0)]++;
        return on[counter] == 0 ? value : on[counter] == 2;
    }

    public static boolean enter(int counter, int recursive) {
        if (recursive == 1) {
            int level = Math.min(depth, DEEPEST - 1);
            double chance = 1, weight = weights[Math.min(depth, DEEPEST)];
            levels[level] += weight;
            if (crowd > 0 && depth < DEEPEST) {
                tries[level] += chances[level];
                chance = chances[level] * Math.min(1, crowd / tries[level]);
                if (random.nextDouble() >= chance) return false;
            }
            if (++depth <= DEEPEST) weights[depth] = weight / chance;
        }
        if (depths[counter] == null) depths[counter] = new long[DEEPEST];
        depths[counter][Math.min(active[counter]++, DEEPEST - 1)]++;
        return true;
    }

    public static void leave(int counter, int recursive) {
        active[counter]--;
        depth -= recursive;
    }
}
