#include "import/tiled/tmx.h"

#include <string.h>

// Whether a word is in a list that has a space before and after each.
static bool is_listed(const char *word, const char *list) {
    size_t length = strlen(word);
    for (const char *at = list; length && (at = strstr(at + 1, word));)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

// A node keeps its element's offset in `valueint`, which no reader looks at.
static cJSON *placed(cJSON *node, const Element *element) {
    node->valueint = (int)element->offset;
    return node;
}

void tmx_place(Findings *findings) {
    for (size_t i = 0; i < findings->list.count; i++) {
        Finding *finding = &findings->list.items[i];
        if (finding->node)
            xml_place(finding, &(Element){.offset = (size_t)finding->node->valueint});
        finding->node = NULL;
    }
}

// A bad number stays text, for the reader to complain of.
static cJSON *attribute_value(const char *key, const char *text) {
    char *end = NULL;
    double number = is_listed(key, " x y width height rotation id gid firstgid offsetx offsety "
                                   "tilewidth tileheight hexsidelength skewx skewy infinite ")
                        ? strtod(text, &end)
                        : 0;
    if (!end || end == text || end[strspn(end, " ")])
        return cJSON_CreateString(text);
    return strcmp(key, "infinite") == 0 ? cJSON_CreateBool(number != 0)
                                        : cJSON_CreateNumber(number);
}

static void add_attributes(cJSON *object, const Element *element) {
    for (const char **pair = element->attributes; *pair; pair += 2)
        cJSON_AddItemToObject(object, pair[0], placed(attribute_value(pair[0], pair[1]), element));
}

static cJSON *list_in(cJSON *object, const char *key, const Element *element) {
    if (!cJSON_IsArray(json_get(object, key)))
        json_set(object, key, placed(cJSON_CreateArray(), element));
    return json_get(object, key);
}

// Of "x,y x,y".
static void add_points(cJSON *list, const Element *element) {
    const char *at = xml_attribute(element, "points");
    while (at && *(at += strspn(at, " "))) {
        char *comma, *end = NULL;
        double x = strtod(at, &comma), y = *comma == ',' ? strtod(comma + 1, &end) : 0;
        cJSON *point = placed(cJSON_CreateObject(), element);
        cJSON_AddItemToArray(list, point);
        if (comma == at || !end || end == comma + 1)
            return;
        json_set(point, "x", placed(cJSON_CreateNumber(x), element));
        json_set(point, "y", placed(cJSON_CreateNumber(y), element));
        at = end;
    }
}

static cJSON *property_value(const Element *property) {
    const char *type = xml_attribute(property, "type"), *text = xml_attribute(property, "value");
    text = text ? text : property->text ? property->text : "";
    if (type && strcmp(type, "class") == 0) {
        cJSON *object = cJSON_CreateObject();
        const Element *members = xml_child(property, "properties");
        for (const Element *member = members ? members->child : NULL; member; member = member->next)
            if (xml_attribute(member, "name"))
                cJSON_AddItemToObject(object, xml_attribute(member, "name"),
                                      property_value(member));
        return object;
    }
    cJSON *value =
        type && is_listed(type, " int float bool ") ? cJSON_ParseWithOpts(text, NULL, true) : NULL;
    return value ? value : cJSON_CreateString(text);
}

static void add_properties(cJSON *list, const Element *properties) {
    for (const Element *child = properties->child; child; child = child->next) {
        cJSON *property = placed(cJSON_CreateObject(), child);
        add_attributes(property, child);
        json_set(property, "value", placed(property_value(child), child));
        cJSON_AddItemToArray(list, property);
    }
}

// Tiles are text, or in the oldest encoding an element each.
static cJSON *tile_data(const Element *element) {
    Text text = {0};
    for (const Element *tile = element->child; tile; tile = tile->next) {
        const char *gid = xml_attribute(tile, "gid");
        text_add_bytes(&text, ",", text.count > 0);
        text_add_bytes(&text, gid ? gid : "0", gid ? strlen(gid) : 1);
    }
    cJSON *data = cJSON_CreateString(text.count ? text.items : element->text ? element->text : "");
    array_free(&text);
    return placed(data, element);
}

static void add_data(cJSON *layer, const Element *data) {
    add_attributes(layer, data);
    if (!xml_child(data, "chunk")) {
        json_set(layer, "data", tile_data(data));
        return;
    }
    cJSON *chunks = list_in(layer, "chunks", data);
    for (const Element *child = data->child; child; child = child->next) {
        cJSON *chunk = placed(cJSON_CreateObject(), child);
        add_attributes(chunk, child);
        json_set(chunk, "data", tile_data(child));
        cJSON_AddItemToArray(chunks, chunk);
    }
}

static void add_image_size(cJSON *object, const Element *image) {
    const char *width = xml_attribute(image, "width"), *height = xml_attribute(image, "height");
    if (width && height) {
        json_set(object, "imagewidth", placed(attribute_value("width", width), image));
        json_set(object, "imageheight", placed(attribute_value("height", height), image));
    }
}

static void add_child(cJSON *object, const Element *child) {
    const char *name = child->name;
    bool single = is_listed(child->parent->name, " tile template ");
    if (is_listed(name, single ? " objectgroup object tileset " : " tileoffset tiling text "))
        json_set(object, name, tmx_to_json(child));
    else if (is_listed(name, " layer objectgroup imagelayer group "))
        cJSON_AddItemToArray(list_in(object, "layers", child), tmx_to_json(child));
    else if (xml_is(child, "object"))
        cJSON_AddItemToArray(list_in(object, "objects", child), tmx_to_json(child));
    else if (xml_is(child, "tileset"))
        cJSON_AddItemToArray(list_in(object, "tilesets", child), tmx_to_json(child));
    else if (xml_is(child, "tile"))
        cJSON_AddItemToArray(list_in(object, "tiles", child), tmx_to_json(child));
    else if (is_listed(name, " ellipse point capsule "))
        json_set(object, name, placed(cJSON_CreateTrue(), child));
    else if (is_listed(name, " polygon polyline "))
        add_points(list_in(object, name, child), child);
    else if (xml_is(child, "properties"))
        add_properties(list_in(object, name, child), child);
    else if (xml_is(child, "data"))
        add_data(object, child);
    else if (xml_is(child, "image"))
        add_image_size(object, child);
}

cJSON *tmx_to_json(const Element *root) {
    cJSON *object = placed(cJSON_CreateObject(), root);
    add_attributes(object, root);
    if (is_listed(root->name, " layer objectgroup imagelayer group "))
        json_set(
            object, "type",
            placed(cJSON_CreateString(xml_is(root, "layer") ? "tilelayer" : root->name), root));
    for (const Element *child = root->child; child; child = child->next)
        add_child(object, child);
    return object;
}
