#include "algebra/notation.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { DECIMALS = 2, DIGITS = 3, MOST_EXTRA_DIGITS = 8 };
// Outside this range of sizes a number is written to DIGITS digits, and within it to decimals.
static const double SMALL = 0.095, LARGE = 1e7;

// A half is rounded away from zero, as at school, on whichever side of it the double has fallen.
static const double PAST_A_TIE = 1 + 1e-13;

static bool is_whole(double number, double size) {
    return size < LARGE && fabs(number - round(number)) <= 1e-13 + 1e-11 * size;
}

static double size_of(Value value) {
    return greater(fabs(value.vector.x), fabs(value.vector.y));
}

static bool has_decimals(Value value) {
    return value.kind == VALUE_ANGLE || (size_of(value) >= SMALL && size_of(value) < LARGE);
}

static int usual_decimals(double size) {
    return size < 1e3 ? DECIMALS : size < 1e4 ? 1 : 0;
}

// One number of a value, with up to `extra` more digits than usual.
static Written write_part(double number, Value value, int extra) {
    double size = size_of(value);
    Written part;
    if (is_whole(value.vector.x, size) && is_whole(value.vector.y, size)) {
        snprintf(part.text, sizeof part.text, "%ld", lround(number));
    } else if (has_decimals(value)) {
        int usual = usual_decimals(size), decimals = usual + extra;
        double rounded = text_round(number * PAST_A_TIE, decimals);
        while (decimals > usual && text_round(rounded, decimals - 1) == rounded)
            decimals--;
        snprintf(part.text, sizeof part.text, "%.*f", decimals, rounded + 0.0);
    } else {
        bool lost = fabs(number) < size * pow(10, -DIGITS - extra);
        snprintf(part.text, sizeof part.text, "%.*g", DIGITS + extra, lost ? 0 : number);
    }
    return part;
}

static Written write_value(Value value, int extra) {
    Written written = {"?"};
    if (!value_is_known(value))
        return written;
    if (value.kind == VALUE_DIRECTION)
        value = (Value){VALUE_ANGLE, {fmod(vec_degrees(value.vector) + 360, 360), 0}};
    if (value.kind == VALUE_ANGLE && !extra)
        value.vector.x = text_round(value.vector.x, DECIMALS);
    Written x = write_part(value.vector.x, value, extra);
    if (value_is_pair(value))
        snprintf(written.text, sizeof written.text, "(%.28s, %.28s)", x.text,
                 write_part(value.vector.y, value, extra).text);
    else
        snprintf(written.text, sizeof written.text, "%.28s%s", x.text,
                 value.kind == VALUE_ANGLE ? "°" : "");
    return written;
}

Written neat_value(Value value) {
    return write_value(value, 0);
}

Written neat(double number) {
    return neat_value(value_scalar(number));
}

Written neat_vector(Vec vector) {
    return neat_value(value_vector(vector));
}

Written neat_factor(double number) {
    Written plain = neat(number), written = plain;
    if (plain.text[0] == '-')
        snprintf(written.text, sizeof written.text, "(%.28s)", plain.text);
    return written;
}

Written neat_angle(double degrees) {
    return neat_value((Value){VALUE_ANGLE, {degrees, 0}});
}

Value value_as_written(Value value) {
    if (value.kind == VALUE_DIRECTION)
        return value;
    return (Value){value.kind, expression_evaluate(neat_value(value).text, NULL).value.vector};
}

// ---- Sums ----

// Adds a name's value, or the part of it that ".x" or ".y" picks. Returns the rest of the formula.
static const char *add_operand(Text *text, Name name, Value value, int extra) {
    const char *rest = name.end;
    Written written = write_value(value, extra);
    if (rest[0] == '.' && (rest[1] == 'x' || rest[1] == 'y')) {
        written =
            write_value(value_scalar(rest[1] == 'x' ? value.vector.x : value.vector.y), extra);
        rest += 2;
    }
    bool leads = text->count == 0 || text->items[text->count - 1] == '(' ||
                 (text->count >= 2 && text->items[text->count - 2] == ',');
    bool squared = strncmp(rest, "²", strlen("²")) == 0;
    text_add(text, written.text[0] == '-' && (!leads || squared) ? "(%s)" : "%s", written.text);
    return rest;
}

static Sum fill_in(const char *formula, const Names *names, const Scope *scope, int extra) {
    Text text = {0};
    for (size_t i = 0; i < names->count; i++) {
        Value value;
        scope->find(scope->self, names->items[i], &value);
        text_add_bytes(&text, formula, (size_t)(names->items[i].start - formula));
        formula = add_operand(&text, names->items[i], value, extra);
    }
    Sum sum = {.relation = "="};
    snprintf(sum.text, sizeof sum.text, "%s%s", text.items ? text.items : "", formula);
    array_free(&text);
    return sum;
}

// Half of the last place to which a value is written.
static double rounding_of(Value value) {
    double size = size_of(value);
    if (has_decimals(value) || is_whole(size, size))
        return pow(10, -usual_decimals(size)) / 2;
    return pow(10, floor(log10(size)) - (DIGITS - 1)) / 2;
}

static bool holds(const Sum *sum, Value result) {
    Value worked = expression_evaluate(sum->text, NULL).value;
    Vec miss = vec_sub(worked.vector, value_as_written(result).vector);
    double allowed = rounding_of(result) * (1 + 1e-9);
    return fabs(miss.x) <= allowed && fabs(miss.y) <= allowed;
}

Sum neat_sum(const char *formula, const Scope *scope, Value result) {
    Names names = expression_names(formula, scope);
    Sum sum = fill_in(formula, &names, scope, 0);
    for (int extra = 1; !holds(&sum, result) && extra <= MOST_EXTRA_DIGITS; extra++)
        sum = fill_in(formula, &names, scope, extra);
    if (!holds(&sum, result)) {
        sum = fill_in(formula, &names, scope, 1);
        sum.relation = "≈";
    }
    array_free(&names);
    return sum;
}
