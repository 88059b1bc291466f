#include "draw/teach/prose.h"

#include <string.h>

#include "draw/teach/notes.h"

static void add_plain(Text *out, const char *text, const char *end) {
    for (; text < end; text++) {
        text_add_bytes(out, text, 1);
        text += text[0] == '{'; // outside a blank, these come in pairs
    }
}

char *prose_fill(const char *text, const World *world, int bounce, bool *incomplete) {
    Text out = {0};
    Facts facts;
    int known = 0; // the bounce that `facts` are about
    for (Blank blank; lesson_find_blank(text, &blank); text = blank.end) {
        add_plain(&out, text, blank.start);
        int wanted = blank.bounce ? blank.bounce : bounce;
        if (wanted != known)
            known = facts_find(world, wanted, &facts) ? wanted : 0;
        Value value = known ? facts_value(&facts, blank.quantity) : (Value){.vector = {NAN, NAN}};
        *incomplete |= !value_is_known(value);
        text_add(&out, "%s", neat_value(value).text);
    }
    add_plain(&out, text, text + strlen(text));
    return text_take(&out);
}
