// The computer as a pool player. It tries shots on copies of the game, and its arm is unsteady.
#pragma once

#include "game/pool/pool.h"

typedef enum { POOL_EASY, POOL_FAIR, POOL_HARD, POOL_SKILLS } PoolSkill;

// Where it puts a ball in hand. The rules allow that place.
Vec pool_choose_place(const PoolGame *game);
// The shot as it comes off the cue. The same game always gets the same one.
Shot pool_choose_shot(const PoolGame *game, PoolSkill skill);
