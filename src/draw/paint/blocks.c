#include "draw/paint/blocks.h"

// For each set of quarters, with the top left as bit 0. Fonts leave thin gaps round these, which
// show least if they are of the background, so none is ever made by reversing another.
static const uint32_t blocks[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

static unsigned quarters_in(const Patch *patch, Ink ink) {
    unsigned quarters = 0;
    for (int i = 0; i < QUARTERS; i++)
        quarters |= (unsigned)(patch->quarters[i] == ink) << i;
    return quarters;
}

// The commonest ink that is not `other`. Beside a wall, any open ground comes first.
static Ink commonest(const Patch *patch, Ink other, Layer highest) {
    Ink best = INK_NONE;
    int most = 0;
    for (int i = 0; i < QUARTERS; i++) {
        Ink ink = patch->quarters[i];
        int votes = ink_is_wall(other) && ink_is_open(ink) ? QUARTERS : 0;
        for (int j = 0; j < QUARTERS; j++)
            votes += patch->quarters[j] == ink;
        if (ink != other && ink_layer(ink) <= highest && votes > most) {
            most = votes;
            best = ink;
        }
    }
    return most ? best : patch->ground;
}

// A third colour is shown as the top one if it is of the same kind. So is what lies behind a wall,
// if the floor would be seen to spill over it.
static unsigned top_quarters(const Patch *patch, Ink top, Ink paper) {
    bool vivid = paper != INK_GROUND && paper != INK_PLAYFIELD;
    unsigned quarters = quarters_in(patch, top);
    for (int i = 0; i < QUARTERS; i++) {
        Ink ink = patch->quarters[i];
        bool alike = ink_layer(ink) == ink_layer(top);
        bool behind = ink_is_wall(top) && !ink_is_open(ink) && vivid;
        quarters |= (unsigned)(ink != paper && (alike || behind)) << i;
    }
    return quarters;
}

// Only a ball that is easy to see takes a wall's place: a crowd would leave it full of gaps.
static bool outranks(const Cell *cell, Ink top) {
    if (cell->glyph)
        return ink_layer(cell->ink) >= ink_layer(top);
    if (ink_layer(top) == LAYER_AREA)
        return cell->dots && ink_layer(cell->ink) > LAYER_RULING;
    return cell->dots && !ink_is_wall(top) && ink_role(cell->ink) > ink_role(top);
}

void blocks_resolve(Cell *cell, const Patch *patch) {
    Ink top = patch->quarters[0];
    bool even = true;
    for (int i = 1; i < QUARTERS; i++) {
        even &= patch->quarters[i] == patch->quarters[0];
        top = ink_role(patch->quarters[i]) > ink_role(top) ? patch->quarters[i] : top;
    }
    cell->graphic = true;
    if (even && (ink_layer(top) == LAYER_AREA || outranks(cell, top))) {
        cell->paper = top;
    } else if (outranks(cell, top)) {
        cell->paper = commonest(patch, INK_WALL, LAYER_AREA);
    } else {
        Ink paper = commonest(patch, top, LAYER_BALL);
        *cell = (Cell){blocks[top_quarters(patch, top, paper)], .ink = top, .paper = paper,
                       .graphic = true};
    }
}
