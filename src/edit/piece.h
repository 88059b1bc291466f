// The things that can be added to a level, and how each is made from the points an author gives.
#pragma once

#include "edit/selection.h"

typedef enum {
    FORM_LINE,   // any number of points
    FORM_CURVE,  // the same, with a smooth path through them
    FORM_CIRCLE, // the centre, then a point on it
    FORM_ARC,    // the two ends, then a point between them
    FORM_STAMP,  // ready made: only where it goes
} Form;

typedef struct {
    const char *name, *help;
    Group group;
    Form form;
    const char *keys; // a JSON object; its lengths are in units of piece_add's `size`
    LevelKind game;   // a sandbox that gets this piece becomes that game
    const char *role; // or NULL
} Piece;

enum { PIECE_WALL, PIECE_CURVE, PIECE_CIRCLE, PIECE_ARC, PIECE_BALL };

// Those five come first, and the roles of the games last. The list ends with a NULL name.
const Piece *piece_list(void);

// How many points finish a piece; 0 for a line, which has no end of its own.
size_t piece_points_needed(const Piece *piece);

// Adds a piece to the draft's pending step, and returns it; or adds nothing and returns the level,
// if the points are too few. A line that comes back to its start is closed.
Selection piece_add(Draft *draft, const Piece *piece, const Points *points, double size);
