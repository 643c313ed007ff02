#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

class Step
{
public:
    int x, y, time;
    bool fighting;
};

char Map[202][202];

int rescue(int ax, int ay)
{
    static const int d[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    queue<Step> Q;
    Step first = {ax, ay, 0, false};
    Q.push(first);
    Map[ax][ay] = '#';
    while (!Q.empty())
    {
        Step now = Q.front();
        if (now.fighting) // 杀守卫多花一秒，重新排队
        {
            now.fighting = false;
            now.time++;
            Q.push(now);
        }
        else
            for (int i = 0; i < 4; i++)
            {
                Step next = {now.x + d[i][0], now.y + d[i][1], now.time + 1, false};
                char &c = Map[next.x][next.y];
                if (c == 'r') return next.time;
                if (c == '#') continue;
                next.fighting = c == 'x';
                c = '#';
                Q.push(next);
            }
        Q.pop();
    }
    return 0;
}

int main()
{
    int n, m;
    while (cin >> n >> m)
    {
        int ax = 0, ay = 0;
        memset(Map, '#', sizeof(Map));
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
            {
                cin >> Map[i][j];
                if (Map[i][j] == 'a') ax = i, ay = j;
            }
        int t = rescue(ax, ay);
        if (t) cout << t << endl;
        else cout << "Poor ANGEL has to stay in the prison all his life." << endl;
    }
    return 0;
}
