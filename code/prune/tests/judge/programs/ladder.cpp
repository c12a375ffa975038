// 사다리 조작: right, but for the cut that is commented as the fault.
#include <algorithm>
#include <iostream>
#define rep(i, from, to) for (int i = from; i <= to; i++)
using namespace std;

int n, m, h, rung[32][12], in_gap[12];

bool is_free(int row, int gap) { return !rung[row][gap - 1] && !rung[row][gap] && !rung[row][gap + 1]; }

bool solved() {
    rep(start, 1, n) {
        int line = start;
        rep(row, 1, h) line += rung[row][line] - rung[row][line - 1];
        if (line != start) return false;
    }
    return true;
}

int odd_gaps() { return count_if(in_gap, in_gap + n, [](int rungs) { return rungs % 2; }); }

void search(int first, int left, int goal) {
    if (left < 0 || odd_gaps() > left) return;  // FAULT
    if (left == 0 && solved()) {
        cout << goal << endl;
        exit(0);
    }
    rep(row, first, h) rep(gap, 1, n - 1) {
        if (left > 0 && is_free(row, gap) && (row == 1 || !is_free(row - 1, gap))) {
            rung[row][gap] = 1, in_gap[gap]++;
            search(row, left - 1, goal);
            rung[row][gap] = 0, in_gap[gap]--;
        }
    }
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    cin >> n >> m >> h;
    for (int row, gap; m-- && cin >> row >> gap;) rung[row][gap] = 1, in_gap[gap]++;
    rep(goal, 0, 3) search(1, goal, goal);
    cout << -1;
}
