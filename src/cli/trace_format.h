// Writes events to standard output as a table, JSON lines or CSV.
#pragma once

#include "level/world.h"

// In the order of the --format choices.
typedef enum { FORMAT_TABLE, FORMAT_JSONL, FORMAT_CSV } TraceFormat;

typedef struct TraceWriter TraceWriter;

// Writes the heading, if the format has one. The level's bounds tell a table how many digits count.
// `every` is the seconds between samples, or 0 for none.
TraceWriter *trace_writer_new(TraceFormat format, const World *world, bool has_rules, double every);
void trace_writer_free(TraceWriter *writer);
void trace_write_event(TraceWriter *writer, const Event *event);
// When the next samples are due; INFINITY for never. A run must not pass that time.
double trace_next_sample(const TraceWriter *writer);
// Writes one for each ball if they are due, and returns whether they were.
bool trace_write_samples(TraceWriter *writer, const Sim *sim);
void trace_write_end(TraceWriter *writer, const Sim *sim, int ball);
// A line with the score so far. `rule` may be NO_INDEX.
void trace_write_rule(TraceWriter *writer, const char *event, double time, int rule, double score);
