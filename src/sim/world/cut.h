// An outline, cut into what the engine works with: straight segments, and curves.
//
// Each end of an arc becomes a *stub*: a straight segment so short that it lies within the curve's
// skin. Wherever an arc ends on something, a ball therefore meets only straight walls and their
// corners, and a curve needs no rules for its ends. Arcs that run smoothly into each other need
// none.
#pragma once

#include "geom/curve.h"
#include "geom/outline.h"
#include "mesh/mesh.h"
#include "sim/tolerances.h"

typedef enum {
    SEGMENT_STRAIGHT,
    SEGMENT_STUB,
    SEGMENT_CHORD, // stands for a curve in the mesh, and stops nothing
} SegmentKind;

typedef struct {
    Vec normal;     // to its left
    uint32_t index; // of the outline's segment if straight; otherwise of one of its arc's curves
    int wall;       // NO_INDEX on a zone's or mover's outline
    SegmentKind kind;
    bool blocks, one_way;
} WallSegment;

typedef struct {
    Curve curve;
    int wall; // as for a segment
    bool clockwise;
} OutlineCurve;

typedef struct {
    Points points;
    ARRAY(MeshSegment) spans; // the points of each segment
    ARRAY(WallSegment) segments;
    ARRAY(OutlineCurve) curves; // each arc's run counter-clockwise
} Cutting;

// Adds an outline's parts. Without `stubs`, its curves run to the very ends of its arcs.
void cutting_add(Cutting *cutting, const Outline *outline, int wall, bool stubs,
                 const Tolerances *tolerances);
// Whether a point is inside one closed outline. `probe` stands in for it beside straight lines.
bool cutting_encloses(const Cutting *parts, Vec point, Vec probe);
void cutting_free(Cutting *cutting);
