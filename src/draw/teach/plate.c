#include "draw/teach/plate.h"

#include "draw/scene.h"

enum { FEW_WALLS = 12 };

void *plate_new(size_t size, const PlateOps *ops, int stages) {
    Plate *plate = memory_new(1, size);
    *plate = (Plate){.ops = ops, .stages = stages, .progress = 1};
    plate_go_to(plate, 1);
    return plate;
}

void plate_free(Plate *plate) {
    if (plate && plate->ops->free)
        plate->ops->free(plate);
    free(plate);
}

Plate *plate_open(Show show, const Sim *sim, int ball, const Event *bounce) {
    if (show == SHOW_DIAGRAM)
        return bounce ? reflection_plate(sim, bounce)
                      : notice_plate(sim, "The ball has not bounced yet.");
    if (ball < 0 || ball >= sim_ball_count(sim) || sim_ball(sim, ball).state == BALL_REMOVED)
        return notice_plate(sim, "There is no ball in play.");
    if (sim_ball_triangle(sim, ball) == MESH_NONE)
        return notice_plate(sim, "The ball is outside the mesh.");
    if (show == SHOW_MESH)
        return mesh_plate(sim, ball);
    if (sim_ball(sim, ball).state == BALL_RESTING)
        return notice_plate(sim, "The ball is at rest. Set it moving, pause, and look again.");
    return (show == SHOW_HIT      ? hit_plate
            : show == SHOW_UNFOLD ? unfold_plate
                                  : naive_plate)(sim, ball);
}

void plate_go_to(Plate *plate, int stage) {
    plate->stage = stage < 0 ? 0 : stage > plate->stages ? plate->stages : stage;
}

Caption plate_caption(const Plate *plate) {
    Caption caption = {.title = ""};
    plate->ops->explain(plate, &caption);
    return caption;
}

void caption_free(Caption *caption) {
    notes_free(&caption->working);
    notes_free(&caption->why);
    notes_free(&caption->ledger);
}

Notes caption_page(const Caption *caption, const Plate *plate) {
    Notes page = {0};
    if (plate->stage > 0)
        notes_add(&page, INK_TITLE, "%d  %s", plate->stage, caption->title);
    else if (*caption->title)
        notes_add(&page, INK_TITLE, "%s", caption->title);
    notes_append(&page, &caption->working);
    notes_append(&page, &caption->why);
    return page;
}

void plate_label(Pen *pen, Vec at, Vec toward, Ink ink, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = text_vformat(format, values);
    va_end(values);
    pen_label(pen, at, toward, ink, text);
    free(text);
}

void plate_name_walls(Pen *pen, const Level *level) {
    for (size_t i = 0; level->walls.count <= FEW_WALLS && i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (!wall->name || outline_segments(&wall->outline) == 0)
            continue;
        size_t piece = outline_segments(&wall->outline) / 2;
        Vec at =
            vec_lerp(wall->outline.points.items[piece], outline_end(&wall->outline, piece), 0.5);
        pen_label(pen, at, vec(0, 0), scene_tint(wall->color, INK_DIM), wall->name);
    }
}

typedef struct {
    Plate plate;
    const Sim *sim;
    const char *notice;
} NoticePlate;

static Box notice_bounds(const Plate *plate) {
    return world_bounds(sim_world(((const NoticePlate *)plate)->sim));
}

static void notice_draw(const Plate *plate, Pen *pen) {
    const Sim *sim = ((const NoticePlate *)plate)->sim;
    scene_level(pen, world_level(sim_world(sim)), sim);
    scene_balls(pen, sim, NO_INDEX);
}

static void notice_explain(const Plate *plate, Caption *caption) {
    notes_add(&caption->working, INK_WARNING, "%s", ((const NoticePlate *)plate)->notice);
}

Plate *notice_plate(const Sim *sim, const char *notice) {
    static const PlateOps ops = {notice_bounds, notice_draw, .explain = notice_explain};
    NoticePlate *self = plate_new(sizeof *self, &ops, 0);
    self->sim = sim;
    self->notice = notice;
    return &self->plate;
}
