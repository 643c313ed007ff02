#include <stdio.h>
#include <string.h>
#define MAX 205
#define SIZE 65536

char prison[MAX][MAX];
int best[MAX][MAX], in[MAX][MAX];
int qx[SIZE], qy[SIZE];
int fx[4] = {1, -1, 0, 0}, fy[4] = {0, 0, 1, -1};

int main(void)
{
    int n, m, i, j, ax = 0, ay = 0;
    while (scanf("%d%d", &n, &m))
    {
        int front = 0, rear = 0;
        memset(best, 0x3f, sizeof(best));
        for (i = 0; i < n; i++)
        {
            scanf("%s", prison[i]);
            for (j = 0; j < m; j++)
            {
                if (prison[i][j] == 'a') ax = i, ay = j;
                if (prison[i][j] == 'r') best[i][j] = 0, qx[rear] = i, qy[rear++] = j;
            }
        }
        while (front != rear)
        {
            int x = qx[front], y = qy[front];
            front = (front + 1) % SIZE;
            in[x][y] = 0;
            for (i = 0; i < 4; i++)
            {
                int u = x + fx[i], v = y + fy[i], t;
                if (u < 0 || v < 0 || u >= n || v >= m || prison[u][v] == '#') continue;
                t = best[x][y] + (prison[u][v] == 'x' ? 2 : 1);
                if (t >= best[u][v]) continue;
                best[u][v] = t;
                if (in[u][v]) continue;
                in[u][v] = 1;
                qx[rear] = u, qy[rear] = v;
                rear = (rear + 1) % SIZE;
            }
        }
        if (best[ax][ay] < 0x3f3f3f3f)
            printf("%d\n", best[ax][ay]);
        else
            printf("Poor ANGEL has to stay in the prison all his life.\n");
    }
    return 0;
}
