// Which of the contacts that were gathered count.
#include "sim/contact/gather.h"

Vec contacts_heading(const Sim *sim, const Body *body) {
    return vec_is_zero(body->path.velocity) ? body_physics(sim, body).gravity : body->path.velocity;
}

static uint32_t straight_edge(const Contact *contact) {
    return contact->touch == TOUCH_CURVE ? MESH_NONE : contact->edge;
}

// How many contacts from this one on are with the same edge.
static int alternatives(const Contacts *contacts, int first) {
    uint32_t edge = straight_edge(&contacts->items[first]);
    int count = 1;
    while (edge != MESH_NONE && first + count < contacts->count &&
           straight_edge(&contacts->items[first + count]) == edge)
        count++;
    return count;
}

static bool is_free_way(const Sim *sim, const Contacts *contacts, Vec way) {
    for (int first = 0, count; first < contacts->count; first += count) {
        count = alternatives(contacts, first);
        bool free = false;
        for (int i = first; i < first + count; i++)
            free |= !contact_is_closing(sim->world, &contacts->items[i], way);
        if (!free)
            return false;
    }
    return true;
}

void contacts_choose_sides(const Sim *sim, Contacts *contacts, Vec heading) {
    // The free way that is nearest to the heading is the heading itself, or runs along a contact.
    Vec way = heading;
    double least = is_free_way(sim, contacts, heading) ? 0 : INFINITY;
    for (int i = 0; i < contacts->count; i++) {
        Vec normal = contacts->items[i].normal, tangent = vec_perp(normal);
        Vec turned = vec_scale(tangent, normal_part(heading, tangent));
        double change = -vec_dot(heading, normal);
        if (change > 0 && change < least && is_free_way(sim, contacts, turned)) {
            least = change;
            way = turned;
        }
    }
    int kept = 0;
    for (int first = 0, count; first < contacts->count; first += count) {
        count = alternatives(contacts, first);
        int best = first;
        double most = -INFINITY;
        for (int i = first; i < first + count; i++) {
            double merit = vec_dot(contacts->items[i].normal, way);
            if (merit > most) {
                best = i;
                most = merit;
            }
        }
        contacts->items[kept++] = contacts->items[best];
    }
    contacts->count = kept;
}

// Where walls all but coincide, the search for them may get in between.
static bool is_buried(const Contact *back, const Contact *front, double depth) {
    return back->touch == TOUCH_FACE && front->wall != NO_INDEX &&
           vec_dot(vec_sub(back->point, front->point), front->normal) < -4 * depth;
}

bool contact_is_hidden(const Contact *back, const Contact *front, double depth) {
    double turn = fabs(vec_cross(back->normal, front->normal));
    double spread = front->curvature - back->curvature, clear = back->gap - front->gap + depth;
    if (vec_dot(back->normal, front->normal) < 0.9 || clear < 0)
        return false;
    if (is_buried(back, front, depth))
        return true;
    // Along the front one, the gap to the other is a parabola.
    if (spread > CANCELLED * fabs(front->curvature))
        return turn * turn <= 2 * spread * clear;
    return turn <= STRAIGHT_BEND && spread >= -STRAIGHT_BEND * fabs(front->curvature);
}

static bool is_left_behind(const Sim *sim, const Body *body, const Contact *contact) {
    Vec velocity = body->path.velocity, tangent = vec_perp(contact->normal);
    double speed = normal_part(velocity, tangent);
    if (vec_dot(velocity, contact->normal) < -1e-6 * fabs(speed))
        return false;
    if (vec_is_zero(velocity))
        speed = normal_part(body_physics(sim, body).gravity, tangent);
    return speed != 0 && contact->room[speed > 0] <= sim->world->tolerance.join / 2;
}

// Whether a point is heading into a hollow corner. However thin that is, it cannot slide past.
static bool is_cornered(const Sim *sim, const Body *body, const Contacts *all) {
    if (all->vertex == MESH_NONE || all->count < 2)
        return false;
    const Contact *sides = array_end(all) - 2; // the vertex's walls are gathered last
    Vec heading = contacts_heading(sim, body);
    return vec_distance(sides[0].normal, sides[1].normal) > 1e-3 &&
           (contact_is_closing(sim->world, &sides[0], heading) ||
            contact_is_closing(sim->world, &sides[1], heading));
}

void contacts_prune(const Sim *sim, const Body *body, const Contacts *all, Contacts *kept) {
    double depth = body_slack(sim, body) / 2;
    bool cornered = is_cornered(sim, body, all);
    kept->count = 0;
    kept->vertex = all->vertex;
    for (int i = 0; i < all->count; i++) {
        const Contact *contact = &all->items[i];
        bool hidden = contact->mover == NO_INDEX && !cornered && is_left_behind(sim, body, contact);
        for (int j = 0; j < kept->count && !hidden; j++)
            hidden = kept->items[j].mover == contact->mover &&
                     contact_is_hidden(contact, &kept->items[j], depth);
        if (hidden)
            continue;
        int count = 0;
        for (int j = 0; j < kept->count; j++)
            if (kept->items[j].mover != contact->mover ||
                !contact_is_hidden(&kept->items[j], contact, depth))
                kept->items[count++] = kept->items[j];
        kept->items[count] = *contact;
        kept->count = count + 1;
    }
}
