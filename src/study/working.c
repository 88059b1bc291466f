#include "study/working.h"

Step working_step(const Facts *facts, Quantity quantity) {
    const Formula *formula = method_formula(facts, quantity);
    Value value = facts_value(facts, quantity);
    Step step = {quantity, method_symbol(facts, quantity), .result = neat_value(value)};
    if (formula) {
        Context context = {.facts = facts};
        Scope scope = context_scope(&context);
        step.formula = formula->shown;
        step.sum = neat_sum(formula->expression, &scope, value);
    }
    return step;
}

static void add_steps(Steps *steps, const Facts *facts, Quantity quantity, Quantities *known) {
    *known |= quantity_bit(quantity);
    const Formula *formula = method_formula(facts, quantity);
    Names names = formula ? expression_names(formula->expression, &quantity_scope) : (Names){0};
    for (size_t i = 0; i < names.count; i++) {
        Quantity operand = quantity_named(names.items[i]);
        if (!(*known & quantity_bit(operand)))
            add_steps(steps, facts, operand, known);
    }
    array_free(&names);
    array_push(steps, working_step(facts, quantity));
}

Steps working_steps(const Facts *facts, Quantity quantity, Quantities given) {
    Steps steps = {0};
    add_steps(&steps, facts, quantity, &given);
    return steps;
}

// ---- Ranges ----

// The ranges that are known of one bounce's quantities.
typedef struct {
    Quantities begun;
    Box of[QUANTITY_COUNT];
} Ranges;

// A context in which one use of one name is a little off.
typedef struct {
    Scope exact;
    const char *use;
    Vec shift;
} Nudged;

static bool find_nudged(const void *self, Name name, Value *value) {
    const Nudged *nudged = self;
    bool found = nudged->exact.find(nudged->exact.self, name, value);
    if (name.start == nudged->use)
        value->vector = vec_add(value->vector, nudged->shift);
    return found;
}

static Box expression_range(const Context *context, const char *expression, Ranges *own);

static Box with_rounded(Box range, ValueKind kind) {
    Vec low = value_as_written((Value){kind, range.low}).vector;
    return box_include(box_include(range, low), value_as_written((Value){kind, range.high}).vector);
}

static Box quantity_range(const Facts *facts, Quantity quantity, Ranges *ranges) {
    if (ranges->begun & quantity_bit(quantity))
        return ranges->of[quantity];
    Value value = facts_value(facts, quantity);
    ranges->begun |= quantity_bit(quantity); // formulas may go round in a circle
    ranges->of[quantity] = with_rounded((Box){value.vector, value.vector}, value.kind);
    const Formula *formula = method_formula(facts, quantity);
    if (formula)
        ranges->of[quantity] = with_rounded(
            expression_range(&(Context){.facts = facts}, formula->expression, ranges), value.kind);
    return ranges->of[quantity];
}

// Rounding errors are small, so the effects of the operands' errors simply add up.
static Box expression_range(const Context *context, const char *expression, Ranges *own) {
    Nudged nudged = {.exact = context_scope(context)};
    Vec exact = context_value(context, expression).vector;
    Box range = {exact, exact};
    Names names = expression_names(expression, &quantity_scope);
    for (size_t i = 0; i < names.count; i++) {
        Name name = names.items[i];
        const Facts *facts = context_facts(context, name);
        Quantity quantity = quantity_named(name);
        Box operand = quantity_range(facts, quantity, name.index ? &(Ranges){0} : own);
        Vec middle = facts_value(facts, quantity).vector;
        Box effect = {{0, 0}, {0, 0}};
        for (int corner = 0; corner < 4; corner++) {
            nudged.use = name.start;
            nudged.shift = vec_sub(vec(corner & 1 ? operand.high.x : operand.low.x,
                                       corner & 2 ? operand.high.y : operand.low.y),
                                   middle);
            Value value = expression_evaluate(expression, &(Scope){find_nudged, &nudged}).value;
            if (value_is_known(value))
                effect = box_include(effect, vec_sub(value.vector, exact));
        }
        range = (Box){vec_add(range.low, effect.low), vec_add(range.high, effect.high)};
    }
    array_free(&names);
    return range;
}

Box working_range(const Context *context, const char *expression) {
    Value exact = context_value(context, expression);
    if (!value_is_known(exact))
        return box_empty();
    return with_rounded(expression_range(context, expression, &(Ranges){0}), exact.kind);
}
