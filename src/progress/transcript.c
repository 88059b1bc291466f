#include "progress/transcript.h"

#include <string.h>

#include "base/text.h"
#include "level/json.h"

enum { FORMAT = 1, MAX_COUNT = 1000000, MAX_SUBJECTS = 2000, MAX_MISTAKES = 100 };
static const char FORMAT_KEY[] = "carom_progress";

Outcome outcome_after(Outcome outcome, Act act) {
    if (outcome == OUTCOME_FIRST || outcome == OUTCOME_HELPED)
        return outcome;
    if (act == ACT_RIGHT)
        return outcome == OUTCOME_NONE ? OUTCOME_FIRST : OUTCOME_HELPED;
    return act == ACT_WRONG || outcome == OUTCOME_MISSED ? OUTCOME_MISSED : OUTCOME_SKIPPED;
}

static const char *outcome_name(Outcome outcome) {
    static const char *const names[OUTCOMES] = {"", "first_time", "after_help", "missed",
                                                "skipped"};
    return names[outcome];
}

const char *subject_kind_name(SubjectKind kind) {
    return kind == SUBJECT_LESSON ? "lesson" : "topic";
}

Subject *transcript_find(const Transcript *transcript, SubjectKind kind, const char *name) {
    for (size_t i = 0; i < transcript->subjects.count; i++) {
        Subject *subject = &transcript->subjects.items[i];
        if (subject->kind == kind && strcmp(subject->name, name) == 0)
            return subject;
    }
    return NULL;
}

Subject *transcript_subject(Transcript *transcript, SubjectKind kind, const char *name) {
    char *safe = text_safe(name);
    Subject *subject = transcript_find(transcript, kind, safe);
    if (subject) {
        free(safe);
        return subject;
    }
    array_push(&transcript->subjects, (Subject){.kind = kind, .name = safe});
    return &transcript->subjects.items[transcript->subjects.count - 1];
}

void transcript_free(Transcript *transcript) {
    for (size_t i = 0; i < transcript->subjects.count; i++) {
        Subject *subject = &transcript->subjects.items[i];
        free(subject->name);
        tallies_free(&subject->mistakes);
        array_free(&subject->results);
    }
    array_free(&transcript->subjects);
    free(transcript->student);
    transcript->student = NULL;
}

void tallies_add(Tallies *tallies, const char *name, int count) {
    Tally tally = {text_safe(name), count};
    size_t at = 0;
    while (at < tallies->count && strcmp(tallies->items[at].name, tally.name) != 0)
        at++;
    if (at == tallies->count)
        array_push(tallies, (Tally){0});
    free(tallies->items[at].name);
    tally.count = (int)lesser((double)count + tallies->items[at].count, 1e9);
    for (; at > 0 && tallies->items[at - 1].count < tally.count; at--)
        tallies->items[at] = tallies->items[at - 1];
    tallies->items[at] = tally;
}

void tallies_free(Tallies *tallies) {
    for (size_t i = 0; i < tallies->count; i++)
        free(tallies->items[i].name);
    array_free(tallies);
}

static cJSON *subject_to_json(const Subject *subject) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "kind", subject_kind_name(subject->kind));
    cJSON_AddStringToObject(object, "name", subject->name);
    if (subject->kind == SUBJECT_LESSON)
        cJSON_AddBoolToObject(object, "finished", subject->finished);
    for (Outcome outcome = OUTCOME_FIRST; outcome < OUTCOMES; outcome++)
        cJSON_AddNumberToObject(object, outcome_name(outcome), subject->counts[outcome]);
    cJSON *mistakes = cJSON_AddObjectToObject(object, "mistakes");
    for (size_t i = 0; i < subject->mistakes.count; i++)
        cJSON_AddNumberToObject(mistakes, subject->mistakes.items[i].name,
                                subject->mistakes.items[i].count);
    return object;
}

cJSON *transcript_to_json(const Transcript *transcript) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, FORMAT_KEY, FORMAT);
    cJSON_AddStringToObject(root, "student", transcript->student ? transcript->student : "");
    cJSON *subjects = cJSON_AddArrayToObject(root, "subjects");
    for (size_t i = 0; i < transcript->subjects.count; i++)
        cJSON_AddItemToArray(subjects, subject_to_json(&transcript->subjects.items[i]));
    return root;
}

static bool read_count(const cJSON *value, int *count) {
    double number = cJSON_GetNumberValue(value);
    bool good = number >= 0 && number <= MAX_COUNT && number == floor(number);
    *count = good ? (int)number : 0;
    return good;
}

static const char *read_subject(Transcript *transcript, const cJSON *object) {
    const char *name = json_text(object, "name", NULL), *kind_name = json_text(object, "kind", "");
    SubjectKind kind = strcmp(kind_name, "topic") == 0 ? SUBJECT_TOPIC : SUBJECT_LESSON;
    if (!name || strcmp(kind_name, subject_kind_name(kind)) != 0)
        return "one of its subjects has no name, or is no lesson or topic";
    size_t before = transcript->subjects.count;
    Subject *subject = transcript_subject(transcript, kind, name);
    if (transcript->subjects.count == before)
        return "it has one subject twice";
    subject->finished = cJSON_IsTrue(json_get(object, "finished"));
    for (Outcome outcome = OUTCOME_FIRST; outcome < OUTCOMES; outcome++)
        if (!read_count(json_get(object, outcome_name(outcome)), &subject->counts[outcome]))
            return "one of its counts is missing, or is no whole number from 0 to 1,000,000";
    const cJSON *mistakes = json_get(object, "mistakes"), *mistake;
    cJSON_ArrayForEach (mistake, mistakes) {
        int count;
        if (!mistake->string || !read_count(mistake, &count) ||
            subject->mistakes.count == MAX_MISTAKES)
            return "its mistakes are not up to 100 names, each with a count";
        tallies_add(&subject->mistakes, mistake->string, count);
    }
    return NULL;
}

const char *transcript_from_json(Transcript *transcript, const cJSON *root) {
    double format = json_number(root, FORMAT_KEY, 0);
    const cJSON *subjects = json_get(root, "subjects"), *subject;
    if (format > FORMAT)
        return "it is from a newer carom";
    if (format != FORMAT || !cJSON_IsArray(subjects) || !json_text(root, "student", NULL))
        return "it is not a file that 'carom progress --export' wrote";
    if (cJSON_GetArraySize(subjects) > MAX_SUBJECTS)
        return "it has more than 2,000 subjects";
    transcript->student = text_safe(json_text(root, "student", ""));
    cJSON_ArrayForEach (subject, subjects) {
        const char *problem = read_subject(transcript, subject);
        if (problem)
            return problem;
    }
    return NULL;
}
