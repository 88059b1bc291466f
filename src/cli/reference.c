// Run by the build, to write the schema and the lists of keys in carom-level(5).
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "level/reference.h"

int main(int argc, char **argv) {
    char *text =
        argc > 1 && strcmp(argv[1], "schema") == 0 ? reference_schema() : reference_manual();
    int written = fputs(text, stdout);
    free(text);
    return written < 0 || fflush(stdout) != 0;
}
