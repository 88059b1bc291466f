// Writes events to standard output as a table, JSON lines or CSV.
#pragma once

#include "level/world.h"

// In the order of the --format choices.
typedef enum { FORMAT_TABLE, FORMAT_JSONL, FORMAT_CSV } TraceFormat;

typedef struct TraceWriter TraceWriter;

// Writes the heading, if the format has one. The level's bounds tell a table how many digits count.
TraceWriter *trace_writer_new(TraceFormat format, const World *world, bool has_rules);
void trace_writer_free(TraceWriter *writer);
void trace_write_event(TraceWriter *writer, const Event *event);
void trace_write_end(TraceWriter *writer, const Sim *sim, int ball);
// A line with the score so far. `rule` may be NO_INDEX.
void trace_write_rule(TraceWriter *writer, const char *event, double time, int rule, double score);
