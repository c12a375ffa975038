// run: profile FILE --max-steps 9999 input=30 => stopped => finished the slow one
#include <cstdio>
int n;
long long total;
void go(int r, int c) {  // @cure:memo
    if (r == n - 1 && c == n - 1) total++;
    if (r + 1 < n) go(r + 1, c);
    if (c + 1 < n) go(r, c + 1);
}
int main() {
    scanf("%d", &n);
    go(0, 0);
    printf("%lld\n", total);
}
