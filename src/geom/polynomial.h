// Polynomials of degree 4 or less, in time.
#pragma once

enum { MAX_DEGREE = 4 };

typedef struct {
    double terms[MAX_DEGREE + 1]; // the constant first
} Polynomial;

// The first time up to `limit`, which is finite, at which a polynomial that starts above zero
// reaches it; INFINITY if it does not.
double polynomial_first_root(const Polynomial *polynomial, double limit);
