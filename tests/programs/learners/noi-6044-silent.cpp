#include<iostream>
#include<queue>
using namespace std;
struct node{
	int r,c,chakra,time;
	node(int rr,int cc,int k,int t):r(rr),c(cc),chakra(k),time(t){}
};
char maze[210][210];
bool visited[210][210][11];
int M,N,T;
int go[4][2]={-1,0,1,0,0,-1,0,1};
queue<node> q;
int main(){
	cin>>M>>N>>T;
	for(int i=1;i<=M;++i)
		for(int j=1;j<=N;++j){
			cin>>maze[i][j];
			if(maze[i][j]=='@'){//鸣人
				q.push(node(i,j,T,0));
				visited[i][j][T]=true;
			}
		}
	while(!q.empty()){
		node &s=q.front();
		if(maze[s.r][s.c]=='+'){//追上佐助
			cout<<s.time<<endl;
			break;
		}
		for(int i=0;i<4;++i){
			int r=s.r+go[i][0],c=s.c+go[i][1];
			if(!maze[r][c])continue;
			int k=s.chakra-(maze[r][c]=='#');
			if(k>=0&&!visited[r][c][k]){
				visited[r][c][k]=true;
				q.push(node(r,c,k,s.time+1));
			}
		}
		q.pop();
	}
	return 0;
}
