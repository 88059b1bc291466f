#include "game/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "level/json.h"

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

// NULL if there is no good file.
static cJSON *read_tree(void) {
    char *path = file_state_path(file_name);
    cJSON *tree = NULL;
    if (path)
        read_scores(path, &tree);
    free(path);
    return tree;
}

static cJSON *find(const cJSON *tree, const char *section, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItemCaseSensitive(tree, section), key);
}

cJSON *scores_fetch(const char *section, const char *key) {
    cJSON *tree = read_tree(), *value = cJSON_Duplicate(find(tree, section, key), true);
    cJSON_Delete(tree);
    return value;
}

bool scores_best(const char *key, double *best) {
    cJSON *score = scores_fetch("best", key);
    bool found = score != NULL;
    if (found)
        *best = score->valuedouble;
    cJSON_Delete(score);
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

// The scores, from when they are locked and read until they are written.
typedef struct {
    char *path;
    int lock, error; // an errno value, if they could not be locked or read
    ScoresState state;
    cJSON *tree; // never NULL
    bool changed;
} Update;

static Update update_begin(void) {
    Update update = {file_state_path(file_name), .state = SCORES_UNREADABLE};
    update.lock = update.path ? take_lock(update.path) : -1;
    update.error = errno;
    if (update.path)
        update.state = read_scores(update.path, &update.tree);
    update.error = update.lock < 0 ? update.error : errno;
    if (!update.tree) {
        update.tree = json_parse("{}");
        cJSON_AddNumberToObject(update.tree, "format", FORMAT);
        cJSON_AddObjectToObject(update.tree, "best");
    }
    return update;
}

static void update_set(Update *update, const char *section, const char *key, cJSON *value) {
    update->changed |= value || find(update->tree, section, key);
    cJSON *values = cJSON_GetObjectItemCaseSensitive(update->tree, section);
    if (!cJSON_IsObject(values))
        values = json_set(update->tree, section, cJSON_CreateObject());
    while (cJSON_GetObjectItemCaseSensitive(values, key))
        cJSON_DeleteItemFromObjectCaseSensitive(values, key);
    if (value)
        cJSON_AddItemToObject(values, key, value);
}

static bool write_tree(const Update *update, char **notice) {
    errno = update->error;
    if (update->state == SCORES_NEWER)
        *notice = text_format("The score is not saved: %s is from a newer carom", file_name);
    if (update->lock < 0 || (update->state != SCORES_GOOD &&
                             !(update->state == SCORES_DAMAGED && set_aside(update->path, notice))))
        return false;
    char *text = cJSON_Print(update->tree);
    bool written = file_replace(update->path, text, strlen(text));
    cJSON_free(text);
    return written;
}

static void update_end(Update *update, char **notice) {
    *notice = NULL;
    if (update->changed && !write_tree(update, notice) && !*notice)
        *notice = text_format("The score is not saved: %s: %s", file_name, strerror(errno));
    if (update->lock >= 0)
        close(update->lock);
    cJSON_Delete(update->tree);
    free(update->path);
}

void scores_store(const char *section, const char *key, cJSON *value, char **notice) {
    Update update = update_begin();
    update_set(&update, section, key, value);
    update_end(&update, notice);
}

static bool beats(double score, double other, Ranking ranking) {
    return ranking == LOWER_WINS ? score < other : score > other;
}

static bool update_best(Update *update, const char *key, double score, Ranking ranking) {
    const cJSON *best = find(update->tree, "best", key);
    bool wins = !best || beats(score, best->valuedouble, ranking);
    if (wins)
        update_set(update, "best", key, cJSON_CreateNumber(score));
    return wins;
}

bool scores_record(const char *key, double score, Ranking ranking, char **notice) {
    Update update = update_begin();
    bool wins = update_best(&update, key, fmin(score, max_score), ranking);
    update_end(&update, notice);
    return wins;
}

// ---- The top five ----

static void set_initials(Standing *standing, const char *text) {
    char *safe = text_safe(text);
    const char *start = safe + strspn(safe, " "), *end = start;
    for (int i = 0; i < INITIALS; i++)
        text_next(&end);
    snprintf(standing->initials, sizeof standing->initials, "%.*s", (int)(end - start), start);
    free(safe);
}

Standing scores_standing(double score, const char *initials) {
    Standing standing = {.score = fmin(score, max_score)};
    set_initials(&standing, initials);
    strftime(standing.date, sizeof standing.date, "%Y-%m-%d", localtime(&(time_t){time(NULL)}));
    return standing;
}

static int top_insert(Top *top, Standing standing, Ranking ranking) {
    int place = 0;
    while (place < top->count && !beats(standing.score, top->places[place].score, ranking))
        place++;
    if (place == TOP_PLACES)
        return -1;
    top->count += top->count < TOP_PLACES;
    for (int i = top->count - 1; i > place; i--)
        top->places[i] = top->places[i - 1];
    top->places[place] = standing;
    return place;
}

static Top top_of(const cJSON *tree, const char *key, Ranking ranking) {
    Top top = {0};
    const cJSON *item, *best = find(tree, "best", key);
    cJSON_ArrayForEach (item, find(tree, "top", key)) {
        Standing standing = {.score = json_number(item, "score", NAN)};
        const char *date = json_text(item, "date", "");
        set_initials(&standing, json_text(item, "initials", ""));
        snprintf(standing.date, sizeof standing.date, "%.*s", (int)strspn(date, "0123456789-"),
                 date);
        if (fabs(standing.score) <= max_score)
            top_insert(&top, standing, ranking);
    }
    if (best && (!top.count || beats(best->valuedouble, top.places[0].score, ranking)))
        top_insert(&top, (Standing){.score = best->valuedouble}, ranking);
    return top;
}

Top scores_top(const char *key, Ranking ranking) {
    cJSON *tree = read_tree();
    Top top = top_of(tree, key, ranking);
    cJSON_Delete(tree);
    return top;
}

static void update_top(Update *update, const char *key, const Top *top) {
    cJSON *list = cJSON_CreateArray();
    for (const Standing *it = top->places; it < top->places + top->count; it++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddNumberToObject(item, "score", it->score);
        cJSON_AddStringToObject(item, "initials", it->initials);
        cJSON_AddStringToObject(item, "date", it->date);
        cJSON_AddItemToArray(list, item);
    }
    update_set(update, "top", key, list);
}

int scores_enter(const char *key, Standing standing, Ranking ranking, char **notice) {
    Update update = update_begin();
    Top top = top_of(update.tree, key, ranking);
    int place = top_insert(&top, standing, ranking);
    if (place >= 0)
        update_top(&update, key, &top);
    update_best(&update, key, standing.score, ranking);
    update_end(&update, notice);
    return place;
}

int scores_place_of(const Top *top, const Standing *standing) {
    int place = top->count - 1;
    while (place >= 0 && (top->places[place].score != standing->score ||
                          strcmp(top->places[place].initials, standing->initials) != 0 ||
                          strcmp(top->places[place].date, standing->date) != 0))
        place--;
    return place;
}

void scores_sign(const char *key, Ranking ranking, Standing *standing, const char *initials,
                 char **notice) {
    Update update = update_begin();
    Top top = top_of(update.tree, key, ranking);
    int place = scores_place_of(&top, standing);
    set_initials(standing, initials);
    if (place >= 0) {
        top.places[place] = *standing;
        update_top(&update, key, &top);
    }
    update_end(&update, notice);
}
