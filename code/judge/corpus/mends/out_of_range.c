// run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA => index 2 out of bounds
#include <stdio.h>
int n, room, best, w[9], v[9], last[2], spare[9];
void go(int i, int left, int value) {
    best = last[n / n + 1];  // @blame
}
int main(void) {
    scanf("%d %d", &n, &room);
    for (int i = 0; i < n; i++) scanf("%d %d", &w[i], &v[i]);
    go(0, room, 0);
    printf("%d\n", best);
}
