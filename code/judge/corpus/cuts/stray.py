# run: stress FILE --gen gen.py --runs 60 --slow slow.py => UNTESTED => Line 4 is marked as a cut, but has no test
n,W=map(int,input().split()); it=[tuple(map(int,input().split())) for _ in range(n)]

# cut the slow part
print(max(sum(v for k,(w,v) in enumerate(it) if m>>k&1) for m in range(1<<n) if sum(w for k,(w,v) in enumerate(it) if m>>k&1)<=W))
