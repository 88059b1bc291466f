
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "cli/command.h"
#include "draw/canvas.h"
#include "verify/exhibit.h"
#include "verify/trial.h"

enum { DEFAULT_SECONDS = 4, TEXT_COLUMNS = 76, MOST_LEVEL_BYTES = 1 << 16, ERROR_LINES = 8 };

static void print_wrapped(const char *text) {
    for (const char *rest; *text; text = rest)
        printf("  %.*s\n", (int)canvas_wrap(text, TEXT_COLUMNS, &rest), text);
}

static void print_numbers(const char *heading, const Numbers *numbers, const char *names) {
    char *line = trial_line(numbers, 6);
    printf(*names ? "  %-6s %-36s (%s)\n" : "  %-6s %s%s\n", heading, line, names);
    free(line);
}

// Says how the program ended, unless it ended normally.
static void print_ending(const ChildRun *run, double seconds) {
    if (run->end == CHILD_KILLED)
        printf("The program crashed: %s.\n", strsignal(run->code));
    else if (run->end == CHILD_TIMED_OUT)
        printf("The program hangs: it had not ended after %g seconds, and was stopped.\n"
               "It must end when its input does. If it is only slow, give --timeout.\n",
               seconds);
    else if (run->end == CHILD_FLOODED)
        puts("The program floods its output, and was stopped. It must end when its input does.");
    else if (run->code != 0)
        printf("The program failed, with exit status %d.\n", run->code);
}

static void print_errors(const ChildRun *run) {
    char *errors = text_safe_lines(run->errors.items);
    const char *start = errors + strlen(errors);
    for (int lines = 0; start > errors && (start[-1] != '\n' || lines++ < ERROR_LINES);)
        start--;
    if (*start) {
        puts("\nIts standard error ends:");
        print_wrapped(start);
    }
    free(errors);
}

static void print_case(const Trial *trial, const Task *task) {
    const Case *failed = &trial->cases.items[trial->failed];
    Numbers right = task->solve(&failed->given, (Flaw){0});
    char *words = task->describe(&failed->given);
    printf("\nThe simplest that fails is case %zu, %s:\n", trial->failed + 1, failed->title);
    print_wrapped(words);
    free(words);
    putchar('\n');
    print_numbers("input", &failed->given, task->question);
    print_numbers("right", &right, task->answer);
    if (trial->result == TRIAL_WRONG)
        print_numbers("yours", &trial->answers.items[trial->failed], "");
    else
        printf("  %-6s %s\n", "yours", trial->line ? trial->line : "(no answer)");
    putchar('\n');
    if (trial->result == TRIAL_NONSENSE)
        printf("That line is not an answer. Print only %s%s, one line for each case.\n"
               "Anything else, such as a prompt or a debugging note, can go to standard error.\n",
               task->answer, task->answer_count > 1 ? " as numbers with spaces between" : "");
    if (trial->result == TRIAL_SILENT && trial->run.end == CHILD_EXITED && trial->run.code == 0)
        puts(
            "The program ended without answering. It must answer every line until its input ends.");
    if (fault_name(trial->fault)) {
        printf("It looks like %s.\n", fault_name(trial->fault));
        print_wrapped(fault_cure(trial->fault));
    }
}

// A name that no file of the user's own has; to free().
static char *free_name(const Task *task) {
    for (int copy = 1;; copy++) {
        char *path = copy == 1 ? text_format("verify-%s.json", task->name)
                               : text_format("verify-%s-%d.json", task->name, copy);
        struct stat status;
        size_t size;
        bool absent = lstat(path, &status) != 0;
        char *text =
            !absent && S_ISREG(status.st_mode) ? file_read(path, MOST_LEVEL_BYTES, &size) : NULL;
        bool usable = absent || (text && exhibit_is_one(text));
        free(text);
        if (usable)
            return path;
        free(path);
    }
}

static void save_case(const Trial *trial, const Task *task, const char *wanted) {
    const Numbers *theirs =
        trial->result == TRIAL_WRONG ? &trial->answers.items[trial->failed] : NULL;
    char *level = exhibit_level(task, &trial->cases.items[trial->failed], theirs, trial->fault);
    char *path = wanted ? text_copy(wanted) : free_name(task), *shown = text_safe(path);
    fflush(stdout);
    if (file_write_output(path, level) && strcmp(path, "-") != 0)
        printf("\nTo see it: carom %s\n", shown);
    free(shown);
    free(path);
    free(level);
}

static void report(const Trial *trial, const Task *task, double seconds, const char *output) {
    size_t count = trial->cases.count;
    if (trial->right == count)
        printf("%s: all %zu cases are right.\n", task->name, count);
    else
        printf("%s: %zu of %zu cases are right.\n", task->name, trial->right, count);
    if (trial->result == TRIAL_SURPLUS)
        printf("But more lines follow the last answer, such as: %s\nPrint one line for each case, "
               "and no other.\n",
               trial->line);
    if (trial->failed < count)
        print_case(trial, task);
    print_ending(&trial->run, seconds);
    if (trial->run.end != CHILD_EXITED || trial->run.code != 0 || trial->result == TRIAL_SILENT)
        print_errors(&trial->run);
    // With no answer at all, the trouble is not in the geometry.
    if (trial->failed < count && trial->answers.count > 0)
        save_case(trial, task, output);
}

static int run(const Arguments *arguments) {
    const Task *task = task_named(arguments->operands[0]);
    if (!task)
        command_usage_error(arguments->command,
                            "the task is reflect, hit, step or collide, not '%s'",
                            arguments->operands[0]);
    double seconds = option_number(arguments, "timeout", 0.1, 3600, DEFAULT_SECONDS);
    char *const *argv = arguments->operands + 1;
    Trial trial = trial_run(task, argv, seconds);
    if (trial.run.end == CHILD_UNSTARTED) {
        char *name = text_safe(argv[0]);
        fprintf(stderr,
                "carom verify: error: cannot run '%s': %s\n"
                "Write the command as separate words, such as ./bounce or python3 bounce.py.\n",
                name, strerror(trial.run.code));
        free(name);
    } else {
        report(&trial, task, seconds, option_text(arguments, "output"));
    }
    int status = trial.result == TRIAL_PASSED ? STATUS_OK : STATUS_FAILED;
    trial_free(&trial);
    return status;
}

const Command command_verify = {
    .name = "verify",
    .operands = "TASK -- COMMAND...",
    .min_operands = 2,
    .max_operands = INT_MAX,
    .summary = "Test your own bounce code, in any language",
    .details = "COMMAND reads one case a line until its input ends, and prints a line for each.\n\n"
               "  TASK     a case                               the answer\n"
               "  reflect  vx vy x1 y1 x2 y2 e                  dx dy\n"
               "  hit      px py vx vy x1 y1 x2 y2              the time, or none\n"
               "  step     px py vx vy dt n x1 y1 ... xn yn     px py vx vy\n"
               "  collide  x1 y1 vx1 vy1 m1 x2 y2 vx2 vy2 m2 e  vx1 vy1 vx2 vy2\n\n"
               "The simplest case that fails is saved as a level. To begin, copy\n"
               "docs/starter.py or docs/starter.c, which are installed under share/doc/carom.",
    .options = {{"output", 'o', "FILE", "save a failing case here, not as verify-TASK.json"},
                {"timeout", 0, "SECONDS", "stop the program after this long (default: 4)"}},
    .run = run,
};
