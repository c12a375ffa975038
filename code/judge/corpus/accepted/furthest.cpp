// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => CE => misspelt
#include <string>
bool has(std::string text) { return text.contains('1'); }
int main() { return misspelt; }
