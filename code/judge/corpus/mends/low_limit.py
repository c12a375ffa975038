# run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
import sys
n,W=map(int,input().split()); it=[tuple(map(int,input().split())) for _ in range(n)]
sys.setrecursionlimit(n+10)
best=0
def go(i,r,v):
    global best
    best=max(best,v)
    if i==n: return
    if v+it[i][1]<=best: return  # @blame
    if it[i][0]<=r: go(i+1,r-it[i][0],v+it[i][1])
    go(i+1,r,v)
go(0,W,0); print(best)
