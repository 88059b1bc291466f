// What the game screens share.
#pragma once

#include "ui/games/record.h"
#include "ui/table.h"

// The first member of each game's screen.
typedef struct {
    TableView table;
    Record record;
} GameScreen;

static inline Record *game_record(TableView *table) {
    return &((GameScreen *)table)->record;
}

// For TableOps.
void game_free(TableView *table);

// Takes a player's action; if the rules allow it, a paused game runs on.
bool game_act(TableView *table, Action action);
// For a Binding.
void game_play_again(void *table, const Input *input);
// A different one for every game.
uint64_t game_seed(void);
