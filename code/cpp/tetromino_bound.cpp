// The tetromino puzzle: give up on a walk that cannot beat the best sum.
#include <algorithm>
#include <iostream>

const int DOWN[] = {0, 0, -1, 1}, RIGHT[] = {1, -1, 0, 0};

int rows, cols, max, best = -1;
int grid[500][500];
bool taken[500][500];

bool is_open(int row, int col) {
    return 0 <= row && row < rows && 0 <= col && col < cols && !taken[row][col];
}

// Finishes a two-cell stem as a T, with each pair of its tip's other neighbours.
void try_t(int row, int col, int sum) {
    for (int a = 0; a < 4; a++) {
        for (int b = a + 1; b < 4; b++) {
            int r1 = row + DOWN[a], c1 = col + RIGHT[a], r2 = row + DOWN[b], c2 = col + RIGHT[b];
            if (is_open(r1, c1) && is_open(r2, c2)) {
                best = std::max(best, sum + grid[r1][c1] + grid[r2][c2]);
            }
        }
    }
}

// Walks on to (row, col). The `count` cells before it add up to `sum`.
void search(int row, int col, int count, int sum) {
    int left = 4 - count;
    if (sum + left * max <= best) return;

    taken[row][col] = true;  // choose
    count++;
    sum += grid[row][col];
    if (count == 4) {
        best = std::max(best, sum);
    } else {
        if (count == 2) try_t(row, col, sum);
        for (int way = 0; way < 4; way++) {
            int r = row + DOWN[way], c = col + RIGHT[way];
            if (is_open(r, c)) search(r, c, count, sum);  // explore
        }
    }
    taken[row][col] = false;  // undo
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin >> rows >> cols;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            std::cin >> grid[row][col];
            max = std::max(max, grid[row][col]);
        }
    }
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) search(row, col, 0, 0);
    }
    std::cout << best << '\n';
}
