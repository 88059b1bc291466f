#include "edit/history.h"

#include "base/text.h"

// cJSON inserts only by index, which would take a walk along the list.
static void link_before(cJSON *parent, cJSON *next, cJSON *node) {
    if (!next) {
        cJSON_AddItemToArray(parent, node);
        return;
    }
    node->next = next;
    node->prev = next->prev;
    if (parent->child == next)
        parent->child = node;
    else
        next->prev->next = node;
    next->prev = node;
}

static void toggle(Change *change) {
    if (change->in_tree)
        cJSON_DetachItemViaPointer(change->parent, change->node);
    else
        link_before(change->parent, change->next, change->node);
    change->in_tree = !change->in_tree;
}

static void make(History *history, Change change) {
    toggle(&change);
    array_push(&history->pending, change);
}

void history_insert(History *history, cJSON *parent, cJSON *next, cJSON *value) {
    make(history, (Change){parent, value, next, .added = true});
}

void history_remove(History *history, cJSON *parent, cJSON *node) {
    make(history, (Change){parent, node, node->next, .in_tree = true});
}

void history_replace(History *history, cJSON *parent, cJSON *old, cJSON *value) {
    if (cJSON_IsNumber(old) && cJSON_IsNumber(value) && old->valuedouble == value->valuedouble) {
        cJSON_Delete(value);
        return;
    }
    free(value->string);
    value->string = old->string ? text_copy(old->string) : NULL;
    history_insert(history, parent, old, value);
    history_remove(history, parent, old);
}

void history_set(History *history, cJSON *object, const char *key, cJSON *value) {
    cJSON *old = json_member(object, key);
    if (old && value) {
        history_replace(history, object, old, value);
    } else if (old) {
        history_remove(history, object, old);
    } else if (value) {
        free(value->string);
        value->string = text_copy(key);
        history_insert(history, object, NULL, value);
    }
}

// A value outside the tree belongs to the change in force that removed it, or else to the undone
// change that added it.
static void forget(const Change *change, bool in_force) {
    if (change->added != in_force)
        cJSON_Delete(change->node);
}

static size_t end_of(const History *history, size_t steps) {
    return steps ? history->ends.items[steps - 1] : 0;
}

static void forget_undone(History *history) {
    while (history->done.count > end_of(history, history->steps))
        forget(&array_pop(&history->done), false);
    history->ends.count = history->steps;
}

bool history_commit(History *history) {
    if (!history->pending.count)
        return false;
    forget_undone(history);
    for (size_t i = 0; i < history->pending.count; i++)
        array_push(&history->done, history->pending.items[i]);
    history->pending.count = 0;
    array_push(&history->ends, history->done.count);
    history->steps++;
    return true;
}

void history_join(History *history) {
    history->ends.items[history->steps - 2] = history->ends.items[history->steps - 1];
    history->ends.count = --history->steps;
}

void history_roll_back(History *history) {
    while (history->pending.count) {
        Change change = array_pop(&history->pending);
        toggle(&change);
        forget(&change, false);
    }
}

bool history_undo(History *history) {
    history_roll_back(history);
    if (!history->steps)
        return false;
    history->steps--;
    for (size_t i = end_of(history, history->steps + 1); i > end_of(history, history->steps); i--)
        toggle(&history->done.items[i - 1]);
    return true;
}

bool history_redo(History *history) {
    history_roll_back(history);
    if (history->steps == history->ends.count)
        return false;
    for (size_t i = end_of(history, history->steps); i < end_of(history, history->steps + 1); i++)
        toggle(&history->done.items[i]);
    history->steps++;
    return true;
}

void history_free(History *history) {
    history_roll_back(history);
    forget_undone(history);
    while (history->done.count)
        forget(&array_pop(&history->done), true);
    array_free(&history->done);
    array_free(&history->pending);
    array_free(&history->ends);
}
