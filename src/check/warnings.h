// The warnings that take a search, such as for leaks and for goals out of reach.
#pragma once

#include "base/reporter.h"
#include "check/load.h"

void load_add_warnings(Loaded *loaded);
// The same, telling how far the search for leaks has got.
void load_add_warnings_reporting(Loaded *loaded, Reporter reporter);
