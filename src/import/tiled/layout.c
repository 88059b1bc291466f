#include "import/tiled/layout.h"

#include <string.h>

#include "import/tiled/values.h"

enum { WIDEST = 1 << 30 }; // cells

// Both axes count in tile heights.
Affine layout_isometric(Vec tile, double rows) {
    double half = tile.x / tile.y / 2;
    return (Affine){{half, 0.5}, {-half, 0.5}, {rows * tile.x / 2, 0}};
}

// The outermost cells are at the corners, or next to them where rows are shifted.
static Box bounds_of_cells(const Tiling *tiling, int width, int height) {
    const int columns[] = {0, width > 1, width - 1 - (width > 1), width - 1};
    const int rows[] = {0, height > 1, height - 1 - (height > 1), height - 1};
    Box bounds = box_empty();
    for (int i = 0; i < 16; i++) {
        Box cell = tiling_cell_bounds(tiling, columns[i % 4], rows[i / 4]);
        bounds = box_include(box_include(bounds, cell.low), cell.high);
    }
    return bounds;
}

static Tiling read_tiling(Sketch *sketch, const cJSON *map, Layout *layout) {
    const char *orientation = json_text(map, "orientation", "orthogonal");
    Vec tile = layout->tile, step = tile;
    bool sized = tile.x > 0 && tile.y > 0;
    layout->orthogonal = strcmp(orientation, "orthogonal") == 0;
    layout->isometric = strcmp(orientation, "isometric") == 0;
    layout->hexagonal = strcmp(orientation, "hexagonal") == 0;
    if (layout->hexagonal || strcmp(orientation, "staggered") == 0)
        return tiling_of_hexagons(tile,
                                  layout->hexagonal ? json_number(map, "hexsidelength", 0) : 0,
                                  strcmp(json_text(map, "staggeraxis", "y"), "x") == 0,
                                  strcmp(json_text(map, "staggerindex", "odd"), "even") == 0);
    if (layout->isometric) {
        layout->objects =
            sized ? layout_isometric(tile, json_number(map, "height", 0)) : layout->objects;
        step.x = tile.y;
    } else if (strcmp(orientation, "oblique") == 0) {
        layout->objects.x.y = sized ? json_number(map, "skewy", 0) / tile.x : 0;
        layout->objects.y.x = sized ? json_number(map, "skewx", 0) / tile.y : 0;
    } else if (!layout->orthogonal) {
        sketch_error(sketch, json_get(map, "orientation"),
                     "'%.40s' is no orientation; expected orthogonal, isometric, staggered, "
                     "hexagonal or oblique",
                     orientation);
    }
    return tiling_of_parallelograms(layout->objects.shift, vec_scale(layout->objects.x, step.x),
                                    vec_scale(layout->objects.y, step.y));
}

Layout layout_read(Sketch *sketch, const cJSON *map) {
    Layout layout = {tiled_pair(map, "tilewidth", "tileheight"), .objects = affine_identity(),
                     .bounds = box_empty()};
    layout.tiling = read_tiling(sketch, map, &layout);
    Vec cells = tiled_pair(map, "width", "height");
    double height = cells.y * layout.tile.y;
    if (cells.x >= 1 && cells.y >= 1 && layout.tile.x > 0 && layout.tile.y > 0) {
        Box bounds = bounds_of_cells(&layout.tiling, (int)lesser(cells.x, WIDEST),
                                     (int)lesser(cells.y, WIDEST));
        height = bounds.high.y;
        if (!cJSON_IsTrue(json_get(map, "infinite")))
            layout.bounds = bounds;
    }
    layout.to_level = (Affine){{1, 0}, {0, -1}, {0, height}};
    return layout;
}
