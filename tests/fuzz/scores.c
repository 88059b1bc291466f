// Any bytes as the score file: they are refused, or hold only scores that survive a save.
#include "game/scores.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    cJSON *tree, *again;
    bool good = scores_parse((const char *)data, size, &tree) == SCORES_GOOD;
    if (good != (tree != NULL))
        abort();
    if (!good)
        return 0;
    const cJSON *best = cJSON_GetObjectItemCaseSensitive(tree, "best"), *score;
    cJSON_ArrayForEach (score, best)
        if (!cJSON_IsNumber(score) || !isfinite(score->valuedouble))
            abort();
    char *saved = cJSON_Print(tree);
    if (scores_parse(saved, strlen(saved), &again) != SCORES_GOOD)
        abort();
    cJSON_Delete(again);
    cJSON_Delete(tree);
    cJSON_free(saved);
    return 0;
}
