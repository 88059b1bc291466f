#include "game/workshop/stage.h"

#include "base/clock.h"

enum { BUMPER_CHORDS = 64 };
// Below 1, so that a ball between two bumpers does not speed up for ever.
static const double BUMPER_RESTITUTION = 0.5;
// As shares of a spinner's radius, and of the eraser's.
static const double SPINNER_PADDING = 0.05, LEAST_SCRAP = 0.1;

static void unshare(Outline *outline) {
    array_unshare(&outline->points);
    array_unshare(&outline->arcs);
}

Stage *stage_copy(const Level *level) {
    Stage *stage = memory_new(1, sizeof *stage);
    *stage = (Stage){.level = *level, .users = 1};
    stage->level.made_at = clock_seconds();
    array_unshare(&stage->level.walls);
    array_unshare(&stage->level.movers);
    for (size_t i = 0; i < level->walls.count; i++)
        unshare(&stage->level.walls.items[i].outline);
    for (size_t i = 0; i < level->movers.count; i++) {
        unshare(&stage->level.movers.items[i].outline);
        array_push(&stage->movers, (int)i);
    }
    return stage;
}

void stage_release(Stage *stage) {
    if (!stage || --stage->users > 0)
        return;
    world_free(stage->world);
    for (size_t i = 0; i < stage->level.walls.count; i++)
        outline_free(&stage->level.walls.items[i].outline);
    for (size_t i = 0; i < stage->level.movers.count; i++)
        outline_free(&stage->level.movers.items[i].outline);
    array_free(&stage->level.walls);
    array_free(&stage->level.movers);
    array_free(&stage->movers);
    free(stage);
}

// ---- Adding ----

static Wall *add_wall(Stage *stage, Tint color) {
    Level *level = &stage->level;
    array_push(&level->walls, (Wall){.restitution = level->restitution,
                                     .grip = level->grip,
                                     .color = color,
                                     .origin = STAGE_NEW});
    return &level->walls.items[level->walls.count - 1];
}

void stage_add_line(Stage *stage, Vec from, Vec to) {
    Points *points = &add_wall(stage, TINT_CYAN)->outline.points;
    array_push(points, from);
    array_push(points, to);
}

void stage_extend_line(Stage *stage, Vec from, Vec to) {
    size_t count = stage->level.walls.count;
    Wall *last = count ? &stage->level.walls.items[count - 1] : NULL;
    if (last && last->origin.entry == NO_INDEX && !last->outline.closed &&
        vec_equal(last->outline.points.items[last->outline.points.count - 1], from))
        array_push(&last->outline.points, to);
    else
        stage_add_line(stage, from, to);
}

void stage_add_bumper(Stage *stage, Vec center, double radius, double kick) {
    Wall *wall = add_wall(stage, TINT_MAGENTA);
    wall->fill = TINT_MAGENTA;
    wall->kick = kick;
    wall->restitution = BUMPER_RESTITUTION;
    wall->own_kick = wall->own_restitution = true;
    wall->outline = (Outline){.closed = true};
    Arc circle = {{center, {radius, radius}, {1, 0}}, 0, 360, 0, BUMPER_CHORDS};
    array_push(&wall->outline.arcs, circle);
    for (int i = 0; i < BUMPER_CHORDS; i++)
        array_push(&wall->outline.points, arc_point(&circle, (double)i / BUMPER_CHORDS));
}

void stage_add_spinner(Stage *stage, Vec center, double radius, double speed) {
    static const Vec cross[] = {{-1, 0}, {1, 0}, {0, 0}, {0, 1}, {0, -1}};
    Mover spinner = {.padding = SPINNER_PADDING * radius,
                     .turns = true,
                     .pivot = center,
                     .travel = copysign(360, speed),
                     .speed = fabs(speed),
                     .drive = DRIVE_SPIN,
                     .restitution = stage->level.restitution,
                     .grip = stage->level.grip,
                     .color = TINT_ORANGE,
                     .origin = STAGE_NEW};
    for (size_t i = 0; i < COUNT_OF(cross); i++)
        array_push(&spinner.outline.points, vec_along(center, cross[i], radius));
    array_push(&stage->level.movers, spinner);
    array_push(&stage->movers, NO_INDEX);
}

// ---- Erasing ----

static bool cuts(Vec center, double radius, Vec from, Vec to) {
    // The ends that an earlier cut left on this same circle do not count.
    return vec_distance(center, vec_nearest_on_segment(center, from, to)) < radius * (1 - 1e-6);
}

static bool is_in_bumper(const Wall *wall, Vec point) {
    const Outline *outline = &wall->outline;
    return wall->kick > 0 && outline->closed && outline->arcs.count == 1 &&
           fabs(outline->arcs.items[0].sweep) == 360 &&
           vec_square(ellipse_unit(&outline->arcs.items[0].ellipse, point)) < 1;
}

bool stage_is_in_bumper(const Level *level, Vec point) {
    for (size_t i = 0; i < level->walls.count; i++)
        if (is_in_bumper(&level->walls.items[i], point))
            return true;
    return false;
}

static bool touches_wall(const Wall *wall, Vec center, double radius) {
    const Outline *outline = &wall->outline;
    for (size_t i = 0; i < outline_segments(outline); i++)
        if (cuts(center, radius, outline->points.items[i], outline_end(outline, i)))
            return true;
    return is_in_bumper(wall, center);
}

static bool touches_mover(const Sim *sim, int index, Vec center, double radius) {
    const Mover *mover = &world_level(sim_world(sim))->movers.items[index];
    const Outline *outline = &mover->outline;
    for (size_t i = 0; i < outline_segments(outline); i++)
        if (cuts(center, radius + mover->padding,
                 sim_mover_point(sim, index, outline->points.items[i]),
                 sim_mover_point(sim, index, outline_end(outline, i))))
            return true;
    return false;
}

bool stage_is_touched(const Sim *sim, Vec center, double radius) {
    const Level *level = world_level(sim_world(sim));
    for (size_t i = 0; i < level->walls.count; i++)
        if (touches_wall(&level->walls.items[i], center, radius))
            return true;
    for (size_t i = 0; i < level->movers.count; i++)
        if (touches_mover(sim, (int)i, center, radius))
            return true;
    return false;
}

// Makes the points gathered so far a wall like `whole`, unless they are too few to see.
static void keep_scrap(Stage *stage, const Wall *whole, Points *points, double radius) {
    Wall scrap = *whole;
    scrap.outline = (Outline){.points = *points};
    scrap.fill = TINT_DEFAULT;
    if (points->count > 1 && box_diagonal(outline_bounds(&scrap.outline)) > LEAST_SCRAP * radius)
        array_push(&stage->level.walls, scrap);
    else
        array_free(points);
    *points = (Points){0};
}

static void cut_wall(Stage *stage, const Wall *wall, Vec center, double radius) {
    const Outline *outline = &wall->outline;
    Points points = {0};
    if (vec_distance(outline->points.items[0], center) >= radius)
        array_push(&points, outline->points.items[0]);
    for (size_t i = 0; i < outline_segments(outline); i++) {
        Vec from = outline->points.items[i], to = outline_end(outline, i);
        if (cuts(center, radius, from, to)) {
            Vec way = vec_unit(vec_sub(to, from)), offset = vec_sub(center, from);
            double middle = vec_dot(way, offset), aside = vec_cross(way, offset);
            double half = sqrt(radius * radius - aside * aside);
            if (middle - half > 0)
                array_push(&points, vec_along(from, way, middle - half));
            keep_scrap(stage, wall, &points, radius);
            if (middle + half >= vec_distance(from, to))
                continue;
            array_push(&points, vec_along(from, way, middle + half));
        } else if (!points.count) {
            array_push(&points, from);
        }
        array_push(&points, to);
    }
    keep_scrap(stage, wall, &points, radius);
}

void stage_erase(Stage *stage, const Sim *sim, Vec center, double radius) {
    Level *level = &stage->level, before = *level;
    level->walls.items = NULL;
    level->walls.count = level->walls.capacity = 0;
    for (size_t i = 0; i < before.walls.count; i++) {
        Wall *wall = &before.walls.items[i];
        if (!touches_wall(wall, center, radius)) {
            array_push(&level->walls, *wall);
            continue;
        }
        if (!wall->outline.arcs.count)
            cut_wall(stage, wall, center, radius);
        outline_free(&wall->outline);
    }
    array_free(&before.walls);
    level->movers.count = stage->movers.count = 0;
    for (int i = 0; i < (int)before.movers.count; i++) {
        if (touches_mover(sim, i, center, radius)) {
            outline_free(&level->movers.items[i].outline);
        } else {
            level->movers.items[level->movers.count++] = level->movers.items[i];
            array_push(&stage->movers, i);
        }
    }
}
