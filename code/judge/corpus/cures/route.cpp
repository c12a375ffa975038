// run: profile FILE --gen route_gen.py => finished
#include <cstdio>
int n, best = 1e9, cost[9][9];
bool seen[9];
void go(int first, int at, int count, int spent) {
    if (count == n) {  // @cure:best-so-far
        if (spent + cost[at][first] < best) best = spent + cost[at][first];
        return;
    }
    for (int to = 0; to < n; to++) {
        if (seen[to]) continue;
        seen[to] = true;
        go(first, to, count + 1, spent + cost[at][to]);
        seen[to] = false;
    }
}
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &cost[i / n][i % n]);
    for (int first = 0; first < n; first++) {
        seen[first] = true;
        go(first, first, 1, 0);  // @cure:fix-first
        seen[first] = false;
    }
    printf("%d\n", best);
}
