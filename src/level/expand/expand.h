// The one place where a level's short forms become plain walls, zones, movers and balls.
//
// While the lists are read, an entry that makes several objects, or whose outline depends on the
// level's size, stands in its list as a template, and leaves a recipe. By the time that the recipes
// are followed, all that they will make has been counted against the limits.
#pragma once

#include "level/reader.h"

// Follows the recipes and frees them. After a halt in reading, it only removes their templates.
void level_expand(Level *level, Recipes *recipes, Reader *reader);
