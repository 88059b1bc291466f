// Pinball players, to show that skill pays. None looks into the future.
#pragma once

#include "game/pinball/pinball.h"

typedef enum {
    PINBOT_MASHER,  // taps either flipper, some six times a second, without looking
    PINBOT_DRUMMER, // taps left and right in turn, each soon after the other has dropped
    // Catches the ball, and shoots at what is lit with the timing that it found in practice. Each
    // shot is up to 20 ms early or late.
    PINBOT_AIMER,
} Pinbot;

typedef struct {
    double median, seconds; // a game's score, and its mean length
    int unfinished, rescues;
    int missions; // done, in all games
} PinbotResult;

// Plays games with the seeds from `seed` on.
PinbotResult pinbot_play(const World *table, Pinbot bot, int games, uint64_t seed);
