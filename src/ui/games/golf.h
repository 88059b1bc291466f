// The minigolf screen's state, shared by golf.c, which plays a hole, and golf_round.c.
#pragma once

#include "game/golf/round.h"
#include "ui/games/game.h"

typedef struct {
    GameScreen base; // its record is the hole's

    Round round;
    Record round_record;
    bool going_on;    // the next start is the round's next turn, and no restart
    Progress resumed; // how that turn stands
    bool offered;     // a saved round has been looked for
    char *kept;       // the round as it was last saved, or NULL
    double kept_putt; // when the putt began whose outcome that holds, or NAN

    Putt putt;
    Vec aimed_from;
    bool advised; // the putt is the hint's, and obstacles stand still so that it stays true
    bool show_card;
    // The mouse, while its button is down.
    bool pressed, dragged;
    Vec pressed_at;
    Putt putt_before;
} GolfScreen;

// Starts a turn on the screen's level, or the whole round at its first.
GolfGame *golf_round_start(GolfScreen *golf);
// For every tick: offers a saved round, marks the card, and saves the round.
void golf_round_follow(GolfScreen *golf);
// Whether the turn has ended, and is on the card.
bool golf_turn_is_over(const void *golf);
// To the next turn, or after the last to a new round.
void golf_round_go_on(GolfScreen *golf);
// The one whose top five the screen ends with.
Record *golf_final_record(GolfScreen *golf);
// The card, with the result if the turn is over.
void golf_round_draw(GolfScreen *golf, Canvas *canvas, Rect field);
void golf_round_free(GolfScreen *golf);
