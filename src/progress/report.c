#include "progress/report.h"

#include <string.h>

#include "base/text.h"
#include "level/bundled.h"
#include "level/writer.h"
#include "problems/recipe.h"

enum { USUAL_MISTAKES = 2 };

static int rank(const Subject *subject) {
    enum { OWN_LESSON = 100000, FIRST_TOPIC };
    if (subject->kind == SUBJECT_TOPIC)
        return FIRST_TOPIC + (int)topic_named(subject->name);
    const Bundled *bundled = bundled_find(subject->name);
    return bundled ? (int)(bundled - bundled_levels) : OWN_LESSON;
}

static int compare_subjects(const void *first, const void *second) {
    const Subject *a = first, *b = second;
    return rank(a) != rank(b) ? rank(a) - rank(b) : strcmp(a->name, b->name);
}

void report_order(Transcript *transcript) {
    if (transcript->subjects.count > 0)
        qsort(transcript->subjects.items, transcript->subjects.count, sizeof(Subject),
              compare_subjects);
}

// Adds one subject's counts and mistakes to another's.
static void add_up(Subject *total, const Subject *subject) {
    for (Outcome outcome = OUTCOME_FIRST; outcome < OUTCOMES; outcome++)
        total->counts[outcome] =
            (int)lesser((double)total->counts[outcome] + subject->counts[outcome], 1e9);
    for (size_t i = 0; i < subject->mistakes.count; i++)
        tallies_add(&total->mistakes, subject->mistakes.items[i].name,
                    subject->mistakes.items[i].count);
}

static char *list_mistakes(const Tallies *mistakes, size_t most) {
    Text list = {0};
    for (size_t i = 0; i < mistakes->count && i < most; i++)
        text_add(&list, "%s%s (%d)", i ? "; " : "", mistakes->items[i].name,
                 mistakes->items[i].count);
    return text_take(&list);
}

// ---- Tables ----

typedef struct {
    const char *name;
    char done[12];
    const Subject *figures;
} Line;

typedef ARRAY(Line) Lines;

// Frees the lines.
static void add_table(Text *out, const char *heading, Lines *lines, int (*width)(const char *)) {
    int names = width(heading);
    for (size_t i = 0; i < lines->count; i++)
        names = (int)greater(names, width(lines->items[i].name));
    text_add(out, "%-*s  done  first  helped  missed  skipped  usual mistakes\n", names, heading);
    for (const Line *line = lines->items; line < array_end(lines); line++) {
        const int *counts = line->figures->counts;
        char *mistakes = list_mistakes(&line->figures->mistakes, USUAL_MISTAKES);
        text_add(out, "%s%*s  %4s  %5d  %6d  %6d  %7d%s%s\n", line->name, names - width(line->name),
                 "", line->done, counts[OUTCOME_FIRST], counts[OUTCOME_HELPED],
                 counts[OUTCOME_MISSED], counts[OUTCOME_SKIPPED], *mistakes ? "  " : "", mistakes);
        free(mistakes);
    }
    text_add(out, "\n");
    array_free(lines);
}

static char *with_legend(Text *out) {
    text_add(out, "first: right first time. helped: right after a wrong answer, a hint or a look.\n"
                  "missed: tried, and never right. skipped: never tried.\n"
                  "The student keeps this record and can change it, so it is no proof of work.\n");
    return text_take(out);
}

char *report_student(const Transcript *transcript, int (*width)(const char *text)) {
    Text out = {0};
    Lines lines = {0};
    if (transcript->subjects.count == 0)
        return text_copy("Nothing is done yet. Begin with 'carom teach' or 'carom practice'.\n");
    for (size_t i = 0; i < transcript->subjects.count; i++) {
        const Subject *subject = &transcript->subjects.items[i];
        array_push(&lines, (Line){subject->name, "", subject});
        snprintf(lines.items[i].done, sizeof lines.items[i].done, "%s",
                 subject->kind == SUBJECT_TOPIC ? ""
                 : subject->finished            ? "yes"
                                                : "no");
    }
    add_table(&out, "lesson or topic", &lines, width);
    return with_legend(&out);
}

static int count_finished(const Transcripts *class, const char *lesson) {
    int count = 0;
    for (size_t i = 0; i < class->count; i++) {
        const Subject *subject = transcript_find(&class->items[i], SUBJECT_LESSON, lesson);
        count += subject && subject->finished;
    }
    return count;
}

char *report_class(const Transcripts *class, int (*width)(const char *text)) {
    Text out = {0};
    Lines lines = {0};
    Transcript everyone = {0};
    Subject *totals = memory_new(class->count, sizeof *totals);
    for (size_t i = 0; i < class->count; i++) {
        int finished = 0;
        for (size_t j = 0; j < class->items[i].subjects.count; j++) {
            const Subject *subject = &class->items[i].subjects.items[j];
            add_up(&totals[i], subject);
            add_up(transcript_subject(&everyone, subject->kind, subject->name), subject);
            finished += subject->finished;
        }
        array_push(&lines, (Line){class->items[i].student, "", &totals[i]});
        snprintf(lines.items[i].done, sizeof lines.items[i].done, "%d", finished);
    }
    add_table(&out, "student", &lines, width);
    report_order(&everyone);
    for (size_t i = 0; i < everyone.subjects.count; i++) {
        const Subject *subject = &everyone.subjects.items[i];
        array_push(&lines, (Line){subject->name, "", subject});
        if (subject->kind == SUBJECT_LESSON)
            snprintf(lines.items[i].done, sizeof lines.items[i].done, "%d",
                     count_finished(class, subject->name));
    }
    add_table(&out, "lesson or topic", &lines, width);
    for (size_t i = 0; i < class->count; i++)
        tallies_free(&totals[i].mistakes);
    free(totals);
    transcript_free(&everyone);
    return with_legend(&out);
}

// ---- For other programs ----

// A spreadsheet takes a cell that starts with one of these signs for a formula, even in quotes.
static void add_cell(Text *out, const char *text, char after) {
    const char *start = text + strspn(text, " ");
    bool formula = *start && strchr("=+-@", *start), quoted = formula || strpbrk(text, ",;\"");
    text_add(out, "%s%s", quoted ? "\"" : "", formula ? "'" : "");
    for (; *text; text++)
        text_add(out, "%s%c", *text == '"' ? "\"" : "", *text);
    text_add(out, "%s%c", quoted ? "\"" : "", after);
}

char *report_csv(const Transcripts *class) {
    Text out = {0};
    text_add(&out, "student,kind,name,finished,first_time,after_help,missed,skipped,mistakes\n");
    for (const Transcript *student = class->items; student < array_end(class); student++) {
        if (student->subjects.count == 0) { // one who has done nothing is still in the class
            add_cell(&out, student->student, ',');
            text_add(&out, ",,,0,0,0,0,\n");
        }
        for (size_t i = 0; i < student->subjects.count; i++) {
            const Subject *subject = &student->subjects.items[i];
            char *mistakes = list_mistakes(&subject->mistakes, SIZE_MAX);
            add_cell(&out, student->student, ',');
            add_cell(&out, subject_kind_name(subject->kind), ',');
            add_cell(&out, subject->name, ',');
            add_cell(&out,
                     subject->kind == SUBJECT_TOPIC ? ""
                     : subject->finished            ? "yes"
                                                    : "no",
                     ',');
            for (Outcome outcome = OUTCOME_FIRST; outcome < OUTCOMES; outcome++)
                text_add(&out, "%d,", subject->counts[outcome]);
            add_cell(&out, mistakes, '\n');
            free(mistakes);
        }
    }
    return text_take(&out);
}

char *report_json(const Transcripts *class) {
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < class->count; i++)
        cJSON_AddItemToArray(list, transcript_to_json(&class->items[i]));
    char *text = writer_text(list);
    cJSON_Delete(list);
    return text;
}
