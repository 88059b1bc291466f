#include "ui/prompt.h"

#include <string.h>

#include "base/ascii.h"
#include "base/text.h"

enum { CHOICE_COLUMNS = 3 };

void prompt_offer(Prompt *prompt, const char *text) {
    while (*text)
        array_push(&prompt->typed, text_next(&text));
    prompt->cursor = prompt->typed.count;
    prompt->untouched = true;
}

void prompt_clear(Prompt *prompt) {
    free(prompt->question);
    free(prompt->choices);
    array_free(&prompt->typed);
    *prompt = (Prompt){0};
}

static char *typed_text(const Prompt *prompt, size_t from, size_t to) {
    Text text = {0};
    text_add_bytes(&text, "", 0);
    for (size_t i = from; i < to && i < prompt->typed.count; i++)
        text_add_character(&text, prompt->typed.items[i]);
    return text_take(&text);
}

static void erase_typed(Prompt *prompt, size_t from, size_t to) {
    if (from >= to || to > prompt->typed.count)
        return;
    uint32_t *items = prompt->typed.items;
    memmove(items + from, items + to, (prompt->typed.count - to) * sizeof *items);
    prompt->typed.count -= to - from;
    prompt->cursor = from;
}

static void insert_typed(Prompt *prompt, uint32_t character) {
    if (prompt->untouched)
        erase_typed(prompt, 0, prompt->typed.count);
    array_push(&prompt->typed, character);
    uint32_t *at = prompt->typed.items + prompt->cursor++;
    memmove(at + 1, at, (prompt->typed.count - prompt->cursor) * sizeof *at);
    *at = character;
}

static void edit(Prompt *prompt, const Input *input) {
    size_t cursor = prompt->cursor, end = prompt->typed.count;
    if (input_is_text(input))
        insert_typed(prompt, (uint32_t)input->key);
    else if (input->key == INPUT_BACKSPACE)
        erase_typed(prompt, cursor - (cursor > 0), cursor);
    else if (input->key == INPUT_DELETE)
        erase_typed(prompt, cursor, cursor + 1);
    else if (input->key == INPUT_CONTROL('u'))
        erase_typed(prompt, 0, cursor);
    else if (input->key == INPUT_HOME || input->key == INPUT_CONTROL('a'))
        prompt->cursor = 0;
    else if (input->key == INPUT_END || input->key == INPUT_CONTROL('e'))
        prompt->cursor = end;
    else
        prompt->cursor = (size_t)clamp((double)cursor + input_dx(input), 0, (double)end);
    prompt->untouched = false;
}

void prompt_input(Prompt *prompt, const Input *input) {
    Prompt asked = *prompt;
    if (input->phase == INPUT_REPEAT && (input->key == INPUT_ESCAPE || input->key == INPUT_ENTER))
        return; // it is still down from asking the question
    if (input->key == INPUT_ESCAPE) {
        prompt_clear(prompt);
    } else if (prompt->choices) {
        int key = ascii_lower(input_command(input));
        if (key < 127 && input->phase == INPUT_PRESS && strchr(prompt->choices, key)) {
            prompt_clear(prompt);
            asked.on_choice(asked.self, key);
        }
    } else if (input->key == INPUT_ENTER) {
        char *text = typed_text(prompt, 0, prompt->typed.count);
        prompt_clear(prompt);
        asked.on_text(asked.self, text);
        free(text);
    } else {
        edit(prompt, input);
    }
}

// The choices follow the question, or cover its end if the line is short.
static Rect choice_area(const Prompt *prompt, Rect line, size_t choice) {
    int all = (int)strlen(prompt->choices) * (CHOICE_COLUMNS + 1);
    int start = (int)lesser(canvas_text_width(prompt->question), line.columns - all) + 1;
    return (Rect){line.column + start + (int)choice * (CHOICE_COLUMNS + 1), line.row,
                  CHOICE_COLUMNS, 1};
}

int prompt_choice_at(const Prompt *prompt, Rect line, int column) {
    for (size_t i = 0; prompt->choices && prompt->choices[i]; i++)
        if (rect_contains(choice_area(prompt, line, i), column, line.row))
            return prompt->choices[i];
    return INPUT_NONE;
}

static void draw_choices(const Prompt *prompt, Canvas *canvas, Rect line) {
    Rect asking = line;
    asking.columns = choice_area(prompt, line, 0).column - 1 - line.column;
    canvas_text(canvas, asking, INK_WARNING, prompt->question);
    for (size_t i = 0; prompt->choices[i]; i++)
        canvas_print(canvas, choice_area(prompt, line, i), INK_CURSOR, " %c ", prompt->choices[i]);
}

void prompt_draw(const Prompt *prompt, Canvas *canvas, Rect line) {
    if (prompt->choices) {
        draw_choices(prompt, canvas, line);
        return;
    }
    Rect asking = line;
    asking.columns = line.columns * 2 / 3;
    int used =
        canvas_print(canvas, asking, INK_TITLE, "%s ", prompt->question).column - line.column;
    line.column += used;
    line.columns -= used;

    char *before = typed_text(prompt, 0, prompt->cursor);
    char *under = typed_text(prompt, prompt->cursor, prompt->cursor + 1);
    char *after = typed_text(prompt, prompt->cursor + 1, prompt->typed.count);
    const char *shown = before; // scrolled, so that the cursor is in sight
    for (int over = canvas_text_width(before) + 2 - line.columns; over > 0 && *shown;) {
        Text passed = {0};
        text_add_character(&passed, text_next(&shown));
        over -= canvas_text_width(passed.items);
        array_free(&passed);
    }
    line = canvas_text(canvas, line, prompt->untouched ? INK_CURSOR : INK_TEXT, shown);
    line = canvas_text(canvas, line, INK_CURSOR, *under ? under : " ");
    canvas_text(canvas, line, INK_TEXT, after);
    free(before);
    free(under);
    free(after);
}
