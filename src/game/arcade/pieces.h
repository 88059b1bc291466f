// What rules can name and change: the walls, zones, movers and balls of a game in play.
#pragma once

#include "level/world.h"
#include "sim/sim.h"

typedef enum { PIECE_NONE, PIECE_WALL, PIECE_ZONE, PIECE_MOVER, PIECE_BALL, PIECE_KINDS } PieceKind;

typedef struct {
    PieceKind kind;
    int index;
} PieceId;

typedef struct {
    const char *name;
    int hits; // or entries, since it was last brought back
    bool gone;
    union {
        struct {
            double target; // of a mover that has been started
            bool running;
        };
        struct {
            int model;          // a ball is like this one of the level's
            uint32_t serial;    // it changes when the number goes to another ball
            double still_since; // INFINITY while it moves
        };
    };
} GamePiece;

// How many are left of the names in a rule's `what` and `without`.
typedef struct {
    int what, without;
} Remaining;

typedef struct {
    const Level *level;
    ARRAY(GamePiece) of[PIECE_KINDS];
    Remaining remaining[ARCADE_MAX_RULES];
    ARRAY(int) closing; // walls that wait for a ball to get out of the way
    bool shuttling;     // some mover must be turned round at its ends
    uint32_t serials;
} Pieces;

void pieces_start(Pieces *pieces, const Level *level);
// Gives a struct copy lists of its own.
void pieces_unshare(Pieces *pieces);
void pieces_free(Pieces *pieces);

static inline GamePiece *piece_at(const Pieces *pieces, PieceId id) {
    return &pieces->of[id.kind].items[id.index];
}

// Returns false if it was gone already, or cannot go.
bool piece_remove(Pieces *pieces, Sim *sim, PieceId id);
void piece_open(Pieces *pieces, Sim *sim, PieceId id);
// Shuts a wall, and brings back a wall or zone.
void piece_close(Pieces *pieces, Sim *sim, PieceId id);
void piece_start(Pieces *pieces, Sim *sim, PieceId id);
// Also brings back a ball that is gone. Returns false, having changed nothing, if it does not fit.
bool pieces_place_ball(Pieces *pieces, Sim *sim, int ball, Vec position, Vec velocity);
// A ball like one of the level's. NO_INDEX if it does not fit.
int pieces_add_ball(Pieces *pieces, Sim *sim, int model, Vec position, Vec velocity);

// While they are busy, pieces_tend must be called many times a second.
bool pieces_are_busy(const Pieces *pieces);
void pieces_tend(Pieces *pieces, Sim *sim);
