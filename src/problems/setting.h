// Choosing at random the numbers of a problem's level.
#pragma once

#include <cJSON.h>

#include "base/random.h"
#include "problems/recipe.h"

// A whole level, to cJSON_Delete, whose first bounce is likely to suit the recipe.
cJSON *setting_draw(const Recipe *recipe, Random *random);
