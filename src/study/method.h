// How each quantity is worked out by hand. Captions, hints, answer keys and marking all follow it.
#pragma once

#include "study/facts.h"

typedef struct {
    Quantity quantity;
    Quantity needs;         // it applies only where this is not zero
    const char *shown;      // in the diagram's symbols: "2a - v'"
    const char *expression; // in a lesson's names: "stretched - flipped"
} Formula;

// The first formula that gives the engine's own value for this bounce, so that none is ever shown
// where it does not hold. NULL if there is none.
const Formula *method_formula(const Facts *facts, Quantity quantity);
// What the diagram and worked steps call it.
const char *method_symbol(const Facts *facts, Quantity quantity);
// A nudge towards it, with no numbers; NULL if it is not something to work out.
const char *method_hint(const Facts *facts, Quantity quantity);
