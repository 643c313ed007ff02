// An element of a queue as `name=value` pairs.
#include <cstdio>
#include <cstdlib>
#include <type_traits>
#include <utility>

namespace applese {

// Of the overloads that fit, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool Fits> using If = typename std::enable_if<Fits>::type;
template <class T> using IsNumber = std::integral_constant<bool, std::is_arithmetic<T>::value || std::is_enum<T>::value>;

class Record {
 public:
  char text[1024];
  int length = 0;

  template <class T> void element(const T &value) { whole(value, Rank<1>()); }

  // The program's structs are each given `applese_fields`, which calls this for every field.
  template <class T> void operator()(const char *name, const T &value) { add(name, value, Rank<8>()); }

 private:
  static const int most_fields = 16, most_items = 8, most_hashed = 64;
  int fields = 0;
  unsigned hash = 2166136261u;
  bool is_hashing = false;

  __attribute__((noinline)) void number(const char *name, long long value) {
    hash = (hash ^ unsigned(value ^ value >> 32)) * 16777619u;
    if (is_hashing || fields == most_fields) return;
    length += name ? std::sprintf(text + length, " %.32s=", name) : std::sprintf(text + length, " %d=", fields);
    fields++;
    // Old Windows has no %lld.
    char digits[20];
    int count = 0;
    unsigned long long rest = value < 0 ? 0 - (unsigned long long)value : value;
    do digits[count++] = char('0' + rest % 10);
    while (rest /= 10);
    if (value < 0) text[length++] = '-';
    while (count) text[length++] = digits[--count];
  }

  template <class It> static unsigned hash_of(It item, It end) {
    Record inner;
    inner.is_hashing = true;
    for (; item != end; ++item) inner(nullptr, *item);
    return inner.hash >> 1;
  }

  // What would be left out of an element can still be the element: a pointer to a state, or a route that ends in one.
  template <class T> void whole(const T &value, Rank<0>) { (*this)(nullptr, value); }
  template <class T> auto whole(const T &pointer, Rank<1>) -> decltype(pointer->applese_fields(*this)) {
    if (pointer) pointer->applese_fields(*this);
  }
  template <class T> auto whole(const T &list, Rank<1>) -> decltype(void(list.get_allocator()), void(list.back()), If<!std::is_same<typename T::value_type, char>::value>()) {
    if (IsNumber<typename T::value_type>::value && list.size() <= most_items) {
      for (const auto &item : list) (*this)(nullptr, item);
    } else if (!list.empty()) {
      (*this)(nullptr, list.back());
    }
  }

  template <class T> auto add(const char *, const T &value, Rank<8>) -> decltype(value.applese_fields(*this)) {
    value.applese_fields(*this);
  }

  template <class T> If<std::is_floating_point<T>::value> add(const char *name, const T &value, Rank<7>) {
    const double real = value;
    const char *bytes = reinterpret_cast<const char *>(&real);
    bool is_whole = real > -9e18 && real < 9e18 && real == (long long)real;
    number(name, is_whole ? (long long)real : hash_of(bytes, bytes + sizeof real));
  }

  template <class T> If<IsNumber<T>::value> add(const char *name, const T &value, Rank<6>) {
    number(name, (long long)value);
  }

  template <class T, std::size_t N> void add(const char *name, const T (&array)[N], Rank<5>) {
    if (N <= most_items) {
      for (const T &item : array) (*this)(nullptr, item);
    } else if (N <= most_hashed) {
      number(name, hash_of(array, array + N));
    }
  }

  template <std::size_t N> void add(const char *name, const char (&string)[N], Rank<5>) {
    std::size_t end = 0;
    while (end < N && string[end]) end++;
    number(name, hash_of(string, string + end));
  }

  // A pair, a tuple or a std::array.
  template <class T> If<(std::tuple_size<T>::value <= most_items)> add(const char *, const T &tuple, Rank<4>) {
    items(tuple, Rank<std::tuple_size<T>::value>());
  }
  template <class T> void items(const T &, Rank<0>) {}
  template <class T, int N> If<(N > 0)> items(const T &tuple, Rank<N>) {
    using std::get;
    items(tuple, Rank<N - 1>());
    (*this)(nullptr, get<N - 1>(tuple));
  }

  template <class T> auto add(const char *name, const T &bits, Rank<3>) -> decltype(void(bits.to_ullong())) {
    unsigned long long value = 0;
    for (std::size_t place = bits.size(); place--;) value = value * (bits.size() < 64 ? 2 : 3) + bits[place];
    number(name, (long long)value);
  }

  // A set or a map, whose order must not count.
  template <class T, class = typename T::key_type> void add(const char *name, const T &set, Rank<2>) {
    unsigned sum = 0;
    for (const auto &item : set) sum += hash_of(&item, &item + 1) * (hash_of(&item, &item + 1) | 1);
    number(name, sum >> 1);
  }

  // A string or a list of numbers. Any other list is taken for the route so far.
  template <class T> auto add(const char *name, const T &list, Rank<1>) -> decltype(void(list.begin()), If<IsNumber<typename T::value_type>::value>()) {
    number(name, hash_of(list.begin(), list.end()));
  }

  template <class T> void add(const char *, const T &, Rank<0>) {}
};

}  // namespace applese
