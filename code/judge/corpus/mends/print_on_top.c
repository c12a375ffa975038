// run: judge tetromino FILE => WA => no-t
#include <stdio.h>
int n, m, best, a[502][502];
void walk(int r, int c, int left, int sum) {
    int value = a[r][c];
    if (!value) return;
    if (!left) { if (sum + value > best) best = sum + value; return; }
    a[r][c] = 0;
    for (int way = 1; way < 9; way += 2) walk(r + way / 3 - 1, c + way % 3 - 1, left - 1, sum + value);
    a[r][c] = value;
}
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m + 1][i % m + 1]);
    for (int i = 0; i < n * m; i++) walk(i / m + 1, i % m + 1, 3, 0);
    printf("%d by %d\n", n, m);  // @blame
    printf("%d\n", best);
}
