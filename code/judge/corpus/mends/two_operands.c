// run: judge tetromino FILE => WA
#include <stdio.h>
int n, m, a[502][502], best, d[5] = {0, 1, 0, -1, 0};
void grow(int r, int c, int k, int sum) {
    if (k == 4) { best = sum > best ? sum : best; return; }
    for (int i = 0; i < 4; i++) {
        int y = r + d[i], x = c + d[i + 1], v = a[y][x];
        if (!v) continue;
        a[y][x] = 0;
        if (k == 2) grow(r, c, 3, sum + v);
        grow(y, x, k + 1, sum + v);
        a[y][x] = v;
    }
}
int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) scanf("%d", &a[r][c]);
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++)
        if ((r - 1) % 3 == 0 && (c - 1) % 3 == 0) {  // @blame
            int v = a[r][c];
            a[r][c] = 0; grow(r, c, 1, v); a[r][c] = v;
        }
    printf("%d\n", best);
}
