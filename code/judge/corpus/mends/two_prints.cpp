// run: stress FILE --gen deep_gen.py --slow twice.py --runs 1 => WA
#include <bits/stdc++.h>
using namespace std;
int gap(int size, int left);
int main() {
    int n, copies = 2;
    cin >> n;
    cout << copies << "\n";  // @blame
    for (int i = 0; i < copies; i++) cout << n << "\n";
    cout << n / 2 << "\n";  // @blame
}
