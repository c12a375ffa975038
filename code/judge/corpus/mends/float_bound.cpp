// run: judge knapsack FILE => WA
#include <cstdio>
#include <algorithm>
using namespace std; typedef long long L;
int n; L W,best; struct I{L w,v;} a[40];
float bound(int i,L r,L s){ float b=s; for(;i<n;i++){ if(a[i].w>r) return b+(float)a[i].v/a[i].w*r; r-=a[i].w; b+=a[i].v;} return b;}
void go(int i,L r,L s){ best=max(best,s); if(i==n||bound(i,r,s)<=best)return; if(a[i].w<=r)go(i+1,r-a[i].w,s+a[i].v); go(i+1,r,s);}  // @blame
int main(){scanf("%d %lld",&n,&W);for(int i=0;i<n;i++)scanf("%lld %lld",&a[i].w,&a[i].v);
sort(a,a+n,[](I x,I y){return (float)x.v/x.w>(float)y.v/y.w;}); go(0,W,0); printf("%lld\n",best);}
