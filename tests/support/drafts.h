// Drafts for tests of the editor. In their JSON, ' stands for ".
#pragma once

#include "edit/draft.h"
#include "geom/outline.h"

// Fails the test unless every object is good.
Draft drafts_start(const char *json);
// Fails unless the value at a path is written just so.
void drafts_check(const Draft *draft, const char *path, const char *json);
// Commits, and fails if that is refused or makes anything but one step.
void drafts_commit(Draft *draft);
// From a point to an outline's chords.
double drafts_distance(const Outline *outline, Vec point);
