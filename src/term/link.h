// Whether the way to the terminal is quick enough for pixels, judged by how late it answers.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { LINK_UNTRIED, LINK_QUICK, LINK_SLOW } LinkSpeed;

typedef struct {
    LinkSpeed speed;
    double lateness; // the seconds by which frames have been late, less those since made up
} Link;

// A frame of at least so many bytes says something about the link.
enum { LINK_TELLING_BYTES = 1500 };

// Notes that so many bytes delayed an answer by so many seconds. A slow link stays so.
void link_note(Link *link, size_t bytes, double seconds);
