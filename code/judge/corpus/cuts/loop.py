# run: stress FILE --gen gen.py --runs 60 => AC => `i<n`, was left on
n,W=map(int,input().split()); it=[tuple(map(int,input().split())) for _ in range(n)]
best=0
def go(i,r,v):
    global best
    best=max(best,v)
    while i<n and v+sum(x[1] for x in it[i:])>best:  # cut @fires
        if it[i][0]<=r: go(i+1,r-it[i][0],v+it[i][1])
        i+=1
go(0,W,0); print(best)
