// The containers that stand in for the library's. With APPLESE_TRACE=1 the queues report to stderr.
#include <deque>
#include <queue>
#include <vector>

namespace applese {

// No number converts to it, so it can follow the arguments of `emplace`.
enum class Line : int {};
#define APPLESE_LINE applese::Line line = applese::Line(__builtin_LINE())

inline bool wants_trace() {
  const char *value = std::getenv("APPLESE_TRACE");
  return value && value[0] == '1' && !value[1];
}
static const bool is_tracing = wants_trace();

// One container's part of the trace. A copy shares the original's number, and whichever is used first
// keeps it. So the number follows the elements through a swap, a move or an assignment.
class Log {
 public:
  explicit Log(Line filled_at = Line()) : filled_at(filled_at) {}

  template <class C, class T> void push(const C &all, const T &element, Line line) {
    if (!is_tracing) return;
    catch_up(all, line);
    write("push", element, line);
    size++;
  }

  template <class C, class T> void peek(const C &all, const T &element, Line line) {
    if (!is_tracing || all.empty()) return;
    catch_up(all, line);
    if (!has_peeked) write("peek", element, line);
    has_peeked = true;
  }

  template <class C, class T> void pop(const C &all, const T &element, Line line) {
    if (!is_tracing || all.empty()) return;
    catch_up(all, line);
    write("pop", element, line);
    size--;
    has_peeked = false;
  }

 private:
  static const int most_lines = 200000;
  struct Trace {
    int lines, queues;
    // For each number, how many lines the trace had after its last.
    int stamps[most_lines + 1];
  };
  static Trace &trace() {
    static Trace shared;
    return shared;
  }

  Line filled_at;
  int number = -1, stamp = 0;
  std::size_t size = 0;
  bool has_peeked = false;

  // A container that is new, or was changed unseen as by `clear`, starts afresh with what it holds.
  template <class C> void catch_up(const C &all, Line line) {
    if (number >= 0 && stamp == trace().stamps[number] && size == all.size()) return;
    if (number < 0 && filled_at != Line()) line = filled_at;
    number = trace().queues++;
    size = all.size();
    has_peeked = false;
    for (const auto &element : all) write("push", element, line);
  }

  template <class T> __attribute__((noinline)) void write(const char *event, const T &element, Line line) {
    Record record;
    record.element(element);
    print(event, record, line);
  }

  __attribute__((noinline)) void print(const char *event, const Record &record, Line line) {
    char text[sizeof record.text + 64];
    int length = std::sprintf(text, "@%s %d %d%.*s\n", event, number, int(line), record.length, record.text);
    std::fwrite(text, 1, length, stderr);
    stamp = trace().stamps[number] = ++trace().lines;
    if (stamp == most_lines) std::fputs("@cut\n", stderr);
    std::fflush(stderr);
    if (stamp == most_lines) std::exit(0);
  }
};

// `operator[]` can have no default argument, but the conversion to its index can.
struct Index {
  long long value;
  Line line;
  template <class T> Index(T value, APPLESE_LINE) : value(value), line(line) {}

  std::size_t below(std::size_t size) const {
    if ((unsigned long long)value >= size) overrun(value, size, line);
    return std::size_t(value);
  }

  __attribute__((noinline, noreturn)) static void overrun(long long value, std::size_t size, Line line) {
    std::fprintf(stderr, "main.cpp:%d:1: runtime error: index %.0f out of bounds for type 'vector[%.0f]'\n",
                 int(line), double(value), double(size));
    std::exit(1);
  }
};

// A queue that is built on a traced deque would report everything twice.
template <class C, class = void> struct Untraced { typedef C type; };
template <class C> struct Untraced<C, If<sizeof(typename C::applese_base *) != 0>> {
  typedef typename C::applese_base type;
};

}  // namespace applese

// A default argument cannot follow a parameter pack, so each count of arguments has an overload.
#define APPLESE_LIST_1(item) item(1)
#define APPLESE_LIST_2(item) APPLESE_LIST_1(item), item(2)
#define APPLESE_LIST_3(item) APPLESE_LIST_2(item), item(3)
#define APPLESE_LIST_4(item) APPLESE_LIST_3(item), item(4)
#define APPLESE_LIST_5(item) APPLESE_LIST_4(item), item(5)
#define APPLESE_LIST_6(item) APPLESE_LIST_5(item), item(6)
#define APPLESE_LIST_7(item) APPLESE_LIST_6(item), item(7)
#define APPLESE_TYPE(n) class A##n
#define APPLESE_PARAMETER(n) A##n &&a##n
#define APPLESE_ARGUMENT(n) std::forward<A##n>(a##n)
#define APPLESE_EMPLACE(emplace, add, list) \
  template <list(APPLESE_TYPE)> void emplace(list(APPLESE_PARAMETER), APPLESE_LINE) { \
    T element(list(APPLESE_ARGUMENT)); \
    add(std::move(element), line); \
  }
#define APPLESE_PUSH(add, emplace, all) \
  void add(const T &element, APPLESE_LINE) { \
    applese_log.push(all, element, line); \
    applese_base::add(element); \
  } \
  void add(T &&element, APPLESE_LINE) { \
    applese_log.push(all, element, line); \
    applese_base::add(std::move(element)); \
  } \
  void emplace(APPLESE_LINE) { add(T(), line); } \
  APPLESE_EMPLACE(emplace, add, APPLESE_LIST_1) \
  APPLESE_EMPLACE(emplace, add, APPLESE_LIST_2) \
  APPLESE_EMPLACE(emplace, add, APPLESE_LIST_3) \
  APPLESE_EMPLACE(emplace, add, APPLESE_LIST_4) \
  APPLESE_EMPLACE(emplace, add, APPLESE_LIST_5) \
  APPLESE_EMPLACE(emplace, add, APPLESE_LIST_6) \
  APPLESE_EMPLACE(emplace, add, APPLESE_LIST_7)
#define APPLESE_PEEK(end, constness, all) \
  constness T &end(APPLESE_LINE) constness { \
    applese_log.peek(all, applese_base::end(), line); \
    return applese_base::end(); \
  }
#define APPLESE_POP(take, end, all) \
  void take(APPLESE_LINE) { \
    if (applese::is_tracing) applese_log.pop(all, applese_base::end(), line); \
    applese_base::take(); \
  }
#define APPLESE_SWAP(type) \
  void swap(type &other) { \
    applese_base::swap(other); \
    std::swap(applese_log, other.applese_log); \
  }

// The program may write `std::` before these names.
namespace std {

template <class T> struct applese_vector : vector<T> {
  typedef vector<T> applese_base;
  using vector<T>::vector;
  typename vector<T>::reference operator[](applese::Index index) {
    return vector<T>::operator[](index.below(this->size()));
  }
  typename vector<T>::const_reference operator[](applese::Index index) const {
    return vector<T>::operator[](index.below(this->size()));
  }
};

template <class T> struct applese_deque : deque<T> {
  typedef deque<T> applese_base;
  mutable applese::Log applese_log;

  applese_deque() {}
  applese_deque(initializer_list<T> all, APPLESE_LINE) : applese_base(all), applese_log(line) {}
  explicit applese_deque(size_t count, const T &element = T(), APPLESE_LINE)
      : applese_base(count, element), applese_log(line) {}
  template <class It> applese_deque(It first, It end, APPLESE_LINE) : applese_base(first, end), applese_log(line) {}

  APPLESE_PUSH(push_back, emplace_back, *this)
  APPLESE_PUSH(push_front, emplace_front, *this)
  APPLESE_PEEK(front, , *this)
  APPLESE_PEEK(front, const, *this)
  APPLESE_PEEK(back, , *this)
  APPLESE_PEEK(back, const, *this)
  APPLESE_POP(pop_front, front, *this)
  APPLESE_POP(pop_back, back, *this)
  APPLESE_SWAP(applese_deque)
};

template <class T, class C = deque<T>> struct applese_queue : queue<T, typename applese::Untraced<C>::type> {
  typedef typename applese::Untraced<C>::type container_type;
  typedef queue<T, container_type> applese_base;
  mutable applese::Log applese_log;

  applese_queue() {}
  explicit applese_queue(const container_type &all, APPLESE_LINE) : applese_base(all), applese_log(line) {}
  explicit applese_queue(container_type &&all, APPLESE_LINE) : applese_base(std::move(all)), applese_log(line) {}

  APPLESE_PUSH(push, emplace, this->c)
  APPLESE_PEEK(front, , this->c)
  APPLESE_PEEK(front, const, this->c)
  APPLESE_POP(pop, front, this->c)
  APPLESE_SWAP(applese_queue)
};

template <class T, class C = vector<T>, class Less = less<T>>
struct applese_priority_queue : priority_queue<T, typename applese::Untraced<C>::type, Less> {
  typedef typename applese::Untraced<C>::type container_type;
  typedef priority_queue<T, container_type, Less> applese_base;
  mutable applese::Log applese_log;

  applese_priority_queue() {}
  explicit applese_priority_queue(const Less &order, const container_type &all = container_type(), APPLESE_LINE)
      : applese_base(order, all), applese_log(line) {}
  template <class It> applese_priority_queue(It first, It end, const Less &order = Less(), APPLESE_LINE)
      : applese_base(first, end, order), applese_log(line) {}

  APPLESE_PUSH(push, emplace, this->c)
  APPLESE_PEEK(top, const, this->c)
  APPLESE_POP(pop, top, this->c)
  APPLESE_SWAP(applese_priority_queue)
};

}  // namespace std
