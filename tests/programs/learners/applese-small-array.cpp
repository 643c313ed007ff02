#include <bits/stdc++.h>
using namespace std;

int n, m;
string g[105];
bool vis[2][100][100];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, 1, 0, -1};
queue<array<int, 4>> q;

void add(int x, int y, int type, int step) {
    if (vis[type][x][y]) return;
    vis[type][x][y] = true;
    q.push({x, y, type, step});
}

int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        cin >> g[i];
        g[i] = "#" + g[i] + "#";
    }
    g[0] = g[n + 1] = string(m + 2, '#');
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (g[i][j] == 'S') add(i, j, 0, 0);
    while (!q.empty()) {
        auto [x, y, type, step] = q.front();
        q.pop();
        if (g[x][y] == 'T') {
            cout << step;
            return 0;
        }
        if (g[x][y] == '@') add(x, y, type ^ 1, step + 1);
        for (int i = 0; i < 4; i++) {
            char c = g[x + dx[i]][y + dy[i]];
            if (c == '#' || (c == 'w' && !type) || (c == '~' && type)) continue;
            add(x + dx[i], y + dy[i], type, step + 1);
        }
    }
    cout << -1;
}
