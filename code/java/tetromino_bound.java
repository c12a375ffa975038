import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** The tetromino puzzle: give up on a walk that cannot beat the best sum. */
class Main {
    static final int[] DOWN = {0, 0, -1, 1}, RIGHT = {1, -1, 0, 0};

    static int rows, cols, max, best = -1;
    static int[][] grid;
    static boolean[][] taken;

    static boolean isOpen(int row, int col) {
        return 0 <= row && row < rows && 0 <= col && col < cols && !taken[row][col];
    }

    /** Finishes a two-cell stem as a T, with each pair of its tip's other neighbours. */
    static void tryT(int row, int col, int sum) {
        for (int a = 0; a < 4; a++) {
            for (int b = a + 1; b < 4; b++) {
                int r1 = row + DOWN[a], c1 = col + RIGHT[a];
                int r2 = row + DOWN[b], c2 = col + RIGHT[b];
                if (isOpen(r1, c1) && isOpen(r2, c2)) {
                    best = Math.max(best, sum + grid[r1][c1] + grid[r2][c2]);
                }
            }
        }
    }

    /** Walks on to (row, col). The `count` cells before it add up to `sum`. */
    static void search(int row, int col, int count, int sum) {
        int left = 4 - count;
        if (sum + left * max <= best) return;

        taken[row][col] = true; // choose
        count++;
        sum += grid[row][col];
        if (count == 4) {
            best = Math.max(best, sum);
        } else {
            if (count == 2) tryT(row, col, sum);
            for (int way = 0; way < 4; way++) {
                int r = row + DOWN[way], c = col + RIGHT[way];
                if (isOpen(r, c)) search(r, c, count, sum); // explore
            }
        }
        taken[row][col] = false; // undo
    }

    // Scanner is slow on 250,000 numbers.
    static StreamTokenizer input =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    public static void main(String[] args) throws IOException {
        rows = nextInt();
        cols = nextInt();
        grid = new int[rows][cols];
        taken = new boolean[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                grid[row][col] = nextInt();
                max = Math.max(max, grid[row][col]);
            }
        }
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) search(row, col, 0, 0);
        }
        System.out.println(best);
    }
}
