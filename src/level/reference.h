// The level format described for others, from the same schemas that read it. Both are to free().
#pragma once

// A JSON Schema (draft 7), which gives text editors completion and help.
char *reference_schema(void);
// The lists of keys in carom-level(5), in mdoc.
char *reference_manual(void);
