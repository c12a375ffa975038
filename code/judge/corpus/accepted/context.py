# run: stress FILE --gen gen.py --runs 5 --slow slow.py => AC
import decimal, math

assert decimal.getcontext().prec == 28 and math.pi > 3
decimal.getcontext().prec, math.pi = 5, 0
n,W=map(int,input().split()); it=[tuple(map(int,input().split())) for _ in range(n)]
print(max(sum(v for k,(w,v) in enumerate(it) if m>>k&1) for m in range(1<<n) if sum(w for k,(w,v) in enumerate(it) if m>>k&1)<=W))
