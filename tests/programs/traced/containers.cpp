// Each comment that starts with @ is what its line adds to the trace, without the line's number.
#include <array>
#include <bitset>
#include <deque>
#include <functional>
#include <queue>
#include <set>
#include <stack>
#include <tuple>
using namespace std;
#define int long long
#define x first

int y1;
typedef struct { int r, c; } Cell;
struct Base { bool on = true; };
class Node : public Base {
  int x, t{0};
  Node *parent = nullptr;
  vector<Cell> route;
  static const int most = 1 << 4;

 public:
  Node(int x, int t) : x{x}, t{t} {}
  bool operator<(const Node &other) const { return t > other.t; }
  char key = 'a';
};

signed main() {
  std::queue<int> a;
  a.push(-5000000000LL);  // @push 0 0=-5000000000
  a.front(), a.front();   // @peek 0 0=-5000000000
  a.pop();                // @pop 0 0=-5000000000

  priority_queue<Node> b;
  b.emplace(1, 9);     // @push 1 on=1 x=1 t=9 key=97
  b.push(Node(2, 3));  // @push 1 on=1 x=2 t=3 key=97
  b.pop();             // @pop 1 on=1 x=2 t=3 key=97

  typedef pair<double, pair<int, int>> Entry;
  vector<Entry> starts = {{4.0, {5, 6}}};
  priority_queue<Entry, vector<Entry>, greater<Entry>> c(starts.begin(), starts.end());  // @push 2 0=4 1=5 2=6
  c.top();                                                                               // @peek 2 0=4 1=5 2=6

  deque<tuple<int, Cell, array<int, 2>>> d;
  d.emplace_front(1, Cell{2, 3}, array<int, 2>{{4, 5}});  // @push 3 0=1 r=2 c=3 3=4 4=5
  d.emplace_back();                                       // @push 3 0=0 r=0 c=0 3=0 4=0
  d.pop_back();                                           // @pop 3 0=0 r=0 c=0 3=0 4=0

  struct Local { unsigned r : 8, c : 8; bitset<6> keys; };
  deque<Local> e = {{1, 2, 5}};  // @push 4 r=1 c=2 keys=5
  e.pop_front();                 // @pop 4 r=1 c=2 keys=5

  queue<vector<int>> level, next;
  next.push({7, 8});  // @push 5 0=7 1=8
  level.swap(next);
  swap(level, next);
  level = next;
  level.pop();  // @pop 5 0=7 1=8
  next.pop();   // @push 6 0=7 1=8 @pop 6 0=7 1=8

  queue<pair<int, int>> f({{0, 1}});  // @push 7 0=0 1=1
  f.pop();                            // @pop 7 0=0 1=1

  Cell cell = {3, 4};
  queue<Cell *, deque<Cell *>> g;
  g.push(&cell);  // @push 8 r=3 c=4

  auto later = [](int one, int other) { return one > other; };
  priority_queue<int, vector<int>, decltype(later)> h(later);
  h.emplace(2);  // @push 9 0=2

  queue<pair<int, set<char>>> i;
  i.push({1, {'a', 'b'}});  // @push 10 0=1 1=HASH
  i.push({2, {'b', 'a'}});  // @push 10 0=2 1=HASH

  stack<int> untraced;
  untraced.push(1);
  int queue[3] = {}, *end = &queue[3];
  return end - queue - 3;
}
