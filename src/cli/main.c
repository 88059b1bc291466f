#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/command.h"
#include "level/bundled.h"
#include "level/own.h"

// The commands, under the headings of --help. Each list ends with NULL.
static const struct {
    const char *heading;
    const Command *commands[8];
} groups[] = {
    {"Play", {&command_play, &command_daily, &command_list}},
    {"Make levels", {&command_edit, &command_check, &command_import, &command_solve}},
    {"Teach and learn",
     {&command_teach, &command_practice, &command_problems, &command_progress, &command_verify}},
    {"Study a run",
     {&command_trace, &command_draw, &command_plot, &command_measure, &command_mesh}},
};

static void print_help(void) {
    puts("Usage: carom [COMMAND] [OPTION]... [LEVEL]\n"
         "A ball-and-walls sandbox for the terminal. Start with one of these:\n\n"
         "    carom                  choose a game or a sandbox from the menu\n"
         "    carom edit mine.json   draw a level, and press Space to try it\n"
         "    carom teach            take the first lesson");
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        printf("\n%s\n", groups[i].heading);
        for (const Command *const *it = groups[i].commands; *it; it++)
            printf("  %-9s %s\n", (*it)->name, (*it)->summary);
    }
    puts("\nLEVEL is a JSON file, a name from 'carom list', or - for standard input.\n"
         "On any screen, ? lists the keys and q goes back.\n"
         "See also 'carom COMMAND --help', 'carom --version' and 'man 6 carom'.");
}

// The command that a word names, or with `typos` of 1 misses by one letter. NULL if there is none.
static const Command *find_command(const char *word, size_t typos) {
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        for (const Command *const *it = groups[i].commands; *it; it++)
            if (typos ? text_distance(word, (*it)->name) <= typos : strcmp(word, (*it)->name) == 0)
                return *it;
    return NULL;
}

static bool names_a_level(const char *word) {
    char *own = own_for_operand(word);
    bool exists = own || bundled_find(word) || access(word, F_OK) == 0;
    free(own);
    return exists;
}

static int dispatch(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        const Command *about = argc > 2 ? find_command(argv[2], 0) : NULL;
        if (about)
            command_print_help(about);
        else
            print_help();
        return STATUS_OK;
    }
    if (strcmp(first, "--version") == 0) {
        puts(PACKAGE_STRING);
        return STATUS_OK;
    }
    const Command *command = find_command(first, 0), *meant = find_command(first, 1);
    if (command)
        return command_run(command, argc - 1, argv + 1);
    if (!meant || names_a_level(first))
        return command_run(&command_play, argc, argv);
    fprintf(stderr, "carom: error: no such command or level; did you mean 'carom %s'?\n",
            meant->name);
    return STATUS_USAGE;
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
