/* Reports what -fsanitize=bounds finds. MinGW and WASI have no sanitizer library to do so. */
#ifdef __cplusplus
#include <cstdio>
extern "C" {
#else
#include <stdio.h>
#endif

/* This is exit(). <stdlib.h> would take names that the program may want. */
#define APPLESE_QUOTE(text) #text
#define APPLESE_SYMBOL(prefix, name) APPLESE_QUOTE(prefix) name
void applese_exit(int) __asm__(APPLESE_SYMBOL(__USER_LABEL_PREFIX__, "exit"));

/* GCC and Clang lay these out alike. */
struct applese_type {
  unsigned short kind, info;
  char name[];
};
struct applese_subscript {
  const char *file;
  unsigned line, column;
  const struct applese_type *array, *index;
};

/* An index that is wider than a pointer comes by its address. */
static long long applese_index(const struct applese_type *type, void *handle) {
  unsigned bits = 1u << (type->info >> 1);
  unsigned long long value = (__UINTPTR_TYPE__)handle;
  if (bits > 8 * sizeof handle) return *(long long *)handle;
  if (type->info & 1) return (long long)(value << (64 - bits)) >> (64 - bits);
  return (long long)value;
}

__attribute__((used)) void __ubsan_handle_out_of_bounds(void *data, void *index) {
  const struct applese_subscript *at = (const struct applese_subscript *)data;
  const char *name = at->array->name;
  fprintf(stderr, "%s:%u:%u: runtime error: index %.0f out of bounds for type ", at->file, at->line,
          at->column, (double)applese_index(at->index, index));
  for (; *name; name++)
    if (name[0] != ' ' || name[1] != '[') fputc(*name, stderr);
  fputc('\n', stderr);
  applese_exit(1);
}

__attribute__((used)) void __ubsan_handle_out_of_bounds_abort(void *data, void *index) {
  __ubsan_handle_out_of_bounds(data, index);
}

#ifdef __cplusplus
}
#endif
