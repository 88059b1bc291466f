// Numbers as people read them. The text lives to the end of the expression: figure(x).text.
//
// A `scale` is how large such numbers usually are, as a rule the size of the level. Under 1 it adds
// decimals. A number too small for the decimals gets an exponent, unless beside the scale it is
// mere rounding error.
#pragma once

#include "geom/vec.h"

typedef struct {
    char text[40];
} Figure;

// Two decimals, fewer from 1000 up, and an exponent when huge. Never "-0.00".
Figure figure(double value);
Figure figure_scaled(double value, double scale);
// "(-0.60,  0.80)", in 16 columns or so.
Figure figure_vector(Vec vector, double scale);
// The same, but longer where that tells apart the places of a level far from the origin.
Figure figure_point(Vec point, double scale);
