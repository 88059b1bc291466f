// A student's problems on paper, or the key to them.
#pragma once

#include "draw/paper.h"
#include "problems/problem.h"

// In points.
static const Vec PAGE_A4 = {595.276, 841.89}, PAGE_LETTER = {612, 792};

typedef struct {
    Vec page;
    const char *student; // NULL leaves a line for the name
    const char *footer;
    bool key;
} Handout;

// Adds as many pages as it takes.
void handout_print(Paper *paper, const Handout *handout, const Problems *problems);
