class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        if k >= rows + cols - 3:
            return rows + cols - 2

        # Fewest removals first; a cell is worth another visit only if we get there sooner.
        soonest = [[inf] * cols for _ in range(rows)]
        heap = [(0, 0, rows - 1, cols - 1)]
        while heap:
            used, steps, r, c = heappop(heap)
            if steps >= soonest[r][c]:
                continue
            soonest[r][c] = steps
            for i, j in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
                if rows > i >= 0 <= j < cols and used + grid[i][j] <= k and steps + 1 < soonest[i][j]:
                    heappush(heap, (used + grid[i][j], steps + 1, i, j))
        return -1 if soonest[0][0] == inf else soonest[0][0]
