from collections import deque
H, W = map(int, input().split())
A = [input() for _ in range(H)]
INF = 10**18
D = [[[INF]*W for _ in range(H)] for _ in range(2)]
Q = deque()
for h in range(H):
  for w in range(W):
    if A[h][w] == "S":
      D[0][h][w] = 0
      Q.append((0, h, w))
    if A[h][w] == "G":
      gh, gw = h, w
while Q:
  f, h, w = Q.popleft()
  for dh, dw in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
    nh, nw = h+dh, w+dw
    if not (0 <= nh < H and 0 <= nw < W): continue
    a = A[nh][nw]
    if a == "#" or a == "xo"[f]: continue
    nf = 1 if a == "?" else f
    if D[nf][nh][nw] != INF: continue
    D[nf][nh][nw] = D[f][h][w]+1
    Q.append((nf, nh, nw))
ans = min(D[0][gh][gw], D[1][gh][gw])
print(ans if ans < INF else -1)
