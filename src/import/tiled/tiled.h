// Tiled's maps. The level shows what Tiled shows, in pixels, with y turned to point up.
#pragma once

#include "import/options.h"
#include "import/sketch.h"

// `root` is a whole tree in Tiled's JSON format.
void tiled_sketch(Sketch *sketch, const cJSON *root, const ImportOptions *options);
