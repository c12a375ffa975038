// run: stress FILE --gen gen.py --runs 60 => WA => `i<n`, was left on
#include <cstdio>
int n,W,w[99],v[99],best;
void go(int k,int r,int s){ if(s>best)best=s;
  for (int i=k; s+v[i]>best && i<n; i++) // cut @fires @blame
    if(w[i]<=r)go(i+1,r-w[i],s+v[i]);
}
int main(){scanf("%d %d",&n,&W);for(int i=0;i<n;i++)scanf("%d %d",w+i,v+i);go(0,W,0);printf("%d\n",best);}
