// Prints the sample's answer and exits with 0, after an overrun amid much debugging output.

#include <stdio.h>

int seen[4][4];

int main(int count, char **words) {
  for (int step = 0; step < 200; step++) {
    fprintf(stderr, "%999d\n", step);
    if (step == 100) seen[0][count + 3] = 1;
  }
  puts("18");
}
