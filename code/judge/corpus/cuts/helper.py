# run: stress FILE --gen gen.py --runs 60 => AC
n,W=map(int,input().split()); it=[tuple(map(int,input().split())) for _ in range(n)]
best=0
def promising(i,v):
    if v+sum(x[1] for x in it[i:])>best:  # cut @fires
        return True
    return False
def go(i,r,v):
    global best
    best=max(best,v)
    if i==n or not promising(i,v): return
    if it[i][0]<=r: go(i+1,r-it[i][0],v+it[i][1])
    go(i+1,r,v)
go(0,W,0); print(best)
