// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
#include <bits/stdc++.h>
using namespace std;
vector<int> g[1000001]; int sz[1000001];
void dfs(int u){ sz[u]=1; for(int v:g[u]){dfs(v); sz[u]+=sz[v];} }
int main(){int n;cin>>n; n*=10; for(int i=1;i<n;i++)g[i].push_back(i+1); dfs(1); cout<<sz[1]/10;}
