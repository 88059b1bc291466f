#include "draw/picture.h"

#if HAVE_CAIRO
#include "draw/paint/ball.h"
#include "draw/paint/smooth.h"
#include "draw/paint/source.h"
#include "draw/paint/texture.h"
#include "draw/palette.h"

// The light comes from the top left. A shadow falls this many dots the other way.
static const Vec SHADOW = {0.35, 0.55};
static const double THIN = 0.35; // dots
// Among more detail than this, shadows would only clutter the picture.
enum { MOST_SHADOWED_NODES = 6000 };
// More balls than this are stamped.
enum { CROWD = 120 };

cairo_surface_t *smooth_surface(int width, int height) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS)
        memory_exhausted();
    return surface;
}

Image smooth_image(cairo_surface_t *surface) {
    cairo_surface_flush(surface);
    return (Image){(Rgb *)(void *)cairo_image_surface_get_data(surface),
                   cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface),
                   cairo_image_surface_get_stride(surface) / (int)sizeof(Rgb)};
}

static void add_path(cairo_t *cairo, const Mark *mark, const Node *nodes, Vec shift) {
    for (const Node *node = nodes; node < nodes + mark->count; node++) {
        Vec at = vec_add(node->at, shift);
        (node->step == STEP_MOVE ? cairo_move_to : cairo_line_to)(cairo, at.x, at.y);
    }
}

// In the present colour.
static void paint_shape(cairo_t *cairo, const Mark *mark, const Node *nodes, Vec shift) {
    if (mark->kind == MARK_LINE) {
        Vec dashes = mark_dashes(mark);
        cairo_set_dash(cairo, (double[]){dashes.x, dashes.y}, dashes.x > 0 ? 2 : 0, 0);
        cairo_set_line_width(cairo, mark->size);
        // Round joints are slow, and no thin line shows them.
        cairo_set_line_join(cairo,
                            mark->size < THIN ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_ROUND);
        // Where translucent lines meet, round ends would overlap as beads.
        cairo_set_line_cap(cairo, mark->opacity < 1 && dashes.x == 0 ? CAIRO_LINE_CAP_BUTT
                                                                     : CAIRO_LINE_CAP_ROUND);
        add_path(cairo, mark, nodes, shift);
        cairo_stroke(cairo);
    } else if (mark->kind == MARK_AREA || mark->kind == MARK_HEAD) {
        add_path(cairo, mark, nodes, shift);
        cairo_fill(cairo);
    } else {
        for (uint32_t i = 0; i < (mark->kind == MARK_DOTS ? mark->count : 1); i++) {
            cairo_arc(cairo, nodes[i].at.x + shift.x, nodes[i].at.y + shift.y, mark->size, 0,
                      2 * M_PI);
            cairo_fill(cairo);
        }
    }
}

// Objects on a level's floor cast a shadow. In golf so does a path, or it would not show on sand.
static bool casts_shadow(const Picture *picture, const Mark *mark) {
    bool path = ink_layer(mark->ink) == LAYER_PATH && ink_role(picture->floor) == INK_FELT;
    return picture->floor != INK_NONE && (ink_is_wall(mark->ink) || path) && mark->opacity == 1 &&
           mark->stroke != STROKE_DOTTED && mark->stroke != STROKE_THIN;
}

static void paint_shadows(cairo_t *cairo, const Picture *picture, const MarkList *list, Rgb paper) {
    source_set_color(cairo, RGB_BLACK, rgb_is_dark(paper) ? 0.4 : 0.14);
    for (size_t i = 0; list->nodes.count <= MOST_SHADOWED_NODES && i < list->marks.count; i++) {
        const Mark *mark = &list->marks.items[i];
        if (casts_shadow(picture, mark))
            paint_shape(cairo, mark, mark_nodes(list, mark),
                        vec_scale(SHADOW, ink_is_wall(mark->ink) ? 1 : 0.4));
    }
}

static void paint_layer(cairo_t *cairo, const Picture *picture, const MarkList *list, Rgb paper) {
    Stamps stamps = {0};
    bool crowded = list->nodes.count > CROWD &&
                   cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE;
    paint_shadows(cairo, picture, list, paper);
    for (size_t i = 0; i < list->marks.count; i++) {
        const Mark *mark = &list->marks.items[i];
        const Node *nodes = mark_nodes(list, mark);
        picture_report(picture, list, mark);
        Rgb color = mark_color(picture, mark, paper);
        if ((mark->kind == MARK_BALL || mark->kind == MARK_DOTS) && mark->opacity == 1) {
            ball_paint(cairo, crowded ? &stamps : NULL, mark, nodes, color);
            continue;
        }
        source_set_color(cairo, color, mark->opacity);
        paint_shape(cairo, mark, nodes, vec(0, 0));
        if (mark->kind == MARK_AREA && texture_exists(mark->ink)) {
            add_path(cairo, mark, nodes, vec(0, 0));
            texture_paint(cairo, &picture->view, mark->ink);
        }
    }
    stamps_free(&stamps);
}

void smooth_paint(cairo_t *cairo, const Picture *picture, Layer first, Layer last, Rgb paper) {
    // Whole pixels, which are much the quickest to clip to.
    Vec low = {0, 0}, high = view_size(&picture->view);
    cairo_user_to_device(cairo, &low.x, &low.y);
    cairo_user_to_device(cairo, &high.x, &high.y);
    cairo_matrix_t dots;
    cairo_get_matrix(cairo, &dots);
    cairo_save(cairo);
    cairo_identity_matrix(cairo);
    cairo_rectangle(cairo, round(low.x), round(low.y), round(high.x) - round(low.x),
                    round(high.y) - round(low.y));
    cairo_clip(cairo);
    cairo_set_matrix(cairo, &dots);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    for (const MarkList *list = &picture->layers[first]; list <= &picture->layers[last]; list++)
        paint_layer(cairo, picture, list, paper);
    cairo_restore(cairo);
}

void smooth_paint_backdrop(cairo_t *cairo, Backdrop *backdrop, const Picture *picture, Rgb paper) {
    cairo_surface_t *target = cairo_get_target(cairo);
    Image image = smooth_image(target);
    uint64_t size = (uint64_t)image.width << 32 | (uint64_t)image.height;
    uint64_t digest = picture_digest(picture, LAYER_AREA, LAYER_SCENERY, size);
    if (backdrop->surface && digest == backdrop->digest) {
        image_copy(image, smooth_image(backdrop->surface));
        cairo_surface_mark_dirty(target);
        return;
    }
    source_set_color(cairo, paper, 1);
    cairo_paint(cairo);
    smooth_paint(cairo, picture, LAYER_AREA, LAYER_SCENERY, paper);
    cairo_surface_destroy(backdrop->surface);
    *backdrop = (Backdrop){smooth_surface(image.width, image.height), digest};
    image_copy(smooth_image(backdrop->surface), smooth_image(target));
}
#endif
