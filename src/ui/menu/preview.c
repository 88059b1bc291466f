#include "ui/menu/preview.h"

#include "base/clock.h"
#include "draw/scene.h"

enum { DESCRIPTION_ROWS = 3 }; // at least, so that most previews have one size
// It starts again after running this long, or standing this long; and may work this long a frame.
static const double RUN_SECONDS = 30, STILL_SECONDS = 1.5, BUDGET = 0.008;

static void restart(Preview *preview) {
    if (preview->sim)
        sim_free(preview->sim);
    trail_free(&preview->trail);
    World *world = preview->loaded ? preview->loaded->world : NULL;
    *preview = (Preview){.loaded = preview->loaded, .sim = world ? sim_new(world) : NULL};
}

void preview_open(Preview *preview, Loaded *loaded) {
    Loaded *old = preview->loaded;
    preview->loaded = loaded;
    restart(preview);
    if (old)
        load_free(old);
}

void preview_close(Preview *preview) {
    preview_open(preview, NULL);
}

bool preview_run(Preview *preview, double seconds) {
    if (preview->age > RUN_SECONDS || preview->stillness > STILL_SECONDS)
        restart(preview);
    Sim *sim = preview->sim;
    if (!sim || (preview->age == 0 && !sim_is_moving(sim) && !preview->loaded->level.movers.count))
        return false;
    double until = sim_time(sim) + seconds, deadline = clock_seconds() + BUDGET;
    for (Event event; sim_next(sim, until, &event) && clock_seconds() < deadline;)
        trail_add_event(&preview->trail, &event);
    trail_sample(&preview->trail, sim, 0);
    preview->age += seconds;
    preview->stillness += sim_is_moving(sim) || preview->loaded->level.movers.count ? 0 : seconds;
    return true;
}

void preview_draw(const Preview *preview, const char *about, Canvas *canvas, Rect area) {
    const Loaded *loaded = preview->loaded;
    if (loaded && !loaded->world) {
        char *problem = load_headline(loaded);
        Rect inside = canvas_box(canvas, area, INK_ERROR, "This level has errors");
        canvas_paragraph(canvas, rect_inset(inside, 1, 1), INK_TEXT, problem);
        free(problem);
        return;
    }
    const char *description = about                                 ? about
                              : loaded && loaded->level.description ? loaded->level.description
                                                                    : "";
    Rect below = rect_inset(area, 1, 0);
    below.rows =
        (int)greater(canvas_paragraph(NULL, below, INK_TEXT, description), DESCRIPTION_ROWS);
    if (below.rows <= area.rows / 3) {
        area.rows -= below.rows;
        below.row += area.rows;
        canvas_paragraph(canvas, below, INK_TEXT, description);
    }
    Rect field = canvas_box(canvas, area, INK_DIM, loaded ? loaded->level.name : NULL);
    if (!loaded)
        return;
    View view;
    view_fit(&view, field, world_bounds(loaded->world));
    Pen pen = canvas_pen(canvas, &view);
    scene_level(&pen, &loaded->level, preview->sim);
    scene_pieces(&pen, &loaded->level);
    trail_draw(&preview->trail, &pen, preview->sim, trail_seconds(loaded->world));
    scene_balls(&pen, preview->sim, 0);
    pen_finish(&pen);
}
