// Exact arithmetic on expansions: a number is a sum of doubles whose bits do not overlap, smallest
// first, so that the last one has the sign of the whole (Priest 1991, Shewchuk 1997).
#include "geom/predicates.h"

// The most terms that a difference, a product of two differences and the circle test can need.
enum { DIFFERENCE_TERMS = 2, PRODUCT_TERMS = 16, CIRCLE_TERMS = 4 * PRODUCT_TERMS * PRODUCT_TERMS };

typedef struct {
    double *terms;
    int count;
} Expansion;

typedef struct {
    double room[2][DIFFERENCE_TERMS];
    Expansion x, y;
} ExactVec;

static void add(Expansion *sum, double value) {
    if (value == 0)
        return;
    int kept = 0;
    for (int i = 0; i < sum->count; i++) {
        double term = sum->terms[i], total = value + term, part = total - value;
        double error = (value - (total - part)) + (term - part);
        if (error != 0)
            sum->terms[kept++] = error;
        value = total;
    }
    if (value != 0)
        sum->terms[kept++] = value;
    sum->count = kept;
}

static void add_product(Expansion *sum, double sign, Expansion a, Expansion b) {
    for (int i = 0; i < a.count; i++) {
        for (int j = 0; j < b.count; j++) {
            double factor = sign * a.terms[i], product = factor * b.terms[j];
            add(sum, fma(factor, b.terms[j], -product));
            add(sum, product);
        }
    }
}

static void subtract(ExactVec *difference, Vec a, Vec b) {
    difference->x = (Expansion){difference->room[0], 0};
    difference->y = (Expansion){difference->room[1], 0};
    add(&difference->x, a.x);
    add(&difference->x, -b.x);
    add(&difference->y, a.y);
    add(&difference->y, -b.y);
}

static void add_cross(Expansion *sum, const ExactVec *a, const ExactVec *b) {
    add_product(sum, 1, a->x, b->y);
    add_product(sum, -1, a->y, b->x);
}

static void add_dot(Expansion *sum, const ExactVec *a, const ExactVec *b) {
    add_product(sum, 1, a->x, b->x);
    add_product(sum, 1, a->y, b->y);
}

static double leading_term(Expansion number) {
    return number.count ? number.terms[number.count - 1] : 0;
}

double orient_exactly(Vec a, Vec b, Vec c) {
    ExactVec ab, ac;
    subtract(&ab, b, a);
    subtract(&ac, c, a);
    double room[PRODUCT_TERMS];
    Expansion area = {room, 0};
    add_cross(&area, &ab, &ac);
    return leading_term(area);
}

// The test once more in wider numbers, which settles nearly all points rounded onto a circle.
static double in_circle_widely(Vec a, Vec b, Vec c, Vec d) {
    long double sines[2], cosines[2], size = 1;
    for (int i = 0; i < 2; i++) {
        long double x = i ? d.x : c.x, y = i ? d.y : c.y;
        long double ax = a.x - x, ay = a.y - y, bx = b.x - x, by = b.y - y;
        sines[i] = ax * by - ay * bx;
        cosines[i] = ax * bx + ay * by;
        size *= (fabsl(ax) + fabsl(ay)) * (fabsl(bx) + fabsl(by));
    }
    long double result = sines[1] * cosines[0] - sines[0] * cosines[1];
    return fabsl(result) > 0x1p-60L * size && LDBL_MANT_DIG >= 64 ? (double)result : 0;
}

double in_circle_exactly(Vec a, Vec b, Vec c, Vec d) {
    double wide = in_circle_widely(a, b, c, d);
    if (wide != 0)
        return wide;
    double rooms[4][PRODUCT_TERMS], room[CIRCLE_TERMS];
    Expansion sines[] = {{rooms[0], 0}, {rooms[1], 0}}, cosines[] = {{rooms[2], 0}, {rooms[3], 0}};
    for (int i = 0; i < 2; i++) {
        ExactVec to_a, to_b;
        subtract(&to_a, a, i ? d : c);
        subtract(&to_b, b, i ? d : c);
        add_cross(&sines[i], &to_a, &to_b);
        add_dot(&cosines[i], &to_a, &to_b);
    }
    Expansion result = {room, 0};
    add_product(&result, 1, sines[1], cosines[0]);
    add_product(&result, -1, sines[0], cosines[1]);
    return leading_term(result);
}
