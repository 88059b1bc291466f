// Shows a game's feedback: floating points, the banner, the count, the finale and the bell.
#include "game/referee.h"
#include "game/scores.h"
#include "ui/play/parts.h"

static const double RISE_DOTS = 10;
static const double UNROLL_SECONDS = 0.15; // for a banner to open, and to close
static const double FINALE_SECONDS = 2.6, BURST_SECONDS = 0.9;
enum { BURSTS = 9, SPARKS = 14, COUNT_COLUMNS = 26, BANNER_MARGIN = 3 };
static const char SETTINGS[] = "settings", BELL[] = "bell";

static const Feedback *feedback_of(const Play *play) {
    return &((const Referee *)play_state(play))->feedback;
}

static double age(const Play *play, double time) {
    return sim_time(play_sim(play)) - time;
}

// After a rewind, the finale may lie in the future.
static bool is_celebrating(const Play *play) {
    return age(play, play->finale_at) >= 0 && age(play, play->finale_at) < FINALE_SECONDS;
}

bool play_shows_feedback(const Play *play) {
    return play->ops->refereed &&
           (age(play, feedback_ends(feedback_of(play))) < 0 || is_celebrating(play));
}

// ---- The bell ----

void play_celebrate(Play *play) {
    play->finale_at = sim_time(play_sim(play));
}

void feedback_start(Play *play) {
    cJSON *bell = play->ops->refereed ? scores_fetch(SETTINGS, BELL) : NULL;
    play->bell = cJSON_IsTrue(bell);
    play->finale_at = play->rung_at = -INFINITY;
    cJSON_Delete(bell);
}

void feedback_ring(Play *play) {
    const Feedback *feedback = feedback_of(play);
    double latest = greater(feedback->banner.time, feedback->count.time);
    if (play->bell && latest > play->rung_at)
        app_ring(play->screen.app);
    play->rung_at = latest;
}

static void toggle_bell(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    char *notice = NULL;
    play->bell = !play->bell;
    scores_store(SETTINGS, BELL, play->bell ? cJSON_CreateTrue() : NULL, &notice);
    if (notice)
        app_say(play->screen.app, INK_WARNING, "%s", notice);
    else
        app_say(play->screen.app, INK_TEXT, "The bell is %s.", play->bell ? "on" : "off");
    if (play->bell)
        app_ring(play->screen.app);
    free(notice);
}

void feedback_add_keys(Play *play, Keys *keys) {
    static const Binding bell = {{'!'}, "!", NULL, "Bell on, off", toggle_bell, .once = true};
    keys_add(keys, "Sound", &bell, 1, play);
}

// ---- In the picture ----

// Sparks fly out, slow down and sink. `share` is how much of the burst's time has gone.
static void draw_burst(Pen *pen, Vec center, double size, double share, Ink ink) {
    double head = 1 - pow(1 - share, 3), tail = head * (0.45 + 0.55 * share);
    center.y -= 0.3 * size * share * share;
    for (int spark = 0; spark < SPARKS; spark++) {
        Vec way =
            vec_scale(vec_from_degrees(360.0 * spark / SPARKS), spark % 2 ? size : 0.7 * size);
        pen_line(pen, vec_along(center, way, tail), vec_along(center, way, head), ink,
                 STROKE_SOLID);
    }
}

static void draw_finale(const Play *play, Pen *pen) {
    static const Ink inks[] = {INK_YELLOW, INK_MAGENTA, INK_CYAN, INK_ORANGE, INK_RED};
    Box sight = view_bounds(&pen->view);
    double size = lesser(box_size(sight).x, box_size(sight).y) / 4;
    Box sky = box_grow(sight, -size);
    Random random = {BURSTS};
    for (int burst = 0; burst < BURSTS; burst++) {
        double start = (FINALE_SECONDS - BURST_SECONDS) * burst / (BURSTS - 1);
        double share = (age(play, play->finale_at) - start) / BURST_SECONDS;
        double x = random_between(&random, sky.low.x, sky.high.x);
        double y = random_between(&random, sky.low.y, sky.high.y);
        if (share > 0 && share < 1)
            draw_burst(pen, vec(x, y), size, share, inks[(size_t)burst % COUNT_OF(inks)]);
    }
}

void feedback_draw(const Play *play, Pen *pen) {
    const Floater *floaters = feedback_of(play)->floaters;
    for (const Floater *it = floaters; it < floaters + FEEDBACK_FLOATERS; it++) {
        double share = age(play, it->time) / FLOATER_SECONDS;
        if (share >= 1)
            continue;
        char *text = text_format("%+.0f", it->points);
        pen_label(pen, vec_add(it->at, vec(0, pen_dots(pen, RISE_DOTS * share))), vec(0, 1),
                  it->bad ? INK_ERROR : INK_TITLE, text);
        free(text);
    }
    if (is_celebrating(play))
        draw_finale(play, pen);
}

// ---- Over the picture ----

// It is one row high, since play goes on beneath it.
static void draw_banner(const char *text, double seconds, Canvas *canvas, Rect field) {
    double open = lesser(lesser(seconds, BANNER_SECONDS - seconds) / UNROLL_SECONDS, 1);
    int words = canvas_text_width(text);
    int width = (int)lesser(words + 2 * round(BANNER_MARGIN * open), field.columns);
    int margin = (int)greater(width - words, 0) / 2;
    Rect line = {field.column + (field.columns - width) / 2, field.row + field.rows / 3, width, 1};
    canvas_print(canvas, line, ink_tinted(INK_CURSOR, TINT_YELLOW), "%*s%s%*s", margin, "", text,
                 margin, "");
}

// Each line runs up from nothing in its turn, and the total with it.
static void draw_count(const Count *count, double seconds, Canvas *canvas, Rect field) {
    Rect box = {.columns = (int)lesser(COUNT_COLUMNS, field.columns),
                .rows = (int)lesser(count->length + 3, field.rows)};
    box.column = field.column + (field.columns - box.columns) / 2;
    box.row = field.row + (field.rows - box.rows) / 2;
    Rect inside = rect_inset(canvas_box(canvas, box, INK_YELLOW, count->title), 1, 0);
    Panel panel = panel_start(canvas, inside, inside.columns);
    double total = 0;
    for (int i = 0; i < count->length; i++) {
        double share = clamp(seconds / COUNT_STEP_SECONDS - i, 0, 1);
        double points = round(share * count->lines[i].points);
        total += points;
        if (share > 0)
            panel_value(&panel, INK_TEXT, count->lines[i].name, "%.0f", points);
        else
            panel_next(&panel);
    }
    panel_value(&panel, INK_YELLOW, "total", "%.0f", total);
}

void feedback_overlay(const Play *play, Canvas *canvas, Rect field) {
    const Feedback *feedback = feedback_of(play);
    if (age(play, feedback_count_ends(feedback)) < 0)
        draw_count(&feedback->count, age(play, feedback->count.time), canvas, field);
    else if (age(play, feedback->banner.time) < BANNER_SECONDS && field.rows > 0)
        draw_banner(feedback->banner.text, age(play, feedback->banner.time), canvas, field);
}
