// run: judge ladder FILE -t 0.5 => WA
#include <stdio.h>
int n, m, h, rung[32][12], best = -1;
int solved(void) {
    for (int s = 1; s <= n; s++) {
        int x = s;
        for (int r = 1; r <= h; r++) x += rung[r][x] - rung[r][x - 1];
        if (x != s) return 0;
    }
    return 1;
}
void add(int used) {
    if (solved()) {
        best = used;  // @blame
        return;
    }
    if (used == 3) return;
    for (int r = 1; r <= h; r++)
        for (int g = 1; g < n; g++) {
            if (rung[r][g - 1] || rung[r][g] || rung[r][g + 1]) continue;
            rung[r][g] = 1;
            add(used + 1);
            rung[r][g] = 0;
        }
}
int main(void) {
    scanf("%d %d %d", &n, &m, &h);
    for (int i = 0, r, g; i < m; i++) { scanf("%d %d", &r, &g); rung[r][g] = 1; }
    add(0);
    printf("%d\n", best);
}
