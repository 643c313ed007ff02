#include <bits/stdc++.h>
#define int long long
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
#define fi first
#define se second
#define mk make_pair
#define endl '\n'
using namespace std;
typedef pair<int, int> pii;
const int N = 110, INF = 0x3f3f3f3f3f3f3f3f;
const int dx[] = {-1, 0, 1, -1};
const int dy[] = {0, 1, 0, -1};
int n, m, d[N][N][2];
string s[N];
priority_queue<pair<pii, pii>> pq;

void solve() {
    cin >> n >> m;
    rep(i, 1, n) cin >> s[i], s[i] = " " + s[i];
    memset(d, 0x3f, sizeof d);
    int tx = 0, ty = 0;
    rep(i, 1, n) rep(j, 1, m) {
        if (s[i][j] == 'S') d[i][j][0] = 0, pq.push(mk(mk(0, 0), mk(i, j)));
        if (s[i][j] == 'T') tx = i, ty = j;
    }
    while (pq.size()) {
        auto u = pq.top(); pq.pop();
        int w = -u.fi.fi, k = u.fi.se, x = u.se.fi, y = u.se.se;
        if (w > d[x][y][k]) continue;
        if (s[x][y] == '@' && d[x][y][k ^ 1] > w + 1) {
            d[x][y][k ^ 1] = w + 1;
            pq.push(mk(mk(-w - 1, k ^ 1), mk(x, y)));
        }
        rep(i, 0, 3) {
            int a = x + dx[i], b = y + dy[i];
            if (a < 1 || a > n || b < 1 || b > m || s[a][b] == '#') continue;
            if (s[a][b] == (k ? '~' : 'w')) continue;
            if (d[a][b][k] > w + 1) {
                d[a][b][k] = w + 1;
                pq.push(mk(mk(-w - 1, k), mk(a, b)));
            }
        }
    }
    int ans = min(d[tx][ty][0], d[tx][ty][1]);
    cout << (ans == INF ? -1 : ans) << endl;
}

signed main() {
    ios::sync_with_stdio(false), cin.tie(0), cout.tie(0);
    int _ = 1;
    // cin >> _;
    while (_--) solve();
    return 0;
}
