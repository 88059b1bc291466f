#include "draw/teach/notes.h"

#include <string.h>

#include "base/ascii.h"
#include "draw/canvas.h"

// Stands in for a space at which no line may break.
enum { TIE = 1 };
enum { HANG = 4 };

void notes_add(Notes *notes, Ink ink, const char *format, ...) {
    va_list values;
    va_start(values, format);
    array_push(notes, (Note){ink, text_vformat(format, values)});
    va_end(values);
}

void notes_gap(Notes *notes) {
    if (notes->count > 0 && *notes->items[notes->count - 1].text)
        notes_add(notes, INK_TEXT, "%s", "");
}

void notes_append(Notes *notes, const Notes *more) {
    if (more->count > 0)
        notes_gap(notes);
    for (size_t i = 0; i < more->count; i++)
        notes_add(notes, more->items[i].ink, "%s", more->items[i].text);
}

// A space within "x = 1" or "(1, 2)".
static bool is_tied(uint32_t before, char after) {
    return before == '=' || (after == '=' && before != ' ') ||
           (before == ',' && (after == '-' || ascii_is_digit(after)));
}

static char *prepare(const char *text, bool ascii) {
    Text out = {0};
    for (uint32_t c, last = 0; (c = text_next(&text)); last = c) {
        const char *spelt = c == U'²'   ? "^2"
                            : c == U'√' ? "sqrt"
                            : c == U'°' ? " deg"
                            : c == U'×' ? "*"
                            : c == U'≈' ? "~"
                                        : NULL;
        if (ascii && spelt)
            text_add(&out, "%s", spelt);
        else if (c == ' ' && is_tied(last, *text))
            text_add(&out, "%c", TIE);
        else
            text_add_character(&out, c);
    }
    return text_take(&out);
}

Notes notes_wrap(const Notes *notes, int columns, bool ascii) {
    Notes lines = {0};
    for (size_t i = 0; i < notes->count; i++) {
        char *paragraph = prepare(notes->items[i].text, ascii);
        const char *text = paragraph, *rest;
        int hang = 0; // an indented formula that is too long goes on further in
        do {
            int length = (int)canvas_wrap(text, columns - hang, &rest);
            notes_add(&lines, notes->items[i].ink, "%*s%.*s", hang, "", length, text);
            for (char *tie = lines.items[lines.count - 1].text; (tie = strchr(tie, TIE));)
                *tie = ' ';
            hang = text[length] != '\n' && (hang || *text == ' ') ? HANG : 0;
        } while (*(text = rest));
        free(paragraph);
    }
    return lines;
}

void notes_free(Notes *notes) {
    for (size_t i = 0; i < notes->count; i++)
        free(notes->items[i].text);
    array_free(notes);
}
