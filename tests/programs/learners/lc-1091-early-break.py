class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        directions = [(1, 1), (0, 1), (1, 0), (1, -1), (-1, 1), (0, -1), (-1, 0), (-1, -1)]
        dist = {(0, 0): 1}
        q = collections.deque([(0, 0)])
        while q:
            r, c = q.popleft()
            if (r, c) == (n - 1, n - 1):
                return dist[r, c]
            for dr, dc in directions:
                nr, nc = r + dr, c + dc
                if min(nr, nc) < 0 or max(nr, nc) >= n or (nr, nc) in dist:
                    continue
                if grid[nr][nc] == 1:
                    break
                dist[nr, nc] = dist[r, c] + 1
                q.append((nr, nc))
        return -1
