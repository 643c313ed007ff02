class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        m, n = len(grid), len(grid[0])
        total = 0
        for i, j in product(range(m), range(n)):
            if grid[i][j] == '@':
                si, sj = i, j
            elif grid[i][j].islower():
                total += 1

        q = deque([(si, sj, 0, 0)])
        vis = {(si, sj, 0)}
        while q:
            i, j, keys, steps = q.popleft()
            if keys == (1 << total) - 1:
                return steps
            for a, b in pairwise((-1, 0, 1, 0, -1)):
                x, y = i + a, j + b
                if 0 <= x < m and 0 <= y < n and grid[x][y] != '#':
                    c = grid[x][y]
                    if c.isupper() and not keys >> (ord(c) - ord('A')) & 1:
                        continue
                    if c.islower():
                        keys |= 1 << (ord(c) - ord('a'))
                    if (x, y, keys) not in vis:
                        vis.add((x, y, keys))
                        q.append((x, y, keys, steps + 1))
        return -1
