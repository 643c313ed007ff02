/* Says so when a crash is a stack overflow, which on Unix is otherwise like any other. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>

static uintptr_t top;
static char spare_stack[1 << 17];

static void explain(int number, siginfo_t *fault, void *context) {
  uintptr_t depth = top - (uintptr_t)fault->si_addr;
  /* A large local array can reach well past the stack's end. */
  if (depth < STACK_BYTES + STACK_BYTES / 4) fputs("stack overflow\n", stderr);
  signal(number, SIG_DFL);
  raise(number);
}

__attribute__((constructor)) static void watch_stack(void) {
  stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  struct sigaction action = {.sa_sigaction = explain, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  top = (uintptr_t)&stack;
  sigaltstack(&stack, NULL);
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGBUS, &action, NULL);
}
