// run: profile FILE input=12_7/1_2_3_4_5_6_1_2_3_4_5_6 => finished
import java.util.*;
public class Any {
    static int n, target;
    static int[] values = new int[30];
    static String answer = "no";
    static void go(int i, int sum) {
        if (i == n) {  // @cure:seen-set
            if (sum == target) answer = "yes";  // @cure:first-solution
            return;
        }
        go(i + 1, sum);
        go(i + 1, sum + values[i]);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        target = in.nextInt();
        for (int i = 0; i < n; i++) values[i] = in.nextInt();
        go(0, 0);
        System.out.println(answer);
    }
}
