// A problem's picture and its worked steps.
#pragma once

#include "draw/teach/diagram.h"
#include "problems/problem.h"

// At stage 0, with what is given; stage 1 adds the answer. The problem must outlive it.
Diagram *problem_diagram(const Problem *problem);
// A note for each step, broken at its equals signs to fit the columns. The last is the answer.
Notes problem_working(const Problem *problem, int columns);
