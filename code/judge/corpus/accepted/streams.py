# run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
import os, resource, sys

resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
assert "w" in sys.stdout.mode and "r" in sys.stdin.mode
out = open(1, "w", closefd=False)
out.write(open("/dev/stdin").read())
