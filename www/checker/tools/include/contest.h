// What GCC and older standards declare, and contest programs rely on. It comes before every program.
#pragma once

#include <stdio.h>

// The C library declares gets only for some standards.
#define gets contest_gets
static inline char *gets(char *line) {
  int c = getchar();
  if (c == EOF) return NULL;
  char *end = line;
  for (; c != EOF && c != '\n'; c = getchar()) *end++ = (char)c;
  *end = 0;
  return line;
}

#ifdef __cplusplus
namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
