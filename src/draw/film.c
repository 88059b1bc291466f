#include "draw/film.h"

#include "draw/scene.h"
#include "draw/trail.h"

// A frame is at most so many cells, with so many points to a dot.
enum { COLUMNS = 80, ROWS = 30, FEWEST_ROWS = 6, FEWEST_COLUMNS = 12 };
static const double DOT = 5, STILL_SECONDS = 1, MARGIN = 0.015;

static View frame_view(const World *world) {
    Box bounds = world_bounds(world);
    bounds = box_grow(bounds, MARGIN * box_diagonal(bounds));
    View view;
    view_fit(&view, (Rect){0, 0, COLUMNS, ROWS}, bounds);
    Vec dots = vec_scale(box_size(bounds), view.scale);
    view.area.columns = (int)clamp(ceil(dots.x / CELL_WIDTH) + 2, FEWEST_COLUMNS, COLUMNS);
    view.area.rows = (int)clamp(ceil(dots.y / CELL_HEIGHT) + 1, FEWEST_ROWS, ROWS);
    return view;
}

static void draw_frame(Paper *paper, const View *view, const Sim *sim, const Trail *trail,
                       bool mesh) {
    const World *world = sim_world(sim);
    paper_page(paper, vec_scale(view_size(view), DOT));
    Pen pen = paper_pen(paper, view, vec(0, 0), DOT);
    if (mesh)
        scene_mesh(&pen, world);
    scene_level(&pen, world_level(world), sim);
    trail_draw(trail, &pen, sim, trail_seconds(world));
    scene_balls(&pen, sim, sim_ball_count(sim) == 1 ? 0 : NO_INDEX);
    pen_finish(&pen);
}

void film_draw(Paper *paper, const World *world, Film film) {
    View view = frame_view(world);
    Sim *sim = sim_new(world);
    Trail trail = {0};
    double moved_at = 0;
    for (int frame = 0;; frame++) {
        double time = frame * FILM_FRAME_SECONDS;
        for (Event event; sim_bounces(sim) < film.bounces && sim_next(sim, time, &event);)
            trail_add_event(&trail, &event);
        trail_sample(&trail, sim, 0);
        draw_frame(paper, &view, sim, &trail, film.mesh);
        moved_at = sim_is_moving(sim) ? time : moved_at;
        if (time + FILM_FRAME_SECONDS / 2 >= film.seconds || sim_bounces(sim) >= film.bounces ||
            time >= moved_at + STILL_SECONDS)
            break;
        film.reporter.report(
            film.reporter.context,
            greater(time / film.seconds, (double)sim_bounces(sim) / (double)film.bounces));
    }
    trail_free(&trail);
    sim_free(sim);
}
