// A level behaves alike when it is mirrored, listed in another order, and has its walls cut up.
#pragma once

// Runs a level, given as JSON, beside such an image of it through the first few events, before
// chaos can have parted them. Returns NULL if they agree.
const char *image_fault(const char *json);
