#include <bits/stdc++.h>
using namespace std;

struct State { int x, y, fire, step; };
const int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int n, m;
char maze[105][105];
bool seen[105][105][2];

int main() {
    cin >> n >> m;
    queue<State> q;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= m; y++) {
            cin >> maze[x][y];
            if (maze[x][y] == 'S') q.push({x, y, 0, 0}), seen[x][y][0] = true;
        }
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (maze[s.x][s.y] == 'T') {
            cout << s.step << endl;
            return 0;
        }
        if (maze[s.x][s.y] == '@' && !seen[s.x][s.y][!s.fire]) {
            seen[s.x][s.y][!s.fire] = true;
            q.push({s.x, s.y, !s.fire, s.step});
        }
        for (int k = 0; k < 4; k++) {
            int x = s.x + dx[k], y = s.y + dy[k];
            if (x < 1 || x > n || y < 1 || y > m || seen[x][y][s.fire]) continue;
            if (maze[x][y] == '#' || maze[x][y] == (s.fire ? '~' : 'w')) continue;
            seen[x][y][s.fire] = true;
            q.push({x, y, s.fire, s.step + 1});
        }
    }
    cout << -1 << endl;
}
