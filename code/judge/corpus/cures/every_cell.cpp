// run: profile FILE --problem sheets --max-steps 9999 => stopped
// It finishes only on sheets so plain that the first cover is the best, which is no cure.
#include <cstdio>
int ink[15][15], stock[6] = {0, 5, 5, 5, 5, 5}, best = 26;
int paint(int r, int c, int k, int by) {
    int all = 1;
    for (int i = 0; i < k * k; i++) all &= (ink[r + i / k][c + i % k] += by) == 1;
    return all;
}
void cover(int used) {
    bool bare = true;
    for (int at = 0; at < 100; at++) bare &= !ink[at / 10][at % 10];
    if (bare) best = used < best ? used : best;
    for (int at = 0; at < 100 && used + 1 < best; at++)  // @cure:start-after-last
        for (int k = 5; k > 0; k--)
            if (stock[k] && paint(at / 10, at % 10, k, 0)) {
                stock[k]--, paint(at / 10, at % 10, k, -1);
                cover(used + 1);
                stock[k]++, paint(at / 10, at % 10, k, 1);
            }
}
int main() {
    for (int at = 0; at < 100; at++) scanf("%d", &ink[at / 10][at % 10]);
    cover(0);
    printf("%d\n", best < 26 ? best : -1);
}
