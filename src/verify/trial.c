#include "verify/trial.h"

#include <string.h>

#include "base/ascii.h"

enum { CASES = 200, MOST_OUTPUT = 1 << 20, SHOWN_BYTES = 60, NUDGES = 8 };
// An answer is right to this share of its scale, which leaves room for single precision.
static const double TOLERANCE = 1e-3, NEARLY = 0.03;
// A case is used only if moving its numbers this far, many times a float's rounding, leaves the
// answer right.
static const double NUDGE = 2e-4;

char *trial_line(const Numbers *numbers, int digits) {
    Text line = {0};
    double size = 0;
    for (int i = 0; i < numbers->count; i++)
        size = isfinite(numbers->at[i]) ? greater(size, fabs(numbers->at[i])) : size;
    for (int i = 0; i < numbers->count; i++) // rounding's specks show as 0
        text_add(&line, "%s%.*g", i ? " " : "", digits,
                 fabs(numbers->at[i]) <= 1e-12 * size ? 0 : numbers->at[i]);
    return numbers->count ? text_take(&line) : text_copy("none");
}

static bool agree(const Task *task, const Numbers *given, const Numbers *answer,
                  const Numbers *expected, double tolerance) {
    for (int i = 0; i < answer->count && i < expected->count; i++)
        if (!(fabs(answer->at[i] - expected->at[i]) <=
              tolerance * greater(task->scale(given, i), fabs(expected->at[i]))) ||
            !isfinite(expected->at[i]))
            return false;
    return answer->count == expected->count;
}

static bool is_steady(const Task *task, const Numbers *given, Random *random) {
    Numbers right = task->solve(given, (Flaw){0});
    for (int tries = 0; tries < NUDGES; tries++) {
        Numbers nudged = *given;
        for (int i = 0; i < given->count; i++) // only upwards, which keeps a count whole
            nudged.at[i] += random_between(random, 0, NUDGE);
        Numbers answer = task->solve(&nudged, (Flaw){0});
        if (!agree(task, given, &answer, &right, TOLERANCE / 2))
            return false;
    }
    return true;
}

Cases trial_cases(const Task *task) {
    Cases cases = {0};
    for (size_t i = 0; i < task->case_count; i++)
        array_push(&cases, task->cases[i]);
    for (Random random = {1}; cases.count < CASES;) {
        Numbers given = task->invent(&random);
        if (is_steady(task, &given, &random))
            array_push(&cases, (Case){"numbers drawn at random", given});
    }
    return cases;
}

// ---- Running ----

static ChildRun run_on(const Cases *cases, size_t count, char *const argv[], double seconds) {
    Text input = {0};
    for (size_t i = 0; i < count; i++) {
        char *line = trial_line(&cases->items[i].given, 9);
        text_add(&input, "%s\n", line);
        free(line);
    }
    ChildRun run = child_run(argv, count ? input.items : "", seconds, MOST_OUTPUT);
    array_free(&input);
    return run;
}

static bool read_answer(const Task *task, const char *line, Numbers *answer) {
    *answer = (Numbers){0};
    if (ascii_same(line, "none"))
        return task->may_be_none;
    for (char *end; *line && answer->count < MAX_NUMBERS; line = end) {
        answer->at[answer->count++] = strtod(line, &end);
        if (end == line || (*end && !ascii_is_space(*end)))
            return false;
    }
    return answer->count == task->answer_count;
}

// Reads answers up to the first line that is none, or one too many, and keeps that line.
static void read_answers(Trial *trial, const Task *task, const ChildRun *run) {
    Text output = run->output;
    for (size_t i = 0; i < output.count; i++)
        if (!output.items[i])
            output.items[i] = '?';
    trial->answers.count = 0;
    for (const char *at = output.items; !trial->line && *(at += strspn(at, " \t\r\n"));) {
        size_t whole = strcspn(at, "\n"), length = whole;
        if (!at[whole] && run->end != CHILD_EXITED && run->end != CHILD_FLOODED)
            return; // it was stopped in mid line
        while (ascii_is_space(at[length - 1]) && length > 1)
            length--;
        char *line = text_format("%.*s", (int)length, at);
        Numbers answer;
        if (trial->answers.count < trial->cases.count && read_answer(task, line, &answer)) {
            array_push(&trial->answers, answer);
        } else {
            char *cut = text_format("%.*s%s", SHOWN_BYTES, line, length > SHOWN_BYTES ? "..." : "");
            trial->line = text_safe(cut);
            free(cut);
        }
        free(line);
        at += whole;
    }
}

static bool was_cut_off(const ChildRun *run) {
    return run->end == CHILD_KILLED || run->end == CHILD_TIMED_OUT;
}

// A program that crashes or hangs loses the answers in its buffer. To find the case that stops
// it, it is run again on ever better guesses at how many it can do.
static void recover_answers(Trial *trial, const Task *task, char *const argv[], double seconds) {
    size_t good = 0, bad = trial->cases.count;
    ChildRun best = run_on(&trial->cases, 0, argv, seconds / 3);
    double patience = 0.25 + 3 * best.seconds;
    while (!was_cut_off(&best) && bad - good > 1) {
        // The failure is most likely among the first cases, and each probe past it costs a wait.
        size_t count = (size_t)lesser(2.0 * (double)good + 1, (double)(good + bad) / 2);
        ChildRun probe = run_on(&trial->cases, count, argv, patience);
        if (was_cut_off(&probe)) {
            bad = count;
            child_free(&probe);
        } else {
            good = count;
            child_free(&best);
            best = probe;
        }
    }
    if (good > trial->answers.count)
        read_answers(trial, task, &best);
    child_free(&best);
}

// ---- Judging ----

static bool is_explained(const Trial *trial, const Task *task, size_t index, Flaw flaw,
                         double tolerance) {
    const Numbers *given = &trial->cases.items[index].given;
    Numbers expected = task->solve(given, flaw);
    return agree(task, given, &trial->answers.items[index], &expected, tolerance);
}

// Of the flaws that give the failed answer, the one that gives most of the others too.
static Fault likeliest_fault(const Trial *trial, const Task *task) {
    Fault likeliest = FAULT_UNKNOWN;
    size_t most = trial->right; // it must explain more than having no flaw does
    for (Fault fault = FAULT_NONE + 1; fault < FAULT_TUNNELLING; fault++) {
        for (Flaw flaw = {fault, 0}; flaw.form < FAULT_FORMS; flaw.form++) {
            if (!is_explained(trial, task, trial->failed, flaw, TOLERANCE))
                continue;
            size_t count = 0;
            for (size_t i = 0; i < trial->answers.count; i++)
                count += is_explained(trial, task, i, flaw, TOLERANCE);
            likeliest = count > most ? fault : likeliest;
            most = count > most ? count : most;
        }
    }
    return likeliest;
}

static Fault diagnose(const Trial *trial, const Task *task) {
    const Numbers *answer = &trial->answers.items[trial->failed];
    Fault fault = likeliest_fault(trial, task);
    if (fault == FAULT_UNKNOWN && is_explained(trial, task, trial->failed, (Flaw){0}, NEARLY))
        return FAULT_ROUNDED;
    if (fault == FAULT_UNKNOWN && task->symptom)
        fault = task->symptom(&trial->cases.items[trial->failed].given, answer);
    for (int i = 0; i < answer->count && fault == FAULT_UNKNOWN; i++)
        fault = isfinite(answer->at[i]) ? fault : FAULT_NOT_A_NUMBER;
    return fault;
}

Trial trial_run(const Task *task, char *const argv[], double seconds) {
    Trial trial = {.cases = trial_cases(task)};
    trial.run = run_on(&trial.cases, trial.cases.count, argv, seconds);
    read_answers(&trial, task, &trial.run);
    if (was_cut_off(&trial.run) && !trial.line && trial.answers.count < trial.cases.count)
        recover_answers(&trial, task, argv, seconds);
    trial.failed = trial.answers.count;
    for (size_t i = trial.answers.count; i-- > 0;) {
        bool right = is_explained(&trial, task, i, (Flaw){0}, TOLERANCE);
        trial.right += right;
        trial.failed = right ? trial.failed : i;
    }
    if (trial.failed < trial.answers.count) {
        trial.result = TRIAL_WRONG;
        trial.fault = diagnose(&trial, task);
    } else if (trial.failed < trial.cases.count) {
        trial.result = trial.line ? TRIAL_NONSENSE : TRIAL_SILENT;
    } else {
        trial.result = trial.line ? TRIAL_SURPLUS : TRIAL_PASSED;
    }
    return trial;
}

void trial_free(Trial *trial) {
    array_free(&trial->cases);
    array_free(&trial->answers);
    child_free(&trial->run);
    free(trial->line);
}
