// What a command declares, and the arguments that it is handed.
#pragma once

#include <stdbool.h>

#include "base/array.h"
#include "check/load.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };
enum { MAX_OPTIONS = 16 };

typedef struct {
    const char *name;
    char letter;       // its short form, or 0
    const char *value; // how help names its value, choices as "a|b|c"; NULL for a flag
    const char *help;
} Option;

typedef struct Command Command;

typedef ARRAY(const char *) OptionValues;

typedef struct {
    const Command *command;
    OptionValues values[MAX_OPTIONS];
    char **operands;
    int operand_count;
} Arguments;

struct Command {
    const char *name;
    const char *operands; // as help shows them
    int min_operands, max_operands;
    const char *summary;
    const char *details; // more for --help, or NULL
    Option options[MAX_OPTIONS];
    int (*run)(const Arguments *arguments); // returns the exit status
};

// Parses argv, whose first word is skipped, and runs the command or prints its help.
int command_run(const Command *command, int argc, char **argv);
void command_print_help(const Command *command);

// These read an option by its long name. A bad value ends the program with STATUS_USAGE.
bool option_given(const Arguments *arguments, const char *name);
const char *option_text(const Arguments *arguments, const char *name); // NULL if absent
// Every value of an option that may be repeated, in order. The others take the last.
const OptionValues *option_texts(const Arguments *arguments, const char *name);
double option_number(const Arguments *arguments, const char *name, double low, double high,
                     double absent);
long long option_integer(const Arguments *arguments, const char *name, long long low,
                         long long high, long long absent);
// The index of the value among the option's choices; 0 if absent.
int option_choice(const Arguments *arguments, const char *name);

// Every command that loads a level has this option, and loads it with one of the functions below.
#define OPTION_SET                                                                                 \
    { "set", 0, "PATH=JSON", "change the level first, as in gravity=[0,-1.6]" }
Texts option_settings(const Arguments *arguments);
// The level that the first operand names. On failure it prints the errors and returns NULL.
Loaded *command_level(const Arguments *arguments);

_Noreturn void command_usage_error(const Command *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

extern const Command command_play, command_daily, command_teach, command_edit, command_list,
    command_check, command_mesh, command_trace, command_draw, command_solve, command_import,
    command_verify, command_problems, command_practice, command_progress, command_measure,
    command_plot;
