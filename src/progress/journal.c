#include "progress/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "game/scores.h"

// A question's lines follow each other closely, so only so many results are searched for it.
enum { MAX_BYTES = 256 << 20, RECENT_RESULTS = 1000 };
static const char FILE_NAME[] = "progress.jsonl", CONTEST[] = "lesson", FINISHED[] = "finished";
static const char *const act_names[] = {"right", "wrong", "help"};

// One write, so that the lines of two programs never mix.
static bool append(const char *path, const char *line) {
    int file = file_make_folders(path) ? open(path, O_RDWR | O_CREAT | O_APPEND, 0600) : -1;
    if (file < 0)
        return false;
    char last = '\n';
    off_t size = lseek(file, 0, SEEK_END);
    bool torn = size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
    char *bytes = text_format("%s%s\n", torn ? "\n" : "", line);
    errno = ENOSPC; // for a short write
    bool written = write(file, bytes, strlen(bytes)) == (ssize_t)strlen(bytes);
    free(bytes);
    return close(file) == 0 && written;
}

static char *add_line(QuestionId id, const char *act, const char *mistake) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, subject_kind_name(id.kind), id.name);
    cJSON_AddNumberToObject(entry, "question", id.question);
    cJSON_AddStringToObject(entry, "act", act);
    if (mistake)
        cJSON_AddStringToObject(entry, "mistake", mistake);
    char *line = cJSON_PrintUnformatted(entry), *path = file_state_path(FILE_NAME), *problem = NULL;
    if (!path || !append(path, line))
        problem = text_format("Your progress is not saved: %s",
                              path ? strerror(errno) : "HOME is not set");
    free(path);
    free(line);
    cJSON_Delete(entry);
    return problem;
}

char *journal_add(QuestionId id, Act act, const char *mistake) {
    return add_line(id, act_names[act], mistake);
}

const char *journal_lesson_name(const Loaded *lesson) {
    return lesson->bundled ? lesson->bundled->name : lesson->level.name;
}

static bool asks_anything(const Lesson *lesson) {
    for (size_t i = 0; i < lesson->steps.count; i++)
        if (lesson_step_asks(&lesson->steps.items[i]))
            return true;
    return false;
}

// The menus tell lessons apart by their files, and so keep their marks with the best scores.
char *journal_finish(const Loaded *lesson) {
    char *notice, *key = scores_key(CONTEST, journal_lesson_name(lesson), lesson->path);
    scores_record(key, 1, HIGHER_WINS, &notice);
    free(key);
    QuestionId id = {SUBJECT_LESSON, journal_lesson_name(lesson), 0};
    char *problem = asks_anything(&lesson->level.lesson) ? add_line(id, FINISHED, NULL) : NULL;
    if (!problem)
        return notice;
    free(notice);
    return problem;
}

bool journal_is_finished(const char *name, const char *path) {
    double finished;
    return scores_level_best(CONTEST, name, path, &finished);
}

static Result *result_for(Subject *subject, int question) {
    size_t count = subject->results.count;
    for (size_t i = count; i-- > 0 && count - i <= RECENT_RESULTS;)
        if (subject->results.items[i].question == question)
            return &subject->results.items[i];
    array_push(&subject->results, (Result){question, OUTCOME_NONE});
    subject->counts[OUTCOME_NONE]++;
    return &subject->results.items[count];
}

static void take_entry(Transcript *transcript, const cJSON *entry) {
    SubjectKind kind = json_get(entry, "topic") ? SUBJECT_TOPIC : SUBJECT_LESSON;
    const char *name = json_text(entry, subject_kind_name(kind), NULL);
    const char *act_name = json_text(entry, "act", ""),
               *mistake = json_text(entry, "mistake", NULL);
    if (!name)
        return;
    Subject *subject = transcript_subject(transcript, kind, name);
    subject->finished |= strcmp(act_name, FINISHED) == 0;
    if (mistake)
        tallies_add(&subject->mistakes, mistake, 1);
    for (Act act = ACT_RIGHT; act <= ACT_HELP; act++) {
        if (strcmp(act_name, act_names[act]) != 0)
            continue;
        Result *result =
            result_for(subject, (int)clamp(json_number(entry, "question", 0), 0, INT32_MAX));
        subject->counts[result->outcome]--;
        result->outcome = outcome_after(result->outcome, act);
        subject->counts[result->outcome]++;
    }
}

char *journal_read(Transcript *transcript) {
    for (const Bundled *level = bundled_levels; level->name; level++)
        if (journal_is_finished(level->name, NULL))
            transcript_subject(transcript, SUBJECT_LESSON, level->name)->finished = true;
    size_t size = 0;
    char *path = file_state_path(FILE_NAME),
         *text = path ? file_read(path, MAX_BYTES, &size) : NULL;
    char *problem = text || !path || errno == ENOENT
                        ? NULL
                        : text_format("cannot read %s: %s", path, strerror(errno));
    for (size_t at = 0; text && at < size;) {
        size_t length = strcspn(text + at, "\n");
        cJSON *entry = json_parse_start(text + at, length); // a line cut short by a crash is lost
        take_entry(transcript, entry);
        cJSON_Delete(entry);
        at += length + 1;
    }
    free(text);
    free(path);
    return problem;
}
