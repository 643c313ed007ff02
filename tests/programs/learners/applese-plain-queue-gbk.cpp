#include<bits/stdc++.h>
using namespace std;
const int maxn=105;
char mp[maxn][maxn];//地图
int vis[maxn][maxn][2];//第三维：0是水属性，1是火属性
int dir[4][2]={{1,0},{-1,0},{0,1},{0,-1}};
int n,m,sx,sy;
struct node
{
	int x,y;//坐标
	int sta;//属性
	int step;//步数
};
int bfs()
{
	queue<node>q;
	node now,nex;
	now.x=sx;now.y=sy;now.sta=0;now.step=0;
	vis[sx][sy][0]=1;
	q.push(now);
	while(!q.empty())
	{
		now=q.front();
		q.pop();
		if(mp[now.x][now.y]=='T')return now.step;//到达终点
		for(int i=0;i<4;i++)
		{
			nex=now;
			nex.x+=dir[i][0];
			nex.y+=dir[i][1];
			nex.step++;
			if(nex.x<0||nex.x>=n||nex.y<0||nex.y>=m)continue;//越界
			char c=mp[nex.x][nex.y];
			if(c=='#'||(c=='w'&&nex.sta==0)||(c=='~'&&nex.sta==1))continue;
			if(vis[nex.x][nex.y][nex.sta])continue;
			vis[nex.x][nex.y][nex.sta]=1;
			q.push(nex);
			if(c=='@'&&!vis[nex.x][nex.y][!nex.sta])//道具，可以转换属性
			{
				nex.sta=!nex.sta;
				nex.step++;
				vis[nex.x][nex.y][nex.sta]=1;
				q.push(nex);
			}
		}
	}
	return -1;
}
int main()
{
	cin>>n>>m;
	for(int i=0;i<n;i++)
		for(int j=0;j<m;j++)
		{
			cin>>mp[i][j];
			if(mp[i][j]=='S')sx=i,sy=j;
		}
	cout<<bfs()<<endl;
	return 0;
}
