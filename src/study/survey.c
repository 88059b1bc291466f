#include "study/survey.h"

#include <string.h>

#include "algebra/notation.h"
#include "base/text.h"

const Facts *survey_facts(Survey *survey, int bounce) {
    for (size_t i = 0; i < survey->known.count; i++)
        if (survey->known.items[i].bounce == bounce)
            return survey->known.items[i].facts;
    Facts found;
    Facts *facts =
        facts_find(survey->world, bounce, &found) ? memory_copy(&found, 1, sizeof found) : NULL;
    array_push(&survey->known, (SurveyEntry){bounce, facts});
    return facts;
}

void survey_free(Survey *survey) {
    for (size_t i = 0; i < survey->known.count; i++)
        free(survey->known.items[i].facts);
    array_free(&survey->known);
}

const Facts *context_facts(const Context *context, Name name) {
    if (name.index == 0)
        return context->facts;
    return context->survey ? survey_facts(context->survey, name.index) : NULL;
}

static bool find(const void *self, Name name, Value *value) {
    if (!quantity_scope.find(NULL, name, value))
        return false;
    const Facts *facts = context_facts(self, name);
    if (facts)
        *value = facts_value(facts, quantity_named(name));
    return true;
}

Scope context_scope(const Context *context) {
    return (Scope){find, context};
}

Value context_value(const Context *context, const char *expression) {
    Scope scope = context_scope(context);
    return expression_evaluate(expression, &scope).value;
}

static void add_plain(Text *out, const char *text, const char *end) {
    for (; text < end; text++) {
        text_add_bytes(out, text, 1);
        text += text[0] == '{'; // outside a blank, these come in pairs
    }
}

char *context_fill(const Context *context, const char *text, bool *incomplete) {
    Text out = {0};
    for (Blank blank; blank_find(text, &blank); text = blank.end) {
        add_plain(&out, text, blank.start);
        Value value = context_value(context, blank.expression);
        *incomplete |= !value_is_known(value);
        text_add(&out, "%s", neat_value(value).text);
    }
    add_plain(&out, text, text + strlen(text));
    return text_take(&out);
}

Quantities quoted_quantities(const char *text) {
    Quantities quoted = 0;
    for (Blank blank; blank_find(text, &blank); text = blank.end)
        quoted |= quantity_bit(quantity_alone(blank.expression));
    return quoted;
}
