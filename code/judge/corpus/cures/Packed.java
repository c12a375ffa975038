// run: profile FILE input=11_12/1_2/1_3/2_5/1_1/2_3/1_4/1_2/2_6/1_3/1_5/2_2 => finished
import java.util.*;
public class Packed {
    static int n, best;
    static int[] w = new int[30], v = new int[30];
    static void go(int i, int left, int value) {
        best = Math.max(best, value);  // @cure:seen-set @cure:seen-better
        if (i == n) return;
        if (w[i] <= left) go(i + 1, left - w[i], value + v[i]);
        go(i + 1, left, value);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int room = in.nextInt();
        for (int i = 0; i < n; i++) { w[i] = in.nextInt(); v[i] = in.nextInt(); }
        go(0, room, 0);
        System.out.println(best);
    }
}
