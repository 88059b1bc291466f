#include "draw/view.h"

#if HAVE_CAIRO
#include "base/random.h"
#include "draw/paint/source.h"
#include "draw/paint/texture.h"

// Each of these adds to the path what lies in one tile of its texture, whose corner is `at`.

static void add_mown_stripe(cairo_t *cairo, Vec at, Vec tile) {
    cairo_rectangle(cairo, at.x, at.y, tile.x / 2, tile.y);
}

static void add_grains(cairo_t *cairo, Vec at, Vec tile) {
    Random random = {1};
    for (int i = 0; i < 22; i++)
        cairo_rectangle(cairo, at.x + random_between(&random, 0, tile.x),
                        at.y + random_between(&random, 0, tile.y), 0.35, 0.35);
}

static void add_waves(cairo_t *cairo, Vec at, Vec tile) {
    for (int i = 0; i < 2; i++) {
        Vec start = vec_along(at, tile, i / 2.0);
        cairo_move_to(cairo, start.x, start.y);
        cairo_rel_curve_to(cairo, 1.5, -1.5, 2.5, 1.2, 4, 0);
        cairo_rel_curve_to(cairo, -1.5, 1.9, -2.5, -0.8, -4, 0);
    }
}

typedef struct {
    void (*add)(cairo_t *cairo, Vec at, Vec tile);
    Vec tile; // in dots
    Rgb color;
    double opacity;
} Texture;

static const Texture textures[INK_GRID] = {
    [INK_FELT] = {add_mown_stripe, {28, 4000}, RGB_BLACK, 0.07},
    [INK_SAND] = {add_grains, {11, 9}, 0x6a4a10, 0.3},
    [INK_WATER] = {add_waves, {13, 8}, RGB_WHITE, 0.35},
};

bool texture_exists(Ink ink) {
    return ink < COUNT_OF(textures) && textures[ink].add;
}

void texture_paint(cairo_t *cairo, const View *view, Ink ink) {
    const Texture *texture = &textures[ink];
    Box box;
    cairo_save(cairo);
    cairo_clip(cairo);
    cairo_clip_extents(cairo, &box.low.x, &box.low.y, &box.high.x, &box.high.y);
    // The tiles are fixed to the world, so that they move with it as the view does.
    Vec tile = texture->tile, past = vec_sub(box.low, view_to_dots(view, vec(0, 0)));
    Vec first =
        vec(box.low.x - fmod(past.x, tile.x) - tile.x, box.low.y - fmod(past.y, tile.y) - tile.y);
    for (int row = 0; first.y + (row - 1) * tile.y < box.high.y; row++)
        for (int column = 0; first.x + column * tile.x < box.high.x; column++)
            texture->add(cairo, vec_add(first, vec(column * tile.x, row * tile.y)), tile);
    source_set_color(cairo, texture->color, texture->opacity);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
    cairo_fill(cairo);
    cairo_restore(cairo);
}
#endif
