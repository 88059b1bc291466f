#include "import/tiled/values.h"

#include <string.h>

#include "base/ascii.h"

bool tiled_check_numbers(Sketch *sketch, const cJSON *object) {
    static const char *const keys[] = {"x",         "y",          "width",         "height",
                                       "rotation",  "offsetx",    "offsety",       "gid",
                                       "tilewidth", "tileheight", "hexsidelength", "skewx",
                                       "skewy",     "imagewidth", "imageheight",   "firstgid"};
    size_t errors = sketch->findings->errors;
    if (!cJSON_IsObject(object)) {
        sketch_error(sketch, object, "expected an object in { } here");
        return false;
    }
    for (const cJSON *value = object->child; value; value = value->next) {
        bool is_number = cJSON_IsNumber(value);
        if (cJSON_IsNull(value) || (is_number && fabs(value->valuedouble) <= NUMBER_LIMIT))
            continue;
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            if (ascii_same(value->string, keys[i]))
                sketch_error(sketch, value, "'%s' must be a number%s", keys[i],
                             is_number ? " within the limit of 1e12" : "");
    }
    return sketch->findings->errors == errors;
}

Vec tiled_pair(const cJSON *object, const char *x, const char *y) {
    return vec(json_number(object, x, 0), json_number(object, y, 0));
}

// Before Tiled 1.2, properties were the members of one object.
static Property property_at(const cJSON *item) {
    if (item->string)
        return (Property){item->string, item, item, false};
    return (Property){json_text(item, "name", ""), json_get(item, "value"), item,
                      strcmp(json_text(item, "type", ""), "color") == 0};
}

static Solidity solidity_of(const Property *property) {
    static const char *const keys[] = {"solid", "collides", "collision", "collidable"};
    const char *text = cJSON_IsString(property->value) ? property->value->valuestring : "";
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!ascii_same(property->key, keys[i]))
            continue;
        if (cJSON_IsTrue(property->value) || ascii_same(text, "true"))
            return SOLID_YES;
        if (cJSON_IsFalse(property->value) || ascii_same(text, "false"))
            return SOLID_NO;
    }
    return SOLID_UNSAID;
}

Solidity tiled_solidity(const cJSON *holder, Solidity inherited) {
    const cJSON *item, *properties = json_get(holder, "properties");
    cJSON_ArrayForEach (item, properties) {
        Property property = property_at(item);
        if (solidity_of(&property))
            return solidity_of(&property);
    }
    return inherited;
}

const cJSON *tiled_class(const cJSON *holder) {
    const char *key = *json_text(holder, "class", "") ? "class" : "type";
    return *json_text(holder, key, "") ? json_get(holder, key) : NULL;
}

void tiled_add_traits(Traits *traits, const cJSON *holder, const cJSON *class, const cJSON *node) {
    if (cJSON_IsString(class) && *class->valuestring)
        array_push(&traits->properties, (Property){.value = class, .node = node ? node : class});
    const cJSON *item, *properties = json_get(holder, "properties");
    cJSON_ArrayForEach (item, properties) {
        Property property = property_at(item);
        property.node = node ? node : item;
        if (!solidity_of(&property))
            array_push(&traits->properties, property);
    }
}

Traits tiled_inherit(const Traits *traits) {
    Traits copy = *traits;
    array_unshare(&copy.properties);
    return copy;
}
