#include "ui/keys.h"

#include <string.h>

#include "base/ascii.h"

enum { HINT_GAP = 2 };

void keys_add(Keys *keys, const char *title, const Binding *bindings, size_t count, void *self) {
    if (count && keys->count < COUNT_OF(keys->tables))
        keys->tables[keys->count++] = (KeyTable){title, bindings, count, self, false};
}

void keys_hide_hints(Keys *keys, size_t first) {
    for (size_t i = first; i < keys->count; i++)
        keys->tables[i].unhinted = true;
}

static bool applies(const KeyTable *table, const Binding *binding) {
    return !binding->applies || binding->applies(table->self);
}

static bool is_excepted(const Binding *binding, int key) {
    return binding->except && key < 127 && strchr(binding->except, key);
}

static bool has_key(const Binding *binding, const Input *input) {
    for (size_t i = 0; i < COUNT_OF(binding->keys) && binding->keys[i]; i++)
        if (binding->keys[i] == input_command(input) ||
            (binding->keys[i] == KEYS_TEXT && input_is_text(input) &&
             !is_excepted(binding, input->key)))
            return true;
    return false;
}

// The first binding that would take the key, or NULL.
static const Binding *find(const Keys *keys, const Input *input, void **self) {
    for (const KeyTable *table = keys->tables; table < keys->tables + keys->count; table++) {
        *self = table->self;
        for (size_t i = 0; i < table->count; i++)
            if (has_key(&table->bindings[i], input) && applies(table, &table->bindings[i]))
                return &table->bindings[i];
    }
    return NULL;
}

bool keys_take(const Keys *keys, int key) {
    void *self;
    return find(keys, &(Input){.key = key}, &self) != NULL;
}

static Input as_small_letter(Input input) {
    int key = input_command(&input);
    if (ascii_is_upper(key))
        input = (Input){ascii_lower(key), input.phase, .shift = true};
    return input;
}

static Input as_arrow(Input input) {
    static const char letters[] = "hlkj"; // in the order of the arrows' keys
    int key = input_command(&input);
    const char *letter = key > 0 && key < 127 ? strchr(letters, key) : NULL;
    if (letter)
        input = (Input){INPUT_LEFT + (int)(letter - letters), input.phase, .shift = input.shift};
    return input;
}

// The same for a key's press and its release, whichever modifiers are down.
static int code_of(const Input *input) {
    return input->code ? input->code : input->key;
}

// The binding that a key is meant for, if any, and the key as that sees it.
static HeldKey resolve(const Keys *keys, const Input *input) {
    const Input readings[] = {*input, as_small_letter(*input), as_arrow(as_small_letter(*input))};
    HeldKey meant = {.code = code_of(input)};
    for (size_t i = 0; i < COUNT_OF(readings) && !meant.binding; i++) {
        meant.input = readings[i];
        meant.binding = find(keys, &meant.input, &meant.self);
        if (i == 1 && meant.binding && !meant.binding->releases)
            meant.binding = NULL;
    }
    if (meant.binding && !has_key(meant.binding, &(Input){.key = KEYS_TEXT}))
        meant.input.key = input_command(&meant.input);
    if (meant.binding && meant.binding->once && input->phase == INPUT_REPEAT)
        meant.binding = NULL;
    return meant;
}

static bool run(HeldKey meant) {
    if (meant.binding)
        meant.binding->run(meant.self, &meant.input);
    return meant.binding != NULL;
}

bool keys_run_once(const Keys *keys, const Input *input) {
    const Binding *binding = resolve(keys, input).binding;
    return binding && binding->once;
}

bool keys_dispatch(const Keys *keys, const Input *input) {
    return run(resolve(keys, input));
}

bool keys_hold(const Keys *keys, const Input *input, HeldKeys *held) {
    HeldKey meant = resolve(keys, input);
    bool known = false;
    for (size_t i = 0; i < held->count; i++)
        known |= held->items[i].code == meant.code && held->items[i].binding == meant.binding;
    if (meant.binding && meant.binding->releases && !known)
        array_push(held, meant);
    return run(meant);
}

bool keys_release(HeldKeys *held, const Input *input) {
    size_t before = held->count;
    for (size_t i = held->count; i-- > 0;) {
        HeldKey key = held->items[i];
        if (input && key.code != code_of(input))
            continue;
        held->items[i] = held->items[--held->count];
        key.input.phase = INPUT_RELEASE;
        run(key);
    }
    return held->count < before;
}

typedef ARRAY(const Binding *) Hints;

// A hint is left out if an earlier binding takes its key.
static bool is_reachable(const Keys *keys, const Binding *binding, const Hints *earlier) {
    for (size_t i = 0; i < earlier->count; i++)
        if (strcmp(earlier->items[i]->label, binding->label) == 0)
            return false;
    void *self;
    return binding->keys[0] <= 0 || find(keys, &(Input){.key = binding->keys[0]}, &self) == binding;
}

static int hint_width(const Binding *binding) {
    return canvas_text_width(binding->label) + 1 + canvas_text_width(binding->hint) + HINT_GAP;
}

static Hints hints_that_fit(const Keys *keys, int columns) {
    Hints hints = {0};
    size_t optional = 0;
    int spare = columns + HINT_GAP;
    for (const KeyTable *table = keys->tables; table < keys->tables + keys->count; table++) {
        optional = hints.count;
        for (size_t i = 0; i < table->count; i++) {
            const Binding *binding = &table->bindings[i];
            if (!table->unhinted && binding->label && binding->hint && applies(table, binding) &&
                is_reachable(keys, binding, &hints))
                array_push(&hints, binding);
        }
    }
    for (size_t i = optional; i < hints.count; i++)
        spare -= hint_width(hints.items[i]);
    size_t kept = 0;
    for (size_t i = 0; i < hints.count; i++) {
        if (i >= optional || hint_width(hints.items[i]) <= spare) {
            spare -= hint_width(hints.items[i]);
            hints.items[kept++] = hints.items[i];
        }
    }
    hints.count = kept;
    return hints;
}

void keys_draw_hints(const Keys *keys, Canvas *canvas, Rect line) {
    Hints hints = hints_that_fit(keys, line.columns);
    for (size_t i = 0; i < hints.count; i++) {
        line = canvas_text(canvas, line, INK_KEY, hints.items[i]->label);
        line = canvas_print(canvas, line, INK_DIM, " %s", hints.items[i]->hint);
        line.column += HINT_GAP;
        line.columns -= HINT_GAP;
    }
    array_free(&hints);
}

int keys_hinted_at(const Keys *keys, Rect line, int column) {
    Hints hints = hints_that_fit(keys, line.columns);
    int key = INPUT_NONE;
    for (size_t i = 0; i < hints.count; line.column += hint_width(hints.items[i++]))
        if (column >= line.column && column < line.column + hint_width(hints.items[i]) - HINT_GAP)
            key = hints.items[i]->keys[0];
    array_free(&hints);
    return key == KEYS_TEXT ? INPUT_NONE : key;
}
