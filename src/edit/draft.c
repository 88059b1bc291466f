#include "edit/draft.h"

#include <string.h>
#include <time.h>

#include "check/inspect.h"
#include "check/tee.h"
#include "level/foreign.h"
#include "level/read.h"

const Field *group_field(Group group) {
    static const char *const keys[GROUPS] = {"", "walls", "zones", "movers", "balls"};
    return schema_field(&level_schema, keys[group]);
}

cJSON *draft_parse(Document *document, Findings *findings) {
    Level level = {0};
    // Saving would drop what the parser stepped over, so slips of syntax must be mended first.
    if (foreign_skim(document, findings) && !findings->errors)
        level_read(&level, document, findings);
    document_place(document, findings);
    if (level.whole)
        document_parse(document, NULL);
    else
        document_drop_tree(document);
    level_free(&level);
    cJSON *root = document->root;
    document->root = NULL;
    return root;
}

static void forget_level(Draft *draft) {
    world_free(draft->world);
    draft->world = NULL;
    draft->stage = DRAFT_READ;
    level_free(&draft->level);
    findings_free(&draft->findings);
    for (Group group = GROUP_WALLS; group < GROUPS; group++)
        array_free(&draft->entries[group]);
}

// Swaps the members that are derived from the tree.
static void swap_levels(Draft *a, Draft *b) {
    Draft old = *a;
    const Draft *sources[] = {b, &old};
    Draft *targets[] = {a, b};
    for (int i = 0; i < 2; i++) {
        targets[i]->level = sources[i]->level;
        targets[i]->findings = sources[i]->findings;
        targets[i]->world = sources[i]->world;
        targets[i]->stage = sources[i]->stage;
        memcpy(targets[i]->entries, sources[i]->entries, sizeof old.entries);
    }
}

static void end_preview(Draft *draft) {
    if (draft->before)
        forget_level(draft->before);
    free(draft->before);
    draft->before = NULL;
}

static void read_level(Draft *draft) {
    forget_level(draft);
    draft->revision++;
    Document document = {.name = draft->name, .root = draft_root(draft)};
    level_read(&draft->level, &document, &draft->findings);
    document_place(&document, &draft->findings);
    for (Group group = GROUP_WALLS; group < GROUPS; group++) {
        cJSON *entry;
        cJSON_ArrayForEach (entry, json_get(draft_root(draft), group_field(group)->key))
            array_push(&draft->entries[group], entry);
    }
}

void draft_start(Draft *draft, cJSON *root, const char *name) {
    *draft = (Draft){.holder = cJSON_CreateArray(), .name = text_safe(name)};
    cJSON_AddItemToArray(draft->holder, root);
    read_level(draft);
}

void draft_free(Draft *draft) {
    end_preview(draft);
    forget_level(draft);
    history_free(&draft->history);
    cJSON_Delete(draft->holder);
    free(draft->name);
    free(draft->refusal);
}

void draft_roll_back(Draft *draft) {
    history_roll_back(&draft->history);
    if (draft->before) {
        swap_levels(draft, draft->before);
        draft->revision++;
    }
    end_preview(draft);
}

bool draft_refuse(Draft *draft, const char *format, ...) {
    va_list values;
    va_start(values, format);
    free(draft->refusal);
    draft->refusal = text_vformat(format, values);
    va_end(values);
    draft_roll_back(draft);
    return false;
}

bool draft_preview(Draft *draft) {
    if (!draft->before) {
        draft->before = memory_new(1, sizeof *draft);
        swap_levels(draft, draft->before);
    }
    read_level(draft);
    return draft->level.whole ||
           draft_refuse(draft, "%s", findings_worst(&draft->findings)->message);
}

bool draft_commit(Draft *draft) {
    if (!draft_preview(draft))
        return false;
    end_preview(draft);
    bool forks = draft->clean_steps > draft->history.steps;
    if (history_commit(&draft->history) && forks)
        draft->clean_steps = SIZE_MAX;
    return true;
}

bool draft_undo(Draft *draft) {
    draft_roll_back(draft);
    bool done = history_undo(&draft->history);
    read_level(draft);
    return done;
}

bool draft_redo(Draft *draft) {
    draft_roll_back(draft);
    bool done = history_redo(&draft->history);
    read_level(draft);
    return done;
}

void draft_replace(Draft *draft, cJSON *root) {
    draft_roll_back(draft);
    history_replace(&draft->history, draft->holder, draft_root(draft), root);
    draft_commit(draft);
}

bool draft_is_modified(const Draft *draft) {
    return draft->history.steps != draft->clean_steps || draft->history.pending.count;
}

void draft_mark_clean(Draft *draft) {
    draft->clean_steps = draft->history.steps;
}

const World *draft_world(Draft *draft) {
    if (draft->stage == DRAFT_READ) {
        draft->world = inspect_mesh(&draft->level, &draft->findings);
        draft->stage = DRAFT_MESHED;
    }
    return draft->world;
}

void draft_inspect(Draft *draft) {
    const World *world = draft_world(draft);
    if (world && draft->stage == DRAFT_MESHED) {
        clock_t start = clock();
        inspect_starts(world, &draft->findings);
        inspect_strays(world, &draft->findings);
        inspect_ways_out(world, &draft->findings, (Reporter){0});
        inspect_goals(world, &draft->findings);
        inspect_tee(world, &draft->findings);
        inspect_lesson(world, &draft->findings);
        draft->inspect_seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    draft->stage = DRAFT_INSPECTED;
}
