// The plot beside the field.
#include "draw/plot/plot.h"
#include "game/sandbox.h"
#include "ui/play/parts.h"

enum { MOST_RECORDS = 60000, NARROWEST = 30, LOWEST = 9 };
static const double SECONDS_SHOWN = 10;

static bool may_plot(const void *self) {
    return !((const Play *)self)->ops->panel;
}

static PlotChoice choice_of(const Play *play) {
    return plot_choose(world_level(sim_world(play_sim(play))), play->plot.view);
}

void live_plot_start(Play *play) {
    LivePlot *plot = &play->plot;
    recorder_free(plot->recorder);
    plot->recorder = NULL;
    plot->frame = box_empty();
    if (plot->view && may_plot(play) && !plot_fault(sim_world(play_sim(play)), choice_of(play)))
        plot->recorder = recorder_new(play_sim(play), choice_of(play), play->ball, MOST_RECORDS);
}

void live_plot_sample(Play *play) {
    Recorder *recorder = play->plot.recorder;
    if (recorder && recorder_covers(recorder, play_sim(play), play->ball))
        recorder_sample(recorder, play_sim(play));
    else if (recorder)
        live_plot_start(play);
}

void live_plot_branch(Play *play) {
    live_plot_sample(play);
    if (play->plot.recorder)
        recorder_branch(play->plot.recorder, play_sim(play));
}

static void choose(void *self, const Input *input) {
    Play *play = self;
    int step = input->key == 'G' ? PLOT_VIEWS - 1 : 1;
    play->plot.view = (PlotView)(((int)play->plot.view + step) % PLOT_VIEWS);
    live_plot_start(play);
}

void live_plot_add_keys(Play *play, Keys *keys) {
    static const Binding binding = {{'g', 'G'}, "g/G", "plot", "Next or last plot", .run = choose};
    if (may_plot(play))
        keys_add(keys, NULL, &binding, 1, play);
}

// It goes beside the field or below it, whichever leaves the level larger.
bool live_plot_arrange(const Play *play, Rect area, Arrangement *plan) {
    if (!play->plot.view || !may_plot(play) || play->needs_panel)
        return false;
    const char *description = play->loaded->level.description;
    int described =
        description ? canvas_paragraph(NULL, rect_inset(area, 1, 0), INK_DIM, description) : 0;
    described = (int)lesser(described, area.rows / 10.0);
    Rect body = {area.column, area.row + 1, area.columns, area.rows - 1 - described};
    Rect left = body, upper = body;
    left.columns /= 2;
    upper.rows /= 2;
    bool fits_beside = left.columns >= NARROWEST, fits_below = upper.rows >= LOWEST;
    if (!fits_beside && !fits_below)
        return false;
    View beside, below;
    view_fit(&beside, rect_inset(left, 1, 1), play->bounds);
    view_fit(&below, rect_inset(upper, 1, 1), play->bounds);
    bool stacked = !fits_beside || (fits_below && below.scale > 1.3 * beside.scale);
    Rect frame = stacked ? upper : left;
    *plan = (Arrangement){
        .layout = {.header = rect_row(area, 0), .frame = frame, .field = rect_inset(frame, 1, 1)},
        .description = {area.column + 1, body.row + body.rows, area.columns - 2, described},
        .plot = stacked ? (Rect){body.column, body.row + upper.rows, body.columns,
                                 body.rows - upper.rows}
                        : (Rect){body.column + left.columns, body.row, body.columns - left.columns,
                                 body.rows}};
    return true;
}

void live_plot_draw(Play *play, Canvas *canvas, Rect area) {
    LivePlot *plot = &play->plot;
    plot->frame = box_empty();
    if (!area.rows)
        return;
    live_plot_sample(play);
    if (!plot->recorder) {
        canvas_print(canvas, canvas_box(canvas, area, INK_DIM, "No plot"), INK_WARNING, "%s",
                     plot_fault(sim_world(play_sim(play)), choice_of(play)));
        return;
    }
    Chart chart = recorder_chart(plot->recorder, play_sim(play), SECONDS_SHOWN);
    plot->shown = plot_view(canvas_box(canvas, area, INK_DIM, chart.title));
    view_stretch(&plot->shown, canvas->stretch);
    plot->shown.scale = 1;
    Pen pen = canvas_pen(canvas, &plot->shown);
    plot->frame = plot_draw(&pen, &chart);
    plot->range = chart.range;
    pen_finish(&pen);
    if (plot->view == PLOT_PHASE)
        play_caption(canvas, plot->shown.area, INK_DIM, "click to launch an orbit");
    chart_free(&chart);
}

bool live_plot_mouse(Play *play, const Input *input) {
    const LivePlot *plot = &play->plot;
    live_plot_sample(play);
    Vec at = view_from_cell(&plot->shown, input->column, input->row);
    if (input->key != INPUT_MOUSE_LEFT || input->phase != INPUT_PRESS || plot->view != PLOT_PHASE ||
        !box_contains(plot->frame, at))
        return false;
    Vec offset = vec_sub(at, plot->frame.low), size = box_size(plot->frame);
    Vec span = box_size(plot->range);
    Vec point =
        vec_add(plot->range.low, vec(offset.x / size.x * span.x, offset.y / size.y * span.y));
    BallView model = play_has_ball(play) ? sim_ball(play_sim(play), play->ball) : (BallView){0};
    double speed = vec_is_zero(model.velocity) ? play_level_size(play) : vec_length(model.velocity);
    Action action = {SANDBOX_ADD, .index = play_has_ball(play) ? play->ball : NO_INDEX};
    recorder_orbit(plot->recorder, point, model.radius, &action.point, &action.vector);
    action.vector = vec_scale(action.vector, speed);
    if (play_act(play, action))
        play->ball = sandbox_ball_near(play_sim(play), action.point, INFINITY);
    else
        app_say(play->screen.app, INK_WARNING, "A ball does not fit there.");
    return true;
}
