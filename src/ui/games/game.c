#include "ui/games/game.h"

#include "base/clock.h"

void game_free(Play *play) {
    record_free(game_record(play));
}

bool game_act(Play *play, Action action) {
    bool taken = play_act(play, action);
    play->paused &= !taken;
    return taken;
}

void game_play_again(void *play, const Input *input) {
    if (input->phase == INPUT_PRESS)
        play_restart(play);
}

void game_sign(void *play, const Input *input) {
    (void)input;
    record_sign(game_record(play));
}

bool game_can_sign(const void *play) {
    return record_can_sign(&((const GameScreen *)play)->record);
}

uint64_t game_seed(void) {
    return (uint64_t)(clock_seconds() * 1e6);
}

void game_write_no_panel(Play *play, Panel *panel) {
    (void)play, (void)panel;
}
