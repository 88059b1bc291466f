// Words and numbers to stand beside a picture, on the screen or on paper.
#pragma once

#include "algebra/notation.h"
#include "base/text.h"
#include "draw/ink.h"
#include "study/facts.h"

typedef struct {
    Ink ink;
    char *text;
} Note;

// Paragraphs or, once wrapped, lines.
typedef ARRAY(Note) Notes;

void notes_add(Notes *notes, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
// Adds an empty line, unless it would be the first or follow another.
void notes_gap(Notes *notes);
// Adds a gap and copies of `more`, if there are any.
void notes_append(Notes *notes, const Notes *more);
// Breaks paragraphs into lines, never inside a pair of numbers. In ASCII, signs that no single
// character can stand for are spelt out.
Notes notes_wrap(const Notes *notes, int columns, bool ascii);
void notes_free(Notes *notes);
