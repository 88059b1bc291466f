// A question on the bottom line. Screens ask through app_prompt and app_ask.
#pragma once

#include "draw/canvas.h"
#include "term/input.h"

// A zeroed prompt asks nothing.
typedef struct {
    char *question;
    char *choices; // the letters that answer it; NULL when a line of text does
    ARRAY(uint32_t) typed;
    size_t cursor;
    bool untouched; // the text is still the one offered, and typing replaces it
    void (*on_text)(void *self, const char *text);
    void (*on_choice)(void *self, int choice);
    void *self;
} Prompt;

void prompt_offer(Prompt *prompt, const char *text);
// The prompt is cleared before its answer is handed on, so that may ask another.
void prompt_input(Prompt *prompt, const Input *input);
void prompt_draw(const Prompt *prompt, Canvas *canvas, Rect line);
// The choice that is drawn in a column of that line, or INPUT_NONE.
int prompt_choice_at(const Prompt *prompt, Rect line, int column);
void prompt_clear(Prompt *prompt);
