#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Node {
    int t, x, y;
    bool fire;
    Node() {}
    Node(int _x, int _y, bool _f, int _t) : t(_t), x(_x), y(_y), fire(_f) {}
    bool operator<(const Node &rhs) const {
        return t < rhs.t;
    }
};

int n, m;
char g[110][110];
bool done[2][110][110];
int mv[5] = {0, 1, 0, -1, 0};

bool ok(int x, int y, bool fire) {
    if (x < 1 || y < 1 || x > n || y > m) return false;
    switch (g[x][y]) {
        case '#': return false;
        case 'w': return fire;
        case '~': return !fire;
    }
    return true;
}

int main() {
    scanf("%d%d", &n, &m);
    priority_queue<Node> Q;
    for (int i = 1; i <= n; i++) {
        scanf("%s", g[i] + 1);
        char *p = strchr(g[i] + 1, 'S');
        if (p) Q.push(Node(i, p - g[i], false, 0));
    }
    int ans = -1;
    while (!Q.empty()) {
        Node u = Q.top();
        Q.pop();
        if (done[u.fire][u.x][u.y]) continue;
        done[u.fire][u.x][u.y] = true;
        if (g[u.x][u.y] == 'T') {
            ans = u.t;
            break;
        }
        for (int k = 0; k < 4; k++) {
            int x = u.x + mv[k], y = u.y + mv[k + 1];
            if (!ok(x, y, u.fire)) continue;
            Q.emplace(x, y, u.fire, u.t + 1);
            if (g[x][y] == '@') Q.emplace(x, y, !u.fire, u.t + 2);
        }
    }
    printf("%d\n", ans);
    return 0;
}
