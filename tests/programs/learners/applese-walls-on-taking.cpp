#include <bits/stdc++.h>
#define int long long
using namespace std;
char mp[111][111];
map<array<int, 3>, bool> vis;
signed main() {
    int n, m;
    while (cin >> n >> m) {
        vis.clear();
        priority_queue<array<int, 4>> q; // 取负数当小根堆用，属性 1 是水，-1 是火
        for (int i = 0; i < n; i++) {
            cin >> mp[i];
            for (int j = 0; j < m; j++)
                if (mp[i][j] == 'S') q.push({0, 1, j, i});
        }
        int res = -1;
        while (res == -1 && !q.empty()) {
            int t = q.top()[0], e = q.top()[1], x = q.top()[2], y = q.top()[3];
            q.pop();
            if (x < 0 || x >= m || y < 0 || y >= n) continue;
            char c = mp[y][x];
            if (c == '#' || (c == 'w' && e > 0) || (c == '~' && e < 0)) continue;
            if (vis[{x, y, e}]) continue;
            vis[{x, y, e}] = true;
            if (c == 'T') res = -t;
            if (c == '@') q.push({t - 1, -e, x, y});
            q.push({t - 1, e, x + 1, y});
            q.push({t - 1, e, x - 1, y});
            q.push({t - 1, e, x, y + 1});
            q.push({t - 1, e, x, y - 1});
        }
        cout << res << "\n";
    }
}
