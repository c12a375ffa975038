// run: judge paper FILE => WA
#include <stdio.h>
int open_[10][10], stock[6] = {0, 5, 5, 5, 5, 5}, best = 99;
int fits(int r, int c, int k) {
    if (r + k > 10 || c + k > 10) return 0;
    for (int i = 0; i < k * k; i++)
        if (!open_[r + i / k][c + i % k]) return 0;
    return 1;
}
void fill(int r, int c, int k, int v) {
    for (int i = 0; i < k * k; i++) open_[r + i / k][c + i % k] = v;
}
void cover(int at, int used) {
    if (used >= best) return;
    if (at == 100) { best = used; return; }
    int r = at % 10, c = at / 10;
    if (!open_[r][c]) { cover(at + 1, used); return; }
    for (int k = 5; k >= 1; k--) {
        if (!fits(r, c, k)) continue;
        if (stock[k] == 0) return;  // @blame
        stock[k]--; fill(r, c, k, 0);
        cover(at + 1, used + 1);
        stock[k]++; fill(r, c, k, 1);
    }
}
int main(void) {
    for (int i = 0; i < 100; i++) scanf("%d", &open_[i / 10][i % 10]);
    cover(0, 0);
    printf("%d\n", best == 99 ? -1 : best);
}
