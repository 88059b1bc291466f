#include "cli/command.h"

#include <assert.h>
#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "level/own.h"
#include "level/settings.h"

enum { FIRST_LONG_CODE = 256, FORM_COLUMNS = 23 };

void command_usage_error(const Command *command, const char *format, ...) {
    char message[256];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    fprintf(stderr, "carom %s: error: %s\nTry 'carom %s --help'.\n", command->name, message,
            command->name);
    exit(STATUS_USAGE);
}

static int option_count(const Command *command) {
    int count = 0;
    while (count < MAX_OPTIONS && command->options[count].name)
        count++;
    return count;
}

static void print_option(const Option *option) {
    char letter[] = {'-', option->letter, ',', 0}, form[80];
    snprintf(form, sizeof form, "%3s --%s %s", option->letter ? letter : "", option->name,
             option->value ? option->value : "");
    if (strlen(form) > FORM_COLUMNS) // its help goes on a line of its own
        printf("  %s\n  %*s %s\n", form, FORM_COLUMNS, "", option->help);
    else
        printf("  %-*s %s\n", FORM_COLUMNS, form, option->help);
}

void command_print_help(const Command *command) {
    printf("Usage: carom %s [OPTION]...%s%s\n%s.\n\n", command->name, *command->operands ? " " : "",
           command->operands, command->summary);
    for (int i = 0; i < option_count(command); i++)
        print_option(&command->options[i]);
    print_option(&(Option){"help", 'h', NULL, "show this help"});
    if (command->details)
        printf("\n%s\n", command->details);
}

// Returns false when help is asked for.
static bool parse_options(Arguments *arguments, int argc, char **argv) {
    const Command *command = arguments->command;
    struct option longs[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    char letters[2 * MAX_OPTIONS + 3] = ":h", *end = letters + 2;
    int count = option_count(command);
    for (int i = 0; i < count; i++) {
        const Option *option = &command->options[i];
        longs[i + 1] = (struct option){option->name, !!option->value, NULL, FIRST_LONG_CODE + i};
        if (option->letter)
            end += sprintf(end, "%c%s", option->letter, option->value ? ":" : "");
    }
    for (int code; (code = getopt_long(argc, argv, letters, longs, NULL)) != -1;) {
        if (code == 'h')
            return false;
        if (code == ':')
            command_usage_error(command, "'%s' needs a value", argv[optind - 1]);
        if (code == '?' && optopt > 0 && optopt < FIRST_LONG_CODE)
            command_usage_error(command, "unknown option '-%c'", optopt);
        if (code == '?')
            command_usage_error(command, "unknown option '%s'", argv[optind - 1]);
        for (int i = 0; i < count; i++)
            if (code == FIRST_LONG_CODE + i || code == command->options[i].letter)
                array_push(&arguments->values[i], optarg ? optarg : "");
    }
    return true;
}

// No command may write over what it reads, by any name or link.
static void protect_operands(const Arguments *arguments) {
    const Command *command = arguments->command;
    const char *output = NULL;
    for (int i = 0; i < option_count(command); i++)
        if (command->options[i].letter == 'o')
            output = option_text(arguments, command->options[i].name);
    const char *target = output && strcmp(output, "-") != 0 ? output : "/dev/stdout";
    struct stat file;
    if (stat(target, &file) != 0 || !S_ISREG(file.st_mode))
        return;
    for (int i = 0; i < arguments->operand_count; i++) {
        char *own = own_for_operand(arguments->operands[i]);
        bool same = file_same(own ? own : arguments->operands[i], target);
        free(own);
        if (same)
            command_usage_error(command, "%s would overwrite the file being read; name another",
                                target == output ? "-o" : "the output");
    }
}

static void check_settings(const Arguments *arguments) {
    Texts settings = option_settings(arguments);
    if (settings.count && !arguments->operand_count)
        command_usage_error(arguments->command, "--set needs a level to change");
    for (size_t i = 0; i < settings.count; i++) {
        char *fault = setting_fault(settings.items[i]);
        if (fault)
            command_usage_error(arguments->command, "in --set %.60s: %s", settings.items[i], fault);
    }
}

static int run_with_operands(Arguments *arguments, int count, char **operands) {
    const Command *command = arguments->command;
    arguments->operands = operands;
    arguments->operand_count = count;
    if (count < command->min_operands)
        command_usage_error(command, "missing %s", command->operands);
    if (count > command->max_operands)
        command_usage_error(command, "unexpected '%s'", operands[command->max_operands]);
    for (int i = 0; i < option_count(command); i++)
        if (strcmp(command->options[i].name, "set") == 0)
            check_settings(arguments);
    protect_operands(arguments);
    return command->run(arguments);
}

int command_run(const Command *command, int argc, char **argv) {
    Arguments arguments = {.command = command};
    int status = STATUS_OK;
    if (parse_options(&arguments, argc, argv))
        status = run_with_operands(&arguments, argc - optind, argv + optind);
    else
        command_print_help(command);
    for (int i = 0; i < MAX_OPTIONS; i++)
        array_free(&arguments.values[i]);
    return status;
}

static int option_index(const Command *command, const char *name) {
    int index = 0;
    while (strcmp(command->options[index].name, name) != 0) {
        index++;
        assert(index < option_count(command));
    }
    return index;
}

const OptionValues *option_texts(const Arguments *arguments, const char *name) {
    return &arguments->values[option_index(arguments->command, name)];
}

const char *option_text(const Arguments *arguments, const char *name) {
    const OptionValues *values = option_texts(arguments, name);
    return values->count ? values->items[values->count - 1] : NULL;
}

bool option_given(const Arguments *arguments, const char *name) {
    return option_text(arguments, name) != NULL;
}

static bool read_number(const char *text, double low, double high, double *number) {
    char *end;
    *number = strtod(text, &end);
    return end != text && !*end && *number >= low && *number <= high;
}

double option_number(const Arguments *arguments, const char *name, double low, double high,
                     double absent) {
    const char *text = option_text(arguments, name);
    double number = absent;
    if (text && !read_number(text, low, high, &number))
        command_usage_error(arguments->command, "--%s takes a number from %g to %g, not '%s'", name,
                            low, high, text);
    return number;
}

long long option_integer(const Arguments *arguments, const char *name, long long low,
                         long long high, long long absent) {
    const char *text = option_text(arguments, name);
    if (!text)
        return absent;
    double number;
    if (!read_number(text, (double)low, (double)high, &number) || number != floor(number))
        command_usage_error(arguments->command,
                            "--%s takes a whole number from %lld to %lld, not '%s'", name, low,
                            high, text);
    return (long long)number;
}

int option_choice(const Arguments *arguments, const char *name) {
    int option = option_index(arguments->command, name);
    const char *text = option_text(arguments, name);
    const char *choices = arguments->command->options[option].value;
    if (!text)
        return 0;
    int index = 0;
    for (const char *choice = choices; *choice; index++) {
        size_t length = strcspn(choice, "|");
        if (length == strlen(text) && strncmp(choice, text, length) == 0)
            return index;
        choice += length + (choice[length] == '|');
    }
    command_usage_error(arguments->command, "--%s takes %s, not '%s'", name, choices, text);
}

Texts option_settings(const Arguments *arguments) {
    const OptionValues *values = option_texts(arguments, "set");
    return (Texts){values->items, values->count, 0};
}

Loaded *command_level(const Arguments *arguments) {
    return load_require(load_changed(arguments->operands[0], option_settings(arguments)));
}
