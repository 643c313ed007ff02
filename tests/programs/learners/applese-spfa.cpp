#include <bits/stdc++.h>
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define dbg(x) cerr << #x << " = " << (x) << endl
using namespace std;
struct P { short y, x; char e; };
int H, W, f[2][128][128];
bool inq[2][128][128];
char s[128][128];
queue<P> q;
inline int read() {
    int v = 0, c = getchar();
    while (!isdigit(c)) c = getchar();
    while (isdigit(c)) v = v * 10 + c - '0', c = getchar();
    return v;
}
void relax(int x, int y, int e, int t) {
    if (t >= f[e][y][x]) return;
    f[e][y][x] = t;
    if (!inq[e][y][x]) inq[e][y][x] = 1, q.push(P{(short)y, (short)x, (char)e});
}
int main() {
#ifndef ONLINE_JUDGE
    freopen("data.in", "r", stdin);
#endif
    H = read(), W = read();
    memset(f, 63, sizeof f);
    FOR(y, H) FOR(x, W) {
        scanf(" %c", &s[y][x]);
        if (s[y][x] == 'S') relax(x, y, 0, 0);
    }
    int ans = 1e9;
    for (; q.size(); q.pop()) {
        int x = q.front().x, y = q.front().y, e = q.front().e, t = f[e][y][x];
        inq[e][y][x] = 0;
        if (s[y][x] == 'T') ans = min(ans, t);
        if (t >= ans) continue; // 剪枝
        FOR(k, 4) {
            int X = x + (k - 1) % 2, Y = y + (k - 2) % 2;
            if (X < 0 || Y < 0 || X >= W || Y >= H || s[Y][X] == '#' || s[Y][X] == "w~"[e]) continue;
            if (s[Y][X] == '@') relax(X, Y, !e, t + 2);
            relax(X, Y, e, t + 1);
        }
    }
    dbg(ans);
    printf("%d\n", ans == 1e9 ? -1 : ans);
}
