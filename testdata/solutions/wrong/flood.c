// expect: output-limit extra-output; breaks stop
#include <stdio.h>

int main(void) {
    for (int i = 0; i < 1 << 24; i++) puts("\033[2Jturning");
}
