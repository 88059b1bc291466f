// What the game screens share.
#pragma once

#include "ui/games/record.h"
#include "ui/play/play.h"

// The first member of each game's screen.
typedef struct {
    Play play;
    Record record;
} GameScreen;

static inline Record *game_record(Play *play) {
    return &((GameScreen *)play)->record;
}

// For PlayOps.
void game_free(Play *play);
// The field then has the whole screen.
void game_write_no_panel(Play *play, Panel *panel);

// Takes a player's action; if the rules allow it, a paused game runs on.
bool game_act(Play *play, Action action);
// For a Binding.
void game_play_again(void *play, const Input *input);
// A row for a game's bindings, by which the player signs a score in the top five.
#define GAME_SIGN_BINDING                                                                          \
    {                                                                                              \
        {INPUT_TAB}, "tab", "your initials", "Sign a top score", game_sign, game_can_sign,         \
            .once = true                                                                           \
    }
void game_sign(void *play, const Input *input);
bool game_can_sign(const void *play);
// A different one for every game.
uint64_t game_seed(void);
