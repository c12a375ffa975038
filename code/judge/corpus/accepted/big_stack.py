# run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
import sys,threading
from functools import lru_cache
sys.setrecursionlimit(10**6); threading.stack_size(256<<20)
@lru_cache(None)
def f(n): return 0 if n==0 else f(n-1)+1
def main(): print(f(int(input())))
threading.Thread(target=main).start()
