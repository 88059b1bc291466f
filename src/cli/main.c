#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/command.h"

static const Command *const commands[] = {
    &command_play,     &command_daily,  &command_teach,  &command_edit,     &command_list,
    &command_check,    &command_mesh,   &command_trace,  &command_draw,     &command_measure,
    &command_plot,     &command_solve,  &command_import, &command_problems, &command_practice,
    &command_progress, &command_verify,
};

static void print_help(void) {
    puts("Usage: carom [LEVEL]\n"
         "       carom COMMAND [OPTION]... [LEVEL]\n"
         "A ball-and-walls sandbox for the terminal. Alone, it opens a menu of levels.\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-8s %s\n", commands[i]->name, commands[i]->summary);
    puts("\nLEVEL is a JSON file, a name from 'carom list', or - for standard input.\n"
         "See also 'carom COMMAND --help', 'carom --version' and 'man 6 carom'.");
}

static int dispatch(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_help();
        return STATUS_OK;
    }
    if (strcmp(first, "--version") == 0) {
        puts(PACKAGE_STRING);
        return STATUS_OK;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(first, commands[i]->name) == 0)
            return command_run(commands[i], argc - 1, argv + 1);
    return command_run(&command_play, argc, argv);
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "");  // not LC_ALL: numbers keep their decimal point
    signal(SIGXFSZ, SIG_IGN); // a file-size limit then fails a write, as a full disk does
    json_install_hooks();
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "carom: error: cannot write the output: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
