// expect: (accepted with a warning|wrong-answer( flaky)?( [a-z-]+)* uninitialised(; breaks [a-z ]+)?)
#include <iostream>
using namespace std;
int dx[4]={-1,0,1,0}, dy[4]={0,1,0,-1};
int main(){
    int n,m,r,c,d; cin>>n>>m>>r>>c>>d;
    int a[50][50];
    bool vis[50][50]={};
    for(int i=0;i<n;i++)for(int j=0;j<m;j++)cin>>a[i][j];
    int cnt;
    while(true){
        if(!vis[r][c]){vis[r][c]=true;cnt++;}
        bool moved=false;
        for(int k=0;k<4;k++){
            d=(d+3)%4;
            int x=r+dx[d],y=c+dy[d];
            if(a[x][y]==0&&!vis[x][y]){r=x;c=y;moved=true;break;}
        }
        if(moved)continue;
        r-=dx[d];c-=dy[d];
        if(a[r][c]==1)break;
    }
    cout<<cnt<<endl;
}
