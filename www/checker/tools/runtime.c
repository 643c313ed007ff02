// Linked into every program. `workers/wasi.js` supplies the imports.

#include <stdint.h>
#include <stdlib.h>

#define IMPORT(name) __attribute__((import_module("runner"), import_name(#name), noreturn)) void runner_##name(void)
IMPORT(out_of_memory);
IMPORT(thrown);

void *__real_sbrk(intptr_t bytes);

void *__wrap_sbrk(intptr_t bytes) {
  void *start = __real_sbrk(bytes);
  if (start == (void *)-1) runner_out_of_memory();
  return start;
}

// The library is built without exceptions. `try` compiles, and `throw` ends the run.
void *__cxa_allocate_exception(size_t bytes) { return malloc(bytes); }
void __cxa_free_exception(void *exception) {}
void __cxa_throw(void *exception, void *type, void *destructor) { runner_thrown(); }
void __cxa_rethrow(void) { runner_thrown(); }

// There is no shell, so system("pause") does nothing.
__attribute__((weak)) int system(const char *command) { return 0; }
