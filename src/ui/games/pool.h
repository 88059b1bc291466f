// What the parts of the pool screen share.
#pragma once

#include "game/pool/computer.h"
#include "ui/games/game.h"
#include "ui/games/rivals.h"

typedef struct {
    GameScreen base;
    int rival;     // see rivals.h; the computer's are its PoolSkill
    int racks[2];  // won against that rival
    int winner;    // of this one, once it is settled
    Shot shot;     // being aimed, by either player
    int aimed_at;  // the count of shots for which that was set up, or -1
    bool placing;  // the arrows move the cue ball
    bool as_chips; // the balls of this frame are drawn as cells, after the picture
    bool pressed, dragged;
    Vec pressed_at;
} PoolScreen;

static inline const PoolGame *pool_game_of(const void *screen) {
    return play_state(screen);
}

static inline bool pool_computer_is_up(const PoolScreen *self) {
    return self->rival < POOL_SKILLS && pool_game_of(self)->player == 1;
}

// For PlayOps.
void pool_draw(Play *play, Pen *pen);
void pool_draw_overlay(Play *play, Canvas *canvas, Rect field);
void pool_write_status(Play *play, char *text, size_t size);
