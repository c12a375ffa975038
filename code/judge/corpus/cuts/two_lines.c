// run: stress FILE --gen gen.py --runs 60 => AC
#include <stdio.h>
int n, room, best, w[9], v[9];
void go(int i, int left, int value) {
    if (value > best) best = value;
    if (i == n ||
        value + 10 * (n - i) <= best) // cut @fires
        return;
    if (w[i] <= left) go(i + 1, left - w[i], value + v[i]);
    go(i + 1, left, value);
}
int main(void) {
    scanf("%d %d", &n, &room);
    for (int i = 0; i < n; i++) scanf("%d %d", &w[i], &v[i]);
    go(0, room, 0);
    printf("%d\n", best);
}
