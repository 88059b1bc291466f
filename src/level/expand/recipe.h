// What the reader leaves of an entry in short form, for level/expand/expand.h to follow.
#pragma once

#include "level/expand/figure.h"
#include "level/expand/scatter.h"
#include "level/field.h"

typedef struct {
    const Field *list; // of the level
    int entry;         // its template's
    Repeat repeat;

    Figures figures;          // of an outline: each copy has them all
    ARRAY(Outline) originals; // the same, worked out

    Scatter scatter;     // of a ball; its count is 0 if there is none
    bool aimed;          // it was given `angle`
    double angle, speed; // without an angle, scattered balls each take their own
} Recipe;

typedef ARRAY(Recipe) Recipes;

void recipe_free(Recipe *recipe);
