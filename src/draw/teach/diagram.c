#include "draw/teach/diagram.h"

#include "draw/scene.h"

enum { FEW_WALLS = 12 };

void *diagram_new(size_t size, const DiagramOps *ops, int stages) {
    Diagram *diagram = memory_new(1, size);
    *diagram = (Diagram){.ops = ops, .stages = stages, .progress = 1};
    diagram_go_to(diagram, 1);
    return diagram;
}

void diagram_free(Diagram *diagram) {
    if (diagram && diagram->ops->free)
        diagram->ops->free(diagram);
    free(diagram);
}

Diagram *diagram_open(Show show, const Sim *sim, int ball, const Event *bounce) {
    if (show == SHOW_DIAGRAM && bounce && event_meets_medium(bounce))
        return refraction_diagram(bounce);
    if (show == SHOW_DIAGRAM)
        return bounce ? reflection_diagram(sim, bounce)
                      : notice_diagram(sim, "The ball has not bounced yet.");
    if (ball < 0 || ball >= sim_ball_count(sim) || sim_ball(sim, ball).state == BALL_REMOVED)
        return notice_diagram(sim, "There is no ball in play.");
    if (sim_ball_triangle(sim, ball) == MESH_NONE)
        return notice_diagram(sim, "The ball is outside the mesh.");
    if (show == SHOW_MESH)
        return mesh_diagram(sim, ball);
    if (sim_ball(sim, ball).state == BALL_RESTING)
        return notice_diagram(sim, "The ball is at rest. Set it moving, pause, and look again.");
    return (show == SHOW_HIT      ? hit_diagram
            : show == SHOW_UNFOLD ? unfold_diagram
                                  : naive_diagram)(sim, ball);
}

void diagram_go_to(Diagram *diagram, int stage) {
    diagram->stage = stage < 0 ? 0 : stage > diagram->stages ? diagram->stages : stage;
}

Caption diagram_caption(const Diagram *diagram) {
    Caption caption = {.title = ""};
    diagram->ops->explain(diagram, &caption);
    return caption;
}

void caption_free(Caption *caption) {
    notes_free(&caption->working);
    notes_free(&caption->why);
    notes_free(&caption->results);
}

Notes caption_page(const Caption *caption, const Diagram *diagram) {
    Notes page = {0};
    if (diagram->stage > 0)
        notes_add(&page, INK_TITLE, "%d  %s", diagram->stage, caption->title);
    else if (*caption->title)
        notes_add(&page, INK_TITLE, "%s", caption->title);
    notes_append(&page, &caption->working);
    notes_append(&page, &caption->why);
    return page;
}

void diagram_label(Pen *pen, Vec at, Vec toward, Ink ink, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = text_vformat(format, values);
    va_end(values);
    pen_label(pen, at, toward, ink, text);
    free(text);
}

void diagram_name_walls(Pen *pen, const Level *level) {
    for (size_t i = 0; level->walls.count <= FEW_WALLS && i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (!wall->name || outline_segments(&wall->outline) == 0)
            continue;
        size_t piece = outline_segments(&wall->outline) / 2;
        Vec at =
            vec_lerp(wall->outline.points.items[piece], outline_end(&wall->outline, piece), 0.5);
        pen_label(pen, at, vec(0, 0), ink_tinted(INK_DIM, wall->color), wall->name);
    }
}

typedef struct {
    Diagram diagram;
    const Sim *sim;
    const char *notice;
} NoticeDiagram;

static Box notice_bounds(const Diagram *diagram) {
    return world_bounds(sim_world(((const NoticeDiagram *)diagram)->sim));
}

static void notice_draw(const Diagram *diagram, Pen *pen) {
    const Sim *sim = ((const NoticeDiagram *)diagram)->sim;
    scene_level(pen, world_level(sim_world(sim)), sim);
    scene_balls(pen, sim, NO_INDEX);
}

static void notice_explain(const Diagram *diagram, Caption *caption) {
    notes_add(&caption->working, INK_WARNING, "%s", ((const NoticeDiagram *)diagram)->notice);
}

Diagram *notice_diagram(const Sim *sim, const char *notice) {
    static const DiagramOps ops = {notice_bounds, notice_draw, .explain = notice_explain};
    NoticeDiagram *self = diagram_new(sizeof *self, &ops, 0);
    self->sim = sim;
    self->notice = notice;
    return &self->diagram;
}
