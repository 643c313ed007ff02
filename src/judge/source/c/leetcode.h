
// Calls the solution for each line such as: grid = [[0,1],[1,0]], k = 1
static void applese_add(std::vector<std::string> &grid, char symbol) { grid.back() += symbol; }
static void applese_add(std::vector<std::vector<int>> &grid, char symbol) {
  if (symbol != ',') grid.back().push_back(symbol - '0');
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    size_t at = line.find('[');
    if (at == std::string::npos) continue;
    APPLESE_GRID grid;
    do {
      const char end = line[++at] == '[' ? ']' : '"';
      grid.emplace_back();
      while (line[++at] != end) applese_add(grid, line[at]);
    } while (line[++at] == ',');
    std::vector<int> numbers;
    while ((at = line.find('=', at)) != std::string::npos) numbers.push_back(std::atoi(line.c_str() + ++at));
    // As on LeetCode, a large member array doesn't lie on the stack.
    std::unique_ptr<Solution> solution(new Solution());
    std::cout << solution->APPLESE_CALL << std::endl;
  }
}
