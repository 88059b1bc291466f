#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/file.h"
#include "cli/graphics.h"
#include "cli/progress_line.h"
#include "cli/topics.h"
#include "draw/teach/handout.h"
#include "draw/teach/problem_diagram.h"
#include "level/writer.h"
#include "problems/roster.h"

enum { DEFAULT_COUNT = 10, MAX_PROBLEMS = 20000, MAX_LIST_BYTES = 8 << 20, TEXT_COLUMNS = 74 };

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_PAPER } Format;

typedef struct {
    SetPlan plan;
    Format format;
    Handout handout;
    Paper *paper;
    Text text;
} Job;

static void add_indented(Text *out, const Notes *notes, const char *lead) {
    Notes lines = notes_wrap(notes, TEXT_COLUMNS, false);
    for (size_t i = 0; i < lines.count; i++)
        text_add(out, "%-*s%s\n", *lines.items[i].text ? 5 : 0, i ? "" : lead, lines.items[i].text);
    notes_free(&lines);
}

static void add_text(Job *job, const Problem *problem, size_t number) {
    Notes notes = {0},
          working = job->handout.key ? problem_working(problem, TEXT_COLUMNS) : (Notes){0};
    char *lead = text_format("%zu. ", number);
    text_add(&job->text, "%s", job->text.count ? "\n" : "");
    if (number == 1 && job->handout.student)
        text_add(&job->text, "%s\n\n", job->handout.student);
    notes_add(&notes, INK_TEXT, "%s", problem->text);
    notes_append(&notes, &working);
    add_indented(&job->text, &notes, lead);
    free(lead);
    notes_free(&notes);
    notes_free(&working);
}

static void add_json(Job *job, const Problem *problem) {
    cJSON *object = cJSON_CreateObject();
    const char *student = job->handout.student;
    Value answer = problem_answer(problem);
    Vec tidy = vec(text_round(answer.vector.x, 12), text_round(answer.vector.y, 12));
    json_set(object, "student", student ? cJSON_CreateString(student) : cJSON_CreateNull());
    cJSON_AddStringToObject(object, "topic", topic_names[problem->recipe->topic]);
    cJSON_AddStringToObject(object, "text", problem->text);
    json_set(object, "level", json_parse(problem->level));
    cJSON_AddStringToObject(object, "ask", quantity_name(problem->recipe->ask));
    json_set(object, "answer",
             value_is_pair(answer) ? json_from_point(tidy) : cJSON_CreateNumber(tidy.x));
    Notes working = job->handout.key ? problem_working(problem, INT_MAX) : (Notes){0};
    cJSON *steps = job->handout.key ? cJSON_AddArrayToObject(object, "steps") : NULL;
    for (size_t i = 0; i < working.count; i++)
        cJSON_AddItemToArray(steps, cJSON_CreateString(working.items[i].text));
    char *line = writer_line(object);
    text_add(&job->text, "%s\n  %s", job->text.count ? "," : "[", line);
    free(line);
    notes_free(&working);
    cJSON_Delete(object);
}

static void print_sheets(Job *job, const Problems *problems) {
    int missing = paper_missing_glyphs(job->paper);
    handout_print(job->paper, &job->handout, problems);
    if (paper_missing_glyphs(job->paper) > missing && job->handout.student)
        fprintf(stderr, "carom problems: warning: the name %s may not print rightly; %s\n",
                job->handout.student,
                HAVE_HARFBUZZ ? "install a font for its script, such as fonts-noto"
                              : "build carom with libharfbuzz-dev, or write .svg");
}

static bool add_student(Job *job, const char *student, Seen *seen) {
    Problems problems = {0};
    bool made = problems_make(&problems, &job->plan, student ? student : "", seen);
    job->handout.student = student;
    if (!made)
        fputs(
            "carom problems: error: there are not so many different problems of that kind; ask for "
            "fewer, for more topics or for harder ones\n",
            stderr);
    else if (job->format == FORMAT_PAPER)
        print_sheets(job, &problems);
    for (size_t i = 0; made && i < problems.count; i++) {
        if (job->format == FORMAT_TEXT)
            add_text(job, &problems.items[i], i + 1);
        if (job->format == FORMAT_JSON)
            add_json(job, &problems.items[i]);
    }
    problems_free(&problems);
    return made;
}

static bool read_roster(Roster *roster, const char *path) {
    size_t size;
    char *bytes = file_read(path, MAX_LIST_BYTES, &size);
    char *problem = bytes ? roster_parse(roster, bytes, size)
                          : text_format("cannot read it: %s", strerror(errno));
    char *shown = text_safe(path);
    bool good = !problem;
    if (problem)
        fprintf(stderr, "%s: error: %s\n", shown, problem);
    else if (roster->western)
        fprintf(stderr,
                "%s: note: read as Western European text; if a name is misspelt, save it as \"CSV "
                "UTF-8\"\n",
                shown);
    free(shown);
    free(problem);
    free(bytes);
    return good;
}

// Paper for a name that ends in .pdf or .svg, and otherwise what --format or the name says.
static Format choose_format(const Arguments *arguments, PaperFormat *paper) {
    const char *output = option_text(arguments, "output"),
               *list = option_text(arguments, "students");
    const char *ending = output ? file_ending(output) : "";
    if (output && list && file_same(list, output))
        command_usage_error(arguments->command, "the output would replace the class list");
    bool picture = *ending && paper_format_of(output, paper);
    if (picture &&
        (option_given(arguments, "format") || (*paper != PAPER_PDF && *paper != PAPER_SVG)))
        command_usage_error(arguments->command, "sheets are .pdf or .svg, and take no --format");
    if (picture) {
        require_package(arguments->command, "PDF (sheets can also be .svg)",
                        paper_missing_package(*paper));
        return FORMAT_PAPER;
    }
    if (option_given(arguments, "format"))
        return (Format)option_choice(arguments, "format");
    if (*ending && !ascii_same(ending, ".json") && !ascii_same(ending, ".txt"))
        command_usage_error(arguments->command,
                            "the output's name must end in .pdf, .svg, .txt or .json");
    return ascii_same(ending, ".json") ? FORMAT_JSON : FORMAT_TEXT;
}

static SetPlan read_plan(const Arguments *arguments) {
    SetPlan plan = {.difficulty = (Difficulty)option_choice(arguments, "difficulty"),
                    .count =
                        (size_t)option_integer(arguments, "count", 1, MAX_PROBLEMS, DEFAULT_COUNT),
                    .seed = (uint64_t)option_integer(arguments, "seed", 0, UINT32_MAX, 1)};
    const OptionValues *names = option_texts(arguments, "topic");
    for (size_t i = 0; i < names->count; i++)
        command_topic(arguments, names->items[i]); // before there is anything to free
    for (size_t i = 0; i < (names->count ? names->count : TOPICS); i++)
        array_push(&plan.topics, names->count ? topic_named(names->items[i]) : (Topic)i);
    return plan;
}

static bool make_all(Job *job, const Roster *roster) {
    size_t students = roster->names.count;
    if (students * job->plan.count > MAX_PROBLEMS) {
        fprintf(stderr, "carom problems: error: that is more than %s problems in all\n",
                text_count(MAX_PROBLEMS).text);
        return false;
    }
    Seen seen = {0};
    ProgressLine progress = progress_start("making problems", true);
    bool made = students > 0 || add_student(job, NULL, &seen);
    for (size_t i = 0; made && i < students; i++) {
        progress_show(&progress, (double)i / (double)students);
        made = add_student(job, roster->names.items[i], &seen);
    }
    progress_end(&progress);
    seen_free(&seen);
    return made;
}

static int run(const Arguments *arguments) {
    PaperFormat paper = PAPER_SVG;
    Job job = {.format = choose_format(arguments, &paper),
               .handout = {option_choice(arguments, "paper") ? PAGE_LETTER : PAGE_A4,
                           .key = option_given(arguments, "key")}};
    job.plan = read_plan(arguments);
    char *footer =
        text_format("Set %llu, %s. Round to two decimals. Print at actual size for 5 mm squares.",
                    (unsigned long long)job.plan.seed, difficulty_names[job.plan.difficulty]);
    job.handout.footer = footer;
    if (job.format == FORMAT_PAPER)
        job.paper = paper_open((PaperStyle){.format = paper},
                               job.handout.key ? "Answer key" : "How a ball bounces");
    Roster roster = {0};
    const char *list = option_text(arguments, "students");
    bool good = (!list || read_roster(&roster, list)) && make_all(&job, &roster);
    if (job.format == FORMAT_PAPER)
        job.text = paper_close(job.paper);
    if (job.format == FORMAT_JSON)
        text_add(&job.text, "\n]\n");
    good =
        good && file_write_bytes(option_text(arguments, "output"), job.text.items, job.text.count);
    roster_free(&roster);
    array_free(&job.text);
    array_free(&job.plan.topics);
    free(footer);
    return good ? STATUS_OK : STATUS_FAILED;
}

const Command command_problems = {
    .name = "problems",
    .operands = "",
    .summary = "Make problem sheets, a different one for each student",
    .details =
        TOPICS_HELP "\nThe same options give the same problems, so add --key for their answers.",
    .options = {{"topic", 0, "TOPIC", "ask about this; repeat it for more (default: all)"},
                {"count", 0, "N", "problems for each student (default: 10)"},
                {"difficulty", 0, "easy|medium|hard", "easy ones, the default, have whole numbers"},
                {"seed", 0, "N", "another number gives another set (default: 1)"},
                {"students", 0, "FILE", "a class list: a name on each line, or CSV"},
                {"key", 0, NULL, "give the answers, with their working"},
                {"output", 'o', "FILE", "write sheets to a .pdf or .svg, or text to a file"},
                {"paper", 0, "a4|letter", "the size of the sheets"},
                {"format", 0, "text|json", "json has each problem's level and answer"}},
    .run = run,
};
