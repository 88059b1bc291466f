// Transcripts as tables. Each function returns text, to free().
#pragma once

#include "progress/transcript.h"

typedef ARRAY(Transcript) Transcripts;

// Puts the bundled lessons first, in the course's order, then other lessons, then the topics.
void report_order(Transcript *transcript);

// One student: a row for each lesson and topic. `width` gives the columns that a text takes.
char *report_student(const Transcript *transcript, int (*width)(const char *text));
// A class: a row for each student, and then one for each lesson and topic.
char *report_class(const Transcripts *class, int (*width)(const char *text));
// A row for each student's each lesson and topic. No cell can be taken for a formula.
char *report_csv(const Transcripts *class);
// A list of the transcripts, as they are exported.
char *report_json(const Transcripts *class);
