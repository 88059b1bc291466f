// Makes a course from a seed. A hole is a corridor that winds through a grid, with an obstacle in
// some of its cells. Each is played by the search of `carom solve`, and made again until that
// finds a way within its par.
#pragma once

enum { ARCHITECT_HOLES = 9 };

// The JSON of a hole, counted from 0; later ones are harder. To free().
char *architect_hole(const char *seed, int hole);

typedef struct {
    char text[16];
} DailySeed;

// Today's date, such as 2027-01-04.
DailySeed architect_today(void);
