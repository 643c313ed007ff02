#include<bits/stdc++.h>
using namespace std;
const int N=305;
struct pos{int x,y,d;};
char a[N][N];
int n,m,tx[N][N],ty[N][N],px[128],py[128];
bool v[N][N];
int dx[5]={0,1,-1,0,0},dy[5]={0,0,0,1,-1};
deque<pos> q;
int main(){
    scanf("%d%d",&n,&m);
    for(int i=1;i<=n;i++){
        scanf("%s",a[i]+1);
        for(int j=1;j<=m;j++){
            int c=a[i][j];
            tx[i][j]=i,ty[i][j]=j;
            if(c=='@') q.push_back((pos){i,j,0}),v[i][j]=1;
            if(c>='A'&&c<='Z'){//传送门两两配对
                if(px[c]){
                    tx[i][j]=px[c],ty[i][j]=py[c];
                    tx[px[c]][py[c]]=i,ty[px[c]][py[c]]=j;
                }
                else px[c]=i,py[c]=j;
            }
        }
    }
    while(!q.empty()){
        pos h=q.front();q.pop_front();
        if(a[h.x][h.y]=='='){
            printf("%d",h.d);
            return 0;
        }
        for(int i=1;i<=4;i++){
            int x=h.x+dx[i],y=h.y+dy[i];
            if(x<1||y<1||x>n||y>m||a[x][y]=='#'||v[x][y]) continue;
            v[x][y]=1;
            x=tx[x][y];
            y=ty[x][y];
            q.push_back((pos){x,y,h.d+1});
        }
    }
    return 0;
}
