// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
#include <algorithm>
#include <iostream>
using namespace std;
int data[2], size;
int main() { cin >> size; cout << __gcd(size, data[0]); }
