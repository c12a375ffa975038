// run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
import java.util.*;
public class Small {
    static int n, total, lost = 12;  // @blame
    static List<int[]> items;
    static void go(int i, int left, int dropped) {
        if (i == n) {
            lost = Math.min(lost, dropped);
            return;
        }
        if (items.get(i)[0] <= left) go(i + 1, left - items.get(i)[0], dropped);
        go(i + 1, left, dropped + items.get(i)[1]);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int room = in.nextInt();
        Set<int[]> read = new HashSet<>();
        while (read.size() < n) read.add(new int[] {in.nextInt(), in.nextInt()});
        items = new ArrayList<>(read);
        for (int[] item : items) total += item[1];
        go(0, room, 0);
        System.out.println(total - lost);
    }
}
