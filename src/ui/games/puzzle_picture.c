// What the puzzle screen adds to the level: stars, the player's walls, the guide and the last miss.
#include <float.h>
#include <string.h>

#include "draw/decorations.h"
#include "draw/teach/diagram.h"
#include "ui/games/puzzle.h"
#include "ui/games/results.h"

static const double ARROW_DOTS = 18, SPARKLE_SECONDS = 0.5;

// A dot at every other step, as long as those stay well apart.
static void draw_grid(Pen *pen, const Level *level) {
    Box box = level_bounds(level), sight = view_bounds(&pen->view);
    double gap = 2 * level->puzzle.grid;
    Vec origin = level->puzzle.walls.items[0].position;
    origin = vec_along(origin, vec(round((sight.low.x - origin.x) / gap), 0), gap);
    origin = vec_along(origin, vec(0, round((sight.low.y - origin.y) / gap)), gap);
    if (gap < pen_dots(pen, 6) || pen->ascii)
        return;
    for (int row = 0; row * gap < box_size(sight).y; row++)
        for (int column = 0; column * gap < box_size(sight).x; column++) {
            Vec dot = vec_along(origin, vec(column, row), gap);
            if (box_contains(box_grow(box, -gap / 4), dot))
                pen_dot(pen, dot, INK_MARKING);
        }
}

static void draw_burst(Pen *pen, Vec center, double age, double dots, Ink ink) {
    for (int ray = 0; age >= 0 && age < 1 && ray < 10; ray++) {
        Vec way = vec_scale(vec_from_degrees(18 + 36 * ray), pen_dots(pen, dots));
        pen_line(pen, vec_along(center, way, 0.2 + age), vec_along(center, way, 0.5 + 0.7 * age),
                 ink, STROKE_SOLID);
    }
}

static void draw_targets(const PuzzleScreen *self, Pen *pen) {
    const PuzzleGame *game = play_state(&self->base.play);
    const Level *level = game->referee.level;
    double now = referee_time(&game->referee);
    for (size_t i = 0; i < level->zones.count; i++) {
        const Zone *zone = &level->zones.items[i];
        double taken = puzzle_collected_at(game, (int)i);
        if (zone->role == ZONE_GOAL)
            decorations_goal(pen, zone, game->collected == game->star_count);
        else if (zone->role == ZONE_STAR && isinf(taken))
            decorations_star(pen, zone);
        else if (zone->role == ZONE_STAR)
            draw_burst(pen, box_center(outline_bounds(&zone->outline)),
                       (now - taken) / SPARKLE_SECONDS, 9, INK_YELLOW);
    }
    if (game->outcome == PUZZLE_SOLVED && !puzzle_screen_is_won(self))
        draw_burst(pen, game->end,
                   (now - referee_time(&self->coming.game->referee)) / PUZZLE_LINGER_SECONDS, 22,
                   INK_GREEN);
}

static void draw_wall(const PuzzleScreen *self, Pen *pen, int wall) {
    const Level *level = &self->base.play.loaded->level;
    const LooseWall *loose = &level->puzzle.walls.items[wall];
    Placement place = puzzle_place(level, wall, self->setup.poses[wall]);
    bool chosen = wall == self->chosen && !self->launched;
    pen_line(pen, place.ends[0], place.ends[1], decorations_loose_ink(loose),
             chosen ? STROKE_BOLD : STROKE_SOLID);
    if (self->launched)
        return;
    for (int end = 0; end < 2 && chosen; end++)
        pen_marker(pen, place.ends[end], MARKER_HANDLE, INK_KEY);
    Vec along = vec_sub(place.ends[1], place.middle);
    diagram_label(pen, vec_along(place.ends[1], vec_unit(along), pen_dots(pen, 2)), along,
                  chosen ? INK_KEY : INK_DIM, "%d%s: %g°", wall + 1,
                  loose->kick > 0          ? " spring"
                  : loose->restitution < 1 ? " soft"
                                           : "",
                  place.angle);
}

// As far as a number of bounces. Returns the waypoint at which it ends, if that is a bounce.
static const Waypoint *draw_path(Pen *pen, const Attempt *attempt, size_t bounces, Ink ink,
                                 Stroke stroke) {
    size_t count = 0;
    while (count < attempt->path.count && bounces > 0)
        bounces -= attempt->path.items[count++].bounces;
    for (int ball = 0; ball < (int)attempt->game->referee.level->balls.count; ball++) {
        Points line = {0};
        for (size_t i = 0; i < count; i++)
            if (attempt->path.items[i].ball == ball)
                array_push(&line, attempt->path.items[i].position);
        if (line.count > 1)
            pen_polyline(pen, line.items, line.count, false, ink, stroke);
        array_free(&line);
    }
    return bounces == 0 ? &attempt->path.items[count - 1] : NULL;
}

// The normal, and the angle that the ball comes in at.
static void draw_incidence(Pen *pen, const Event *hit) {
    const Reflection *bounce = &hit->reflection;
    Vec normal = bounce->surface.normal, back = vec_unit(bounce->flipped);
    double length = pen_dots(pen, ARROW_DOTS);
    pen_line(pen, hit->position, vec_along(hit->position, normal, length), INK_NORMAL,
             STROKE_DASHED);
    diagram_label(pen, vec_along(hit->position, back, length), vec_sub(back, normal), INK_FLIPPED,
                  "in %.0f°", reflect_angle(back, normal));
}

static void draw_guide(const PuzzleScreen *self, Pen *pen) {
    const Attempt *coming = &self->coming;
    size_t shown = (size_t)coming->game->referee.level->puzzle.guide + 1;
    const Waypoint *end = draw_path(pen, coming, shown, INK_AIM, STROKE_DASHED);
    for (int wall = 0; wall < PUZZLE_MAX_WALLS; wall++)
        if (coming->hits[wall].time <= (end ? end->time : DBL_MAX))
            draw_incidence(pen, &coming->hits[wall]);
}

static void draw_miss(const PuzzleScreen *self, Pen *pen) {
    draw_path(pen, &self->miss, SIZE_MAX, self->reviewing ? INK_TRAIL : INK_TRAIL_DIM,
              STROKE_SOLID);
    if (!self->reviewing)
        return;
    pen_text(pen, self->miss.game->end, INK_ERROR, "×");
    if (self->blame.wall == NO_INDEX)
        return;
    const Event *hit = &self->miss.hits[self->blame.wall];
    Vec out = vec_unit(hit->reflection.outgoing), normal = hit->reflection.surface.normal;
    Vec tip = vec_along(hit->position, out, pen_dots(pen, ARROW_DOTS));
    draw_incidence(pen, hit);
    pen_arrow(pen, hit->position, tip, INK_OUTGOING, STROKE_SOLID);
    diagram_label(pen, tip, vec_sub(out, normal), INK_OUTGOING, "out %.0f°",
                  reflect_angle(out, normal));
}

void puzzle_draw(Play *play, Pen *pen) {
    const PuzzleScreen *self = (const PuzzleScreen *)play;
    const Level *level = &play->loaded->level;
    draw_targets(self, pen);
    for (int wall = 0; wall < (int)level->puzzle.walls.count; wall++)
        draw_wall(self, pen, wall);
    if (puzzle_screen_is_won(self))
        draw_path(pen, &self->coming, SIZE_MAX, INK_TRAIL, STROKE_SOLID);
    if (self->launched)
        return;
    draw_grid(pen, level);
    if (self->miss.game)
        draw_miss(self, pen);
    if (!self->reviewing)
        draw_guide(self, pen);
    if (self->hints % 2) {
        int wall = self->solution.order[self->hints / 2 % self->solution.count];
        pen_circle(pen, puzzle_place(level, wall, self->solution.setup.poses[wall]).middle,
                   pen_dots(pen, 4), INK_GREEN);
    }
}

// To free().
static char *describe_miss(const PuzzleScreen *self) {
    const PuzzleGame *game = self->miss.game;
    const char *fault = game->collected < game->star_count ? "Missed a star" : "Missed the goal";
    int wall = self->blame.wall;
    if (wall == NO_INDEX)
        return text_format("%s. The ball touched no wall of yours.", fault);
    if (self->blame.turn == 0)
        return text_format("%s. Turning one wall will not do: try moving one.", fault);
    return text_format("%s. It went wrong at wall %d: try turning that %s.", fault, wall + 1,
                       self->blame.turn > 0 ? "left, with z" : "right, with x");
}

// The half of the field that has less of the ball's way in it.
static Rect emptier_half(const PuzzleScreen *self, Rect field) {
    enum { NARROWEST = 34 };
    int lean = 0, half = field.columns / 2;
    for (const Waypoint *it = self->coming.path.items; it < array_end(&self->coming.path); it++)
        lean += it->position.x < self->base.play.view.center.x ? 1 : -1;
    if (half < NARROWEST)
        return field;
    return (Rect){field.column + (lean > 0 ? field.columns - half : 0), field.row, half,
                  field.rows};
}

// The medal is for the launches, and the top five for the time.
static void draw_result(const PuzzleScreen *self, Canvas *canvas, Rect field) {
    Record shown = self->base.record;
    Text text = {0};
    if (!self->improving) {
        memcpy(shown.verdict, self->medal.verdict, sizeof shown.verdict);
        shown.medal = self->medal.medal;
        text_add(&text, "In %d launch%s, for a par of %d\n", self->launches,
                 self->launches == 1 ? "" : "es", puzzle_par(&self->base.play.loaded->level));
    }
    text_add(&text, "The ball took %.2f seconds", puzzle_screen_seconds(self));
    results_draw(canvas, emptier_half(self, field), INK_GOOD, "Solved", text.items, &shown);
    array_free(&text);
}

void puzzle_draw_overlay(Play *play, Canvas *canvas, Rect field) {
    const PuzzleScreen *self = (const PuzzleScreen *)play;
    const char *description = play->loaded->level.description;
    char *text = NULL;
    if (play_shows_feedback(play))
        return;
    if (puzzle_screen_is_won(self)) {
        draw_result(self, canvas, field);
    } else if (self->coming.game->outcome == PUZZLE_BLOCKED) {
        play_caption(canvas, field, INK_WARNING, "A wall lies on a ball. Move it away.");
    } else if (self->reviewing && !self->launched) {
        play_caption(canvas, field, INK_WARNING, text = describe_miss(self));
    } else if (self->medal.settled) {
        text = text_format("Find a quicker way. The best is %.2f seconds.", self->base.record.best);
        play_caption(canvas, field, INK_TEXT,
                     self->base.record.has_best ? text : "Find a quicker way.");
    } else if (description) {
        play_caption(canvas, field, INK_TEXT, description);
    }
    free(text);
}
