#include <iostream>
#include <cstdio>
#include <cstring>
#include <queue>
#include <tuple>
using namespace std;
int n, m;
char a[105][105];
int dis[105][105][2];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int main()
{
    freopen("in.txt", "r", stdin);
    //freopen("out.txt", "w", stdout);
    cin >> n >> m;
    memset(dis, -1, sizeof(dis));
    queue<tuple<int, int, int> > q;
    for (int i = 0; i < n; i++)
    {
        cin >> a[i];
        for (int j = 0; j < m; j++)
            if (a[i][j] == 'S')
            {
                q.push(make_tuple(i, j, 0));
                dis[i][j][0] = 0;
            }
    }
    while (!q.empty())
    {
        int x, y, z;
        tie(x, y, z) = q.front();
        q.pop();
        if (a[x][y] == 'T')
        {
            cout << dis[x][y][z] << endl;
            return 0;
        }
        if (a[x][y] == '@' && dis[x][y][1 - z] == -1)
        {
            dis[x][y][1 - z] = dis[x][y][z] + 1;
            q.push(make_tuple(x, y, 1 - z));
        }
        for (int i = 0; i < 4; i++)
        {
            int xx = x + dx[i], yy = y + dy[i];
            if (xx < 0 || yy < 0 || xx >= n || yy >= m || dis[xx][yy][z] != -1) continue;
            if (a[xx][yy] == '#' || (a[xx][yy] == 'w' && z == 0) || (a[xx][yy] == '~' && z == 1)) continue;
            dis[xx][yy][z] = dis[x][y][z] + 1;
            q.push(make_tuple(xx, yy, z));
        }
    }
    cout << -1 << endl;
    return 0;
}
