// The lines of the list in the panel.
#pragma once

#include "edit/property.h"
#include "ui/editor/editor.h"

typedef struct {
    char *name, *value, *help; // the last two may be NULL
    Ink ink;                   // of the value
    int key;                   // of a command
} Row;

typedef ARRAY(Row) Rows;

// Those of the editor's mode: properties, pieces or commands.
Rows rows_present(Editor *editor);
void rows_free(Rows *rows);
// The properties of the selection, until the panel has the keys. Free their rows.
Properties rows_properties(Editor *editor);
