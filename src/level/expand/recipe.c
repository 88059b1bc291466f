#include "level/expand/recipe.h"

void recipe_free(Recipe *recipe) {
    array_free(&recipe->repeat);
    figures_free(&recipe->figures);
    for (size_t i = 0; i < recipe->originals.count; i++)
        outline_free(&recipe->originals.items[i]);
    array_free(&recipe->originals);
}
