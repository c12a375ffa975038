# run: stress FILE --gen clock_gen.cpp --runs 60 --slow slow.py => UNTESTED => whatever the seed
n,W=map(int,input().split()); it=[tuple(map(int,input().split())) for _ in range(n)]
print(max(sum(v for k,(w,v) in enumerate(it) if m>>k&1) for m in range(1<<n) if sum(w for k,(w,v) in enumerate(it) if m>>k&1)<=W))
