// run: stress FILE --gen gen.py --runs 6 --slow slow.py => RE => crashes on line 5
import java.util.*;
public class Main {
    static int n, best;
    static int parse(String text) { return Integer.parseInt(text + " "); } static int[] w = new int[9], v = new int[9];  // @blame
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = parse(in.next());
        int room = in.nextInt();
        for (int i = 0; i < n; i++) { w[i] = in.nextInt(); v[i] = in.nextInt(); }
        go(0, room, 0);
        System.out.println(best);
        System.exit(0);
    }
    static void go(int from, int left, int value) {}
}
