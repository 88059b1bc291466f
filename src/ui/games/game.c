#include "ui/games/game.h"

#include "base/clock.h"

void game_free(TableView *table) {
    record_free(game_record(table));
}

bool game_act(TableView *table, Action action) {
    bool taken = table_act(table, action);
    table->paused &= !taken;
    return taken;
}

void game_play_again(void *table, const Input *input) {
    if (input->phase == INPUT_PRESS)
        table_restart(table);
}

uint64_t game_seed(void) {
    return (uint64_t)(clock_seconds() * 1e6);
}
