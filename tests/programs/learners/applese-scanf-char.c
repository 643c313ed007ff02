#include <stdio.h>

struct point {
    int x, y, s, t;
} que[20010];
char map[101][101];
int book[101][101][2];

int main()
{
    int next[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int n, m, i, j, k, tx, ty, head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    getchar(); /* 吃掉回车 */
    for (i = 0; i < n; i++) {
        for (j = 0; j < m; j++) {
            scanf("%c", &map[i][j]);
            if (map[i][j] == 'S') {
                que[tail].x = i;
                que[tail].y = j;
                tail++;
                book[i][j][0] = 1;
            }
        }
    }
    while (head < tail) {
        struct point p = que[head++];
        if (map[p.x][p.y] == 'T') {
            printf("%d\n", p.t);
            return 0;
        }
        for (k = 0; k < 4; k++) {
            tx = p.x + next[k][0];
            ty = p.y + next[k][1];
            if (tx < 0 || tx >= n || ty < 0 || ty >= m) continue;
            if (map[tx][ty] == '#' || book[tx][ty][p.s]) continue;
            if (map[tx][ty] == 'w' && p.s == 0) continue;
            if (map[tx][ty] == '~' && p.s == 1) continue;
            book[tx][ty][p.s] = 1;
            que[tail++] = (struct point){tx, ty, p.s, p.t + 1};
        }
        if (map[p.x][p.y] == '@' && !book[p.x][p.y][!p.s]) {
            book[p.x][p.y][!p.s] = 1;
            que[tail++] = (struct point){p.x, p.y, !p.s, p.t + 1};
        }
    }
    printf("-1\n");
    return 0;
}
