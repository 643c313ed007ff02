#include <functional>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>

using Entry = std::tuple<long, int, int, int>;

int main() {
  std::vector<std::string> map;
  for (std::string line; std::getline(std::cin, line) && !line.empty();) map.push_back(line);

  constexpr int kDx[] = {1, 0, -1, 0};
  constexpr int kDy[] = {0, 1, 0, -1};
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::set<std::tuple<int, int, int>> seen;
  auto visit = [&](long score, int x, int y, int dir) {
    if (map[y][x] == '#') return;
    if (!seen.insert({x, y, dir}).second) return;
    open.emplace(score, x, y, dir);
  };

  for (int y = 0; y < static_cast<int>(map.size()); ++y) {
    if (auto x = map[y].find('S'); x != std::string::npos) visit(0, x, y, 0);
  }
  while (!open.empty()) {
    const auto [score, x, y, dir] = open.top();
    open.pop();
    if (map[y][x] == 'E') {
      std::cout << score << std::endl;
      break;
    }
    visit(score + 1, x + kDx[dir], y + kDy[dir], dir);
    visit(score + 1000, x, y, (dir + 1) % 4);
    visit(score + 1000, x, y, (dir + 3) % 4);
  }
}
