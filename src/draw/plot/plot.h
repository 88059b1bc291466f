// A chart with its axes, for the screen and for paper alike.
#pragma once

#include "draw/paper.h"
#include "lab/chart.h"

// A view whose units are its dots.
View plot_view(Rect area);
// Fills the pen's view, which must be such a one. Returns the box within the axes.
Box plot_draw(Pen *pen, const Chart *chart);
// Adds a page.
void plot_sheet(Paper *paper, const Chart *chart, const char *title);
// The least of 1, 2 or 5 times a power of ten that cuts a span into `most` parts or fewer.
double plot_tick_step(double span, double most);
