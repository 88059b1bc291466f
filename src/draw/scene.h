// A level and its balls, drawn with any pen.
#pragma once

#include "draw/pen.h"
#include "level/world.h"

// Zones, walls, movers and their decorations: as they stand in `sim`, or at the start if NULL.
// An open wall is a faint dotted line.
void scene_level(Pen *pen, const Level *level, const Sim *sim);
// The same for a level that changes at every frame. If it is large, the filled areas stay as
// scene_level last drew them, since finding them takes a second triangulation.
void scene_level_changing(Pen *pen, const Level *level);
// What a game draws itself in play, as it is at the start: stars, say, and a puzzle's loose walls.
// scene_level includes it only without a `sim`.
void scene_pieces(Pen *pen, const Level *level);
// The level's balls at their starts, each with an arrow for its velocity.
void scene_starts(Pen *pen, const Level *level);
// The mesh's edges, but for those on straight walls and zones, which scene_level draws.
void scene_mesh(Pen *pen, const World *world);
// Picks out one triangle, if it is not MESH_NONE.
void scene_triangle(Pen *pen, const World *world, uint32_t triangle);
// Every ball; `chosen`, which may be NO_INDEX, stands out.
void scene_balls(Pen *pen, const Sim *sim, int chosen);
// The labelled arrows n, v', a and d at a bounce.
void scene_bounce(Pen *pen, const Event *event);

// The parts of those, for drawing one thing again in another ink.
void scene_mover(Pen *pen, const Level *level, const Sim *sim, int mover, Ink ink);
// A closed outline that a game can take away, such as a brick or a peg: all in one colour.
void scene_token(Pen *pen, const Outline *outline, Ink ink);
// `shape` may be NULL or empty.
void scene_body(Pen *pen, Vec position, double radius, const Points *shape, Ink ink);
// The place of a ball round the rainbow, below INK_HUES.
int scene_hue(int ball, int count);
// The same in a simulation. In a level that starts empty, it stays as more balls are added.
int scene_ball_hue(const Sim *sim, int ball);

// Appends the path that a ball will take from now, as the engine runs it on a clone, until the
// first of these limits. Returns the bounces on the way.
typedef struct {
    int bounces;
    double length, seconds;
} Horizon;
int scene_foresee(Points *path, const Sim *sim, int ball, Horizon horizon);
