#include "ui/keys.h"

#include <ctype.h>
#include <string.h>

enum { HINT_GAP = 2 };

void keys_add(Keys *keys, const char *title, const Binding *bindings, size_t count, void *self) {
    if (count && keys->count < COUNT_OF(keys->tables))
        keys->tables[keys->count++] = (KeyTable){title, bindings, count, self};
}

static bool applies(const KeyTable *table, const Binding *binding) {
    return !binding->applies || binding->applies(table->self);
}

static bool has_key(const Binding *binding, const Input *input) {
    for (size_t i = 0; i < COUNT_OF(binding->keys) && binding->keys[i]; i++)
        if (binding->keys[i] == input->key ||
            (binding->keys[i] == KEYS_TEXT && input_is_text(input)))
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

static Input as_arrow(Input input) {
    static const char letters[] = "hlkj"; // in the order of the arrows' keys
    const char *letter =
        input.key > 0 && input.key < 127 ? strchr(letters, tolower(input.key)) : NULL;
    if (letter) {
        input.shift = isupper(input.key);
        input.key = INPUT_LEFT + (int)(letter - letters);
    }
    return input;
}

bool keys_dispatch(const Keys *keys, const Input *input) {
    void *self;
    Input meant = *input;
    const Binding *binding = find(keys, &meant, &self);
    if (!binding) {
        meant = as_arrow(meant);
        binding = find(keys, &meant, &self);
    }
    if (!binding || (input->phase == INPUT_RELEASE && !binding->releases))
        return false;
    binding->run(self, &meant);
    return true;
}

typedef ARRAY(const Binding *) Hints;

// A hint whose key an earlier binding takes would be a lie.
static bool is_true(const Keys *keys, const Binding *binding, const Hints *earlier) {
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
            if (binding->label && binding->hint && applies(table, binding) &&
                is_true(keys, binding, &hints))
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
