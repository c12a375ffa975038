// run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
#include <stdio.h>
int n, room, best, w[9], v[9], taken[9];
void go(int item) {
    int weight = 0, value = 0;
    for (int i = 0; i < n; i++) weight += taken[i] * w[i], value += taken[i] * v[i];
    if (weight <= room && value > best) best = value;
    for (int i = item; i < n; i++) {
        taken[i] == 1;  // @blame
        go(i + 1);
        taken[i] == 0;  // @blame
    }
}
int main() {
    scanf("%d %d", &n, &room);
    for (int i = 0; i < n; i++) scanf("%d %d", w + i, v + i);
    go(0);
    printf("%d\n", best);
}
