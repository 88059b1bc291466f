// The rules of motion, checked just before and just after each instant at which anything happens.
#pragma once

#include "level/world.h"

// Runs a level for so many instants or seconds. Returns NULL, or else the law that was broken.
const char *law_fault(const Sim *sim, int instants, double until);
