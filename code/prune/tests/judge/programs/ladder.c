/* Right, but for the cut that is commented as the fault, which guards the call. */
#include <stdio.h>

int n, m, h, rung[32][12];

int is_free(int row, int gap) { return !(rung[row][gap - 1] | rung[row][gap] | rung[row][gap + 1]); }

int misplaced(void) {
    int count = 0;
    for (int start = 1; start <= n; start++) {
        int line = start;
        for (int row = 1; row <= h; row++) line += rung[row][line] - rung[row][line - 1];
        count += line != start;
    }
    return count;
}

int search(int first, int left) {
    int found = 0, class = misplaced();
    if (left == 0) return class == 0;
    for (int row = first; row <= h && !found; row++)
        for (int gap = 1; gap < n && !found; gap++) {
            if (!is_free(row, gap) || (row > 1 && is_free(row - 1, gap))) continue;
            if (left > 0 && class <= left + 1) { /* FAULT */
                rung[row][gap] = 1;
                found = search(row, left - 1);
                rung[row][gap] = 0;
            }
        }
    return found;
}

int main(void) {
    int row, gap, left = 0;
    scanf("%d %d %d", &n, &m, &h);
    while (m-- && scanf("%d %d", &row, &gap)) rung[row][gap] = 1;
    while (left <= 3 && !search(1, left)) left++;
    printf("%d\n", left > 3 ? -1 : left);
    return 0;
}
