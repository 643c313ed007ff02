#include<stdio.h>
#include<string.h>
#include<ctype.h>
#include<queue>
#define mem(a,b) memset(a,b,sizeof(a))
using namespace std;
int n,m,t;
char s[25][25];
bool vis[25][25][1<<10];
int to[4][2]={0,1,1,0,0,-1,-1,0};
struct node
{
    int x,y,step,key;
}st,ed;
queue<node>q;
int bfs()
{
    mem(vis,0);
    vis[st.x][st.y][0]=1;
    q.push(st);
    while(!q.empty())
    {
        st=q.front();
        q.pop();
        if(st.step>=t) return -1;
        if(s[st.x][st.y]=='^') return st.step;
        for(int i=0;i<4;i++)
        {
            ed=st;
            ed.x+=to[i][0],ed.y+=to[i][1],ed.step++;
            if(ed.x<0||ed.y<0||ed.x>=n||ed.y>=m) continue;
            char c=s[ed.x][ed.y];
            if(c=='*') continue;
            if(isupper(c)&&!(ed.key>>(c-'A')&1)) continue;
            if(islower(c)) ed.key|=1<<(c-'a');
            if(vis[ed.x][ed.y][ed.key]) continue;
            vis[ed.x][ed.y][ed.key]=1;
            q.push(ed);
        }
    }
    return -1;
}
int main()
{
    while(~scanf("%d%d%d",&n,&m,&t))
    {
        for(int i=0;i<n;i++)
        {
            scanf("%s",s[i]);
            for(int j=0;j<m;j++)
                if(s[i][j]=='@')
                    st.x=i,st.y=j,st.step=0,st.key=0;
        }
        printf("%d\n",bfs());
    }
    return 0;
}
