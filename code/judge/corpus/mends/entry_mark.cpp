// run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
#include <cstdio>
int n, room, best, w[9], v[9], taken[9];
void take(int item, int left, int value) {
    taken[item] = 1;
    if (value > best) best = value;
    for (int i = 1; i <= n; i++)
        if (!taken[i] && w[i] <= left) take(i, left - w[i], value + v[i]);  // @blame
}
int main() {
    scanf("%d %d", &n, &room);
    for (int i = 1; i <= n; i++) scanf("%d %d", w + i, v + i);
    take(0, room, 0);
    printf("%d\n", best);
}
