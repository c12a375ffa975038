// run: stress FILE --gen gen.py --runs 60 => AC => was left on
import java.util.*;
public class Main {
    static int n, best;
    static int[] w = new int[9], v = new int[9];
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int room = in.nextInt();
        for (int i = 0; i < n; i++) { w[i] = in.nextInt(); v[i] = in.nextInt(); }
        go(0, room, 0);
        System.out.println(best);
        System.exit(0);
    }
    static boolean hopeful(int i, int value) {
        for (; i < n; i++) value += v[i];
        if (value > best) return true; // cut: the rest could beat it @fires
        return false;
    }
    static void go(int from, int left, int value) {
        best = Math.max(best, value);
        for (int i = from; i < n && left > 0; i++) // cut @fires
            if (w[i] <= left && hopeful(i, value)) go(i + 1, left - w[i], value + v[i]);
    }
}
