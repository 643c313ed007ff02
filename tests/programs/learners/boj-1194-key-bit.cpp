#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

typedef pair<pair<int, int>, pair<int, int>> State;
const int dy[4] = { -1, 1, 0, 0 };
const int dx[4] = { 0, 0, -1, 1 };
int N, M;
string board[50];
bool visited[50][50][64];

int BFS(int sy, int sx)
{
	queue<State> Q;
	Q.push({ { sx, sy }, { 0, 0 } });
	visited[sy][sx][0] = true;

	while (Q.empty() == 0)
	{
		int x = Q.front().first.first;
		int y = Q.front().first.second;
		int cnt = Q.front().second.first;
		int key = Q.front().second.second;
		Q.pop();

		if (board[y][x] == '1') return cnt;

		for (int i = 0; i < 4; i++)
		{
			int nx = x + dx[i];
			int ny = y + dy[i];
			if (nx < 0 || ny < 0 || nx >= M || ny >= N) continue;

			char c = board[ny][nx];
			int nkey = key;
			if (c == '#') continue;
			if ('A' <= c && c <= 'F' && !(key & (1 << (c - 'A')))) continue;
			if ('a' <= c && c <= 'f') nkey = (key + (1 << (c - 'a'))) % 64;
			if (visited[ny][nx][nkey]) continue;

			visited[ny][nx][nkey] = true;
			Q.push({ { nx, ny }, { cnt + 1, nkey } });
		}
	}
	return -1;
}

int main(void)
{
	cin >> N >> M;
	for (int i = 0; i < N; i++) cin >> board[i];
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			if (board[i][j] == '0') cout << BFS(i, j) << '\n';
	return 0;
}
