#include "geom/polynomial.h"

#include "geom/vec.h"

static double evaluate(const double *terms, int degree, double time, double *slope) {
    double value = terms[degree];
    *slope = 0;
    for (int i = degree; i-- > 0;) {
        *slope = *slope * time + value;
        value = value * time + terms[i];
    }
    return value;
}

// The one root between two times: Newton's method, and halving whenever that leaves the bracket.
static double root_between(const double *terms, int degree, double early, double late, bool falls) {
    double time = early;
    for (int step = 0; step < 200; step++) {
        double slope, value = evaluate(terms, degree, time, &slope);
        *((value > 0) == falls ? &early : &late) = time;
        double next = time - value / slope;
        if (fabs(next - time) <= 0x1p-51 * time)
            break;
        if (!(next > early && next < late))
            next = (early + late) / 2;
        if (next == early || next == late)
            break;
        time = next;
    }
    return time;
}

// Lists the first `most` changes of sign. There is at most one between two of the derivative's.
static int find_roots(const double *terms, int degree, double limit, int most, double *roots) {
    double derivative[MAX_DEGREE], cuts[MAX_DEGREE + 1];
    for (int i = 0; i < degree; i++)
        derivative[i] = (i + 1) * terms[i + 1];
    int cut_count = degree > 1 ? find_roots(derivative, degree - 1, limit, degree, cuts) : 0;
    cuts[cut_count++] = limit;
    int count = 0;
    double early = 0, slope;
    bool was_above = terms[0] > 0;
    for (int i = 0; i < cut_count && count < most; early = cuts[i++]) {
        bool above = evaluate(terms, degree, cuts[i], &slope) > 0;
        if (above != was_above)
            roots[count++] = root_between(terms, degree, early, cuts[i], was_above);
        was_above = above;
    }
    return count;
}

double polynomial_first_root(const Polynomial *polynomial, double limit) {
    int degree = MAX_DEGREE;
    while (degree > 0 && polynomial->terms[degree] == 0)
        degree--;
    double root = INFINITY;
    find_roots(polynomial->terms, degree, limit, 1, &root);
    return root;
}
