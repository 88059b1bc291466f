// The bytes of a frame: cells that differ from those shown, in the terminal's own codes.
//
// Curses' windows cannot hold true colours unless the terminal's type says so, which that of
// hardly any does, and their refresh would erase pixels. So this uses terminfo directly.
#pragma once

#include "term/look.h"

enum { OUTPUT_LOOKS = 1024 };

typedef struct {
    Ink ink, paper;
    int kind; // of cell; 0 where nothing is remembered
    Look look;
} KnownLook;

typedef struct {
    Text bytes;
    Scheme scheme;
    Canvas shown;
    int column, row; // of the cursor; below 0 if unknown
    Look look;
    KnownLook known[OUTPUT_LOOKS];
} Output;

// Clears the screen, which has that size.
void output_clear(Output *output, Scheme scheme, int columns, int rows);
// Writes what differs from the canvas shown before.
void output_cells(Output *output, const Canvas *canvas);
// Has the next output_cells write a cell, whatever it holds.
void output_forget(Output *output, int column, int row);
// Puts the cursor at a cell, for something after which it may be anywhere.
void output_place(Output *output, int column, int row);
// Sends the bytes, leaving the terminal's attributes plain, and returns how many they were.
size_t output_send(Output *output);
void output_free(Output *output);
