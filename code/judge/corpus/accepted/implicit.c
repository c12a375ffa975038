// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
main() { int n; scanf("%d", &n); printf("%d\n", abs(n)); }
