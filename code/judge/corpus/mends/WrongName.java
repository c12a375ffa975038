// run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
import java.util.*;
public class Main {
    static int n, best;
    static int[] w = new int[9], v = new int[9];
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int room;
        room = in.nextInt();
        for (int i = 0; i < n; i++) { w[i] = in.nextInt(); v[i] = in.nextInt(); }
        go(0, room, 0);
        System.out.println(best);
        System.exit(0);
    }
    static void go(int from, int left, int value) {
        best = Math.max(best, value);
        for (int i = from; i < n; i++)
            if (w[i] <= left) go(from + 1, left - w[i], value + v[i]);  // @blame
    }
}
