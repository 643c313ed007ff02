class Solution {
    struct Walker {
        int x, y;
        int rest;
        Walker(int _x, int _y, int _r) : x(_x), y(_y), rest(_r) {}
    };
    static constexpr int dirs[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> most(m, vector<int>(n, INT_MIN));
        queue<Walker> q;
        q.emplace(0, 0, k);
        most[0][0] = k;
        for (int step = 0; !q.empty(); ++step) {
            for (int cnt = q.size(); cnt > 0; --cnt) {
                Walker cur = q.front();
                q.pop();
                if (cur.x == m - 1 && cur.y == n - 1) return step;
                for (auto& d : dirs) {
                    int nx = cur.x + d[0], ny = cur.y + d[1];
                    if (nx < 0 || nx >= m || ny < 0 || ny >= n) continue;
                    if (grid[nx][ny] == 1 && cur.rest < 0) continue;
                    int rest = cur.rest - grid[nx][ny];
                    if (rest > most[nx][ny]) {
                        most[nx][ny] = rest;
                        q.emplace(nx, ny, rest);
                    }
                }
            }
        }
        return -1;
    }
};
