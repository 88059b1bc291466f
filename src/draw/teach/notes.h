// Words and numbers to stand beside a picture, on the screen or on paper.
#pragma once

#include "base/text.h"
#include "draw/figure.h"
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

// As on a blackboard: a whole number has no decimals, and a small one keeps three digits.
Figure neat(double number);
Figure neat_vector(Vec vector);
// The same, in brackets if negative, to stand in a product.
Figure neat_factor(double number);
// "36.87°"
Figure neat_angle(double degrees);
// A value in the form for its kind; "?" if it is not known.
Figure neat_value(Value value);
