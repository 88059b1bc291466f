// Any bytes as a student's answer, and as a lesson's text on its way to the screen and to SVG.
#include <string.h>

#include "draw/paper.h"
#include "draw/teach/notes.h"
#include "study/guess.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_format("%.*s", (int)size, size ? (const char *)data : "");
    Value guess;
    for (ValueKind kind = VALUE_NUMBER; kind <= VALUE_DIRECTION; kind++) {
        char *complaint = guess_read(text, kind, size % 2, &guess);
        if (!complaint && !value_is_known(guess))
            abort();
        free(complaint);
    }

    Blank blank;
    for (const char *rest = text; blank_find(rest, &blank); rest = blank.end) {
        Names names = expression_names(blank.expression, &quantity_scope);
        for (size_t i = 0; i < names.count; i++)
            if (names.items[i].index < 0 || names.items[i].index > LESSON_MAX_BOUNCE)
                abort();
        array_free(&names);
        if (blank.end <= rest)
            abort();
    }

    Notes notes = {0};
    notes_add(&notes, INK_TEXT, "%s", text);
    Notes lines = notes_wrap(&notes, (int)(size % 40), size % 2);
    Paper *paper = paper_open((PaperStyle){.format = PAPER_SVG}, text);
    paper_page(paper, vec(400, 20));
    for (size_t i = 0; i < lines.count; i++)
        paper_text(paper, vec(0, 15), (Font){.size = 12}, INK_TEXT, lines.items[i].text);
    char *document = paper_close(paper).items;
    if (strstr(document, "<script") || strchr(document, '\033'))
        abort();
    free(document);
    notes_free(&lines);
    notes_free(&notes);
    free(text);
    return 0;
}
