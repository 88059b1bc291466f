// What a terminal can show, found by asking it.
#pragma once

#include "draw/color.h"

// Zeroed, it is what is known of a terminal that has said nothing.
typedef struct {
    bool answered; // the last of the questions
    bool kitty, sixel, true_color;
    bool has_paper;
    Rgb paper;                   // its background
    int cell_width, cell_height; // in pixels
    int width, height;           // the same for the whole screen, where sixel gives it
    int registers;               // the colours that one sixel image may have
} Abilities;

// Under tmux and screen, kitty's question would become the window's title.
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_SIZES "\033[16t\033[?2;1;0S"
// The background; whether a true colour that is set stays so; the registers; and last the
// attributes, which every terminal gives.
#define ASK_ABILITIES                                                                              \
    "\033]11;?\033\\"                                                                              \
    "\033[48;2;1;2;3m\033P$qm\033\\\033[m"                                                         \
    "\033[?1;1;0S" ASK_SIZES "\033[c"

// Takes in one whole reply.
void abilities_note(Abilities *abilities, const char *reply);
