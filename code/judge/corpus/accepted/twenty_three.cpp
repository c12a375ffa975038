// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
#include <iostream>
int main() { std::string n; std::cin >> n; if (n.contains('1')) std::cout << n; }
