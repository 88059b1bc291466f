// Numbers as people read them. The text lives to the end of the expression: figure(x).text.
#pragma once

#include "geom/vec.h"

typedef struct {
    char text[40];
} Figure;

// Two decimals, fewer from 1000 up, and an exponent when huge. Never "-0.00".
Figure figure(double value);
// "(-0.60, 0.80)"
Figure figure_vector(Vec vector);
