#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define pb push_back
#define F first
#define S second
#define all(v) v.begin(), v.end()

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (auto &row : grid) cin >> row;
    pair<int, int> st, en;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'A') st = {i, j};
            if (grid[i][j] == 'B') en = {i, j};
        }
    const string name = "DURL";
    int di[] = {1, -1, 0, 0}, dj[] = {0, 0, 1, -1};
    vector<vector<int>> par(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    q.push(st);
    par[st.F][st.S] = 4;
    while (!q.empty()) {
        auto cur = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int i = cur.F + di[d], j = cur.S + dj[d];
            if (i >= 0 && j >= 0 && i < n && j < m && grid[i][j] != '#' && par[i][j] < 0) {
                par[i][j] = d;
                q.push({i, j});
            }
        }
    }
    if (par[en.F][en.S] < 0) {
        cout << "NO\n";
        return 0;
    }
    string path;
    while (en != st) {
        int d = par[en.F][en.S];
        path.pb(name[d]);
        en.F -= di[d];
        en.S -= dj[d];
    }
    cout << "YES\n" << path.size() << "\n" << path << "\n";
}
