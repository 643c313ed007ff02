#include<bits/stdc++.h>
using namespace std;
int n,m,sumx[300],sumy[300];
char c[310][310];
bool b[310][310];
queue<int> qx,qy,qt;
void in(int x,int y,int t){
	if(x<1||y<1||x>n||y>m||b[x][y]||c[x][y]=='#')return;
	b[x][y]=1;
	qx.push(x);qy.push(y);qt.push(t);
}
int main(){
	cin>>n>>m;
	for(int i=1;i<=n;i++)for(int j=1;j<=m;j++){
		cin>>c[i][j];
		sumx[c[i][j]]+=i;sumy[c[i][j]]+=j;//坐标和减去自己就是另一端
		if(c[i][j]=='@')in(i,j,0);
	}
	while(qx.size()){
		int x=qx.front(),y=qy.front(),t=qt.front();
		qx.pop();qy.pop();qt.pop();
		char ch=c[x][y];
		if(ch=='=')return cout<<t,0;
		if(isupper(ch))x=sumx[ch]-x,y=sumy[ch]-y;
		in(x+1,y,t+1);in(x,y+1,t+1);in(x-1,y,t+1);in(x,y-1,t+1);
	}
}
