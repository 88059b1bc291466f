// Images by kitty's graphics protocol. Only with HAVE_ZLIB.
#pragma once

#include "base/text.h"
#include "draw/paint/image.h"

#define KITTY_DELETE_ALL "\033_Ga=d,d=A,q=2\033\\"

typedef struct Kitty Kitty;

Kitty *kitty_new(void);
void kitty_free(Kitty *kitty);
// Adds the image, to be shown from the cursor over so many cells. It takes the place of any other
// with its number, which must be above 0. Text shows only through cells that are holes: kitty 0.26
// spoils all text on the screen while an image lies beneath any.
void kitty_add(Kitty *kitty, Text *out, Image image, int number, int columns, int rows);
void kitty_delete(Text *out, int number);
