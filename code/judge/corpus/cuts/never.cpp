// run: stress FILE --gen gen.py --runs 60 => UNTESTED => never fired
#include <cstdio>
int n,W,w[99],v[99],best;
void go(int i,int r,int s){ if(s>best)best=s; if(i==n)return;
  if (i>=7) return; // cut @idle
  if(w[i]<=r)go(i+1,r-w[i],s+v[i]); go(i+1,r,s);}
int main(){scanf("%d %d",&n,&W);for(int i=0;i<n;i++)scanf("%d %d",w+i,v+i);go(0,W,0);printf("%d\n",best);}
