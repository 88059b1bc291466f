// The one place where a level's short forms become plain walls, zones, movers and balls.
//
// While the lists are read, an entry that makes several objects, or whose outline depends on the
// level's size, stands in its list as a template, and leaves a recipe. By the time that the recipes
// are followed, all that they will make has been counted against the limits.
#pragma once

#include "level/expand/figure.h"
#include "level/expand/scatter.h"
#include "level/field.h"
#include "level/level.h"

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

// Follows the recipes and frees them. After a halt in reading, it only removes their templates.
void level_expand(Level *level, Recipes *recipes, Reader *reader);
