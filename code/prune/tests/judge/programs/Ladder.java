package 백준.탐색;

import java.io.*;
import java.util.*;

// Right, but for the cut that is commented as the fault. It leaves its statics dirty, and exits midway.
public class 사다리_조작 {
    static int n, h;
    static int[][] 가로선 = new int[32][12];

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        h = in.nextInt();
        while (m-- > 0) 가로선[in.nextInt()][in.nextInt()] = 1;
        for (int goal = 0; goal <= 3; goal++) 탐색(1, goal, goal);
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write("-1");
        out.close();
    }

    static void 탐색(int first, int left, int goal) {
        if (oddGaps() > left) return; // FAULT
        if (left == 0) {
            if (solved()) {
                System.out.println(goal);
                System.exit(0);
            }
            return;
        }
        for (int row = first; row <= h; row++) {
            for (int gap = 1; gap < n; gap++) {
                if (!isFree(row, gap) || row > 1 && isFree(row - 1, gap)) continue;
                가로선[row][gap] = 1;
                탐색(row, left - 1, goal);
                가로선[row][gap] = 0;
            }
        }
    }

    static boolean isFree(int row, int gap) {
        return 가로선[row][gap - 1] + 가로선[row][gap] + 가로선[row][gap + 1] == 0;
    }

    static int oddGaps() {
        int odd = 0;
        for (int gap = 1; gap < n; gap++) {
            int rungs = 0;
            for (int[] row : 가로선) rungs += row[gap];
            odd += rungs % 2;
        }
        return odd;
    }

    static boolean solved() {
        for (int start = 1; start <= n; start++) {
            int line = start;
            for (int[] row : 가로선) line += row[line] - row[line - 1];
            if (line != start) return false;
        }
        return true;
    }
}
