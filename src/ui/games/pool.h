// What the parts of the pool screen share.
#pragma once

#include "game/pool/computer.h"
#include "ui/games/game.h"

// The first three are the computer, by PoolSkill.
typedef enum { RIVAL_FRIEND = POOL_SKILLS, RIVAL_NOBODY, RIVALS } Rival;

typedef struct {
    GameScreen base;
    int rival;    // a PoolSkill or a Rival
    int racks[2]; // won against that rival
    int winner;   // of this one, once it is settled
    Shot shot;    // being aimed, by either player
    int aimed_at; // the count of shots for which that was set up, or -1
    bool placing; // the arrows move the cue ball
    bool pressed, dragged;
    Vec pressed_at;
} PoolScreen;

extern const char *const pool_skill_names[POOL_SKILLS];

static inline const PoolGame *pool_game_of(const void *screen) {
    return play_state(screen);
}

static inline bool pool_computer_is_up(const PoolScreen *self) {
    return self->rival < POOL_SKILLS && pool_game_of(self)->player == 1;
}

// Where the list of rivals is, with its frame.
Rect pool_rivals_box(Rect field);

// For PlayOps.
void pool_draw(Play *play, Pen *pen);
void pool_draw_overlay(Play *play, Canvas *canvas, Rect field);
void pool_write_status(Play *play, char *text, size_t size);
