#include "game/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

enum { FORMAT = 1, MAX_BYTES = 4 << 20 };
static const char file_name[] = "scores.json";
static const double max_score = 1e15; // whole numbers up to here print exactly

char *scores_key(const char *contest, const char *name, const char *path) {
    char *real = path ? realpath(path, NULL) : NULL;
    char *key = text_format("%s %s", contest, real ? real : path ? path : name);
    free(real);
    return key;
}

static cJSON *best_of(const cJSON *tree) {
    return cJSON_GetObjectItemCaseSensitive(tree, "best");
}

static ScoresState judge(const cJSON *tree) {
    double format = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(tree, "format"));
    if (format > FORMAT)
        return SCORES_NEWER;
    if (format != FORMAT || !cJSON_IsObject(best_of(tree)))
        return SCORES_DAMAGED;
    const cJSON *score;
    cJSON_ArrayForEach (score, best_of(tree))
        if (!(fabs(cJSON_GetNumberValue(score)) <= max_score))
            return SCORES_DAMAGED;
    return SCORES_GOOD;
}

ScoresState scores_parse(const char *text, size_t size, cJSON **tree) {
    Text ended = {0};
    text_add_bytes(&ended, text, size);
    *tree = strlen(ended.items) == size ? cJSON_ParseWithOpts(ended.items, NULL, true) : NULL;
    array_free(&ended);
    ScoresState state = judge(*tree);
    if (state != SCORES_GOOD) {
        cJSON_Delete(*tree);
        *tree = NULL;
    }
    return state;
}

// A missing file is good, and has no tree.
static ScoresState read_scores(const char *path, cJSON **tree) {
    *tree = NULL;
    size_t size;
    char *text = file_read(path, MAX_BYTES, &size);
    if (!text)
        return errno == ENOENT ? SCORES_GOOD : errno == EFBIG ? SCORES_DAMAGED : SCORES_UNREADABLE;
    ScoresState state = scores_parse(text, size, tree);
    free(text);
    return state;
}

bool scores_best(const char *key, double *best) {
    char *path = file_state_path(file_name);
    cJSON *tree = NULL;
    if (path)
        read_scores(path, &tree);
    const cJSON *score = cJSON_GetObjectItemCaseSensitive(best_of(tree), key);
    bool found = score != NULL;
    if (found)
        *best = score->valuedouble;
    cJSON_Delete(tree);
    free(path);
    return found;
}

bool scores_level_best(const char *contest, const char *name, const char *path, double *best) {
    char *key = scores_key(contest, name, path);
    bool found = scores_best(key, best);
    free(key);
    return found;
}

// Returns a descriptor that holds the lock until it is closed, or -1. The lock is on a file of its
// own, because the scores are replaced by a new file at every write.
static int take_lock(const char *path) {
    char *name = text_format("%s.lock", path);
    int lock = file_make_folders(name) ? open(name, O_WRONLY | O_CREAT, 0600) : -1;
    free(name);
    struct flock whole = {.l_type = F_WRLCK};
    while (lock >= 0 && fcntl(lock, F_SETLKW, &whole) != 0 && errno == EINTR)
        continue;
    return lock;
}

static bool set_aside(const char *path, char **notice) {
    char *aside = text_format("%s.damaged", path);
    for (int copy = 2; access(aside, F_OK) == 0; copy++) {
        free(aside);
        aside = text_format("%s.damaged-%d", path, copy);
    }
    bool moved = rename(path, aside) == 0;
    if (moved)
        *notice =
            text_format("The score file was damaged; it is kept as %s", strrchr(aside, '/') + 1);
    free(aside);
    return moved;
}

static bool write_score(const char *path, const char *key, double score, char **notice) {
    cJSON *tree;
    ScoresState state = read_scores(path, &tree);
    if (state == SCORES_NEWER)
        *notice = text_format("The score is not saved: %s is from a newer carom", file_name);
    if (state != SCORES_GOOD && !(state == SCORES_DAMAGED && set_aside(path, notice)))
        return false;
    if (!tree) {
        tree = cJSON_CreateObject();
        cJSON_AddNumberToObject(tree, "format", FORMAT);
        cJSON_AddObjectToObject(tree, "best");
    }
    while (cJSON_GetObjectItemCaseSensitive(best_of(tree), key))
        cJSON_DeleteItemFromObjectCaseSensitive(best_of(tree), key);
    char *text = cJSON_AddNumberToObject(best_of(tree), key, score) ? cJSON_Print(tree) : NULL;
    if (!text)
        memory_exhausted();
    bool written = file_replace(path, text, strlen(text));
    cJSON_free(text);
    cJSON_Delete(tree);
    return written;
}

bool scores_record(const char *key, double score, Ranking ranking, char **notice) {
    *notice = NULL;
    char *path = file_state_path(file_name);
    int lock = path ? take_lock(path) : -1, error = errno;
    double best;
    score = fmin(score, max_score);
    bool wins = !scores_best(key, &best) || (ranking == LOWER_WINS ? score < best : score > best);
    if (wins && (lock < 0 || !write_score(path, key, score, notice)) && !*notice)
        *notice = text_format("The score is not saved: %s: %s", file_name,
                              strerror(lock < 0 ? error : errno));
    if (lock >= 0)
        close(lock);
    free(path);
    return wins;
}
