// run: judge queens FILE => WA => first-only
#include <stdio.h>
int main() {
    int n;
    scanf("%d", &n);
    printf("%d by %d\n", n, n);  // @blame
    printf("%d\n", n != 2 && n != 3);
}
