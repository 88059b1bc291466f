// What `problems` and `practice` share.
#pragma once

#include "cli/command.h"
#include "problems/recipe.h"

#define TOPICS_LIST "vectors, normal, reflect, restitution, hit, distance, gravity and collide"
#define TOPICS_HELP "The topics are:\n" TOPICS_LIST "."

// A name that is no topic's ends the program with STATUS_USAGE.
static inline Topic command_topic(const Arguments *arguments, const char *name) {
    if (topic_named(name) == TOPICS)
        command_usage_error(arguments->command, "there is no topic '%s', only " TOPICS_LIST, name);
    return topic_named(name);
}
