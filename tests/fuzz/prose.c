// Any bytes as a student's answer, and as a lesson's text on its way to the screen and to SVG.
#include <string.h>

#include "draw/paper.h"
#include "draw/teach/notes.h"
#include "study/guess.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_format("%.*s", (int)size, size ? (const char *)data : "");
    Value guess;
    for (ValueKind kind = VALUE_NUMBER; kind <= VALUE_DIRECTION; kind++)
        if (!guess_read(text, kind, &guess) && !value_is_known(guess))
            abort();

    Blank blank;
    for (const char *rest = text; lesson_find_blank(rest, &blank); rest = blank.end)
        if (blank.end <= rest || blank.bounce < 0 || blank.bounce > LESSON_MAX_BOUNCE)
            abort();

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
