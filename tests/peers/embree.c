#include "peers/peers.h"

#if HAVE_EMBREE
#include <embree3/rtcore.h>

enum { PACKET = 16 };

// A ray starts this far off the wall that it left, or in floats it would hit that wall again.
static const double STAND_OFF = 2e-5;

typedef struct {
    Vec position, direction;
} Point;

// Embree knows only space, so a segment becomes a triangle that stands across the plane z = 0.
static RTCScene scene_of(const Room *room) {
    RTCDevice device = rtcNewDevice("threads=1");
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    size_t segments = room->ends.count / 2;
    float(*corners)[3] = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0,
                                                 RTC_FORMAT_FLOAT3, sizeof *corners, 3 * segments);
    unsigned *indices = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0,
                                                RTC_FORMAT_UINT3, 3 * sizeof *indices, segments);
    for (unsigned i = 0; i < 3 * segments; i++) {
        Vec end = room->ends.items[2 * (i / 3) + (i % 3 > 0)];
        corners[i][0] = (float)end.x;
        corners[i][1] = (float)end.y;
        corners[i][2] = (float[]){0, 1, -1}[i % 3];
        indices[i] = i;
    }
    rtcCommitGeometry(geometry);
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
    rtcAttachGeometry(scene, geometry);
    rtcCommitScene(scene);
    rtcReleaseGeometry(geometry);
    rtcReleaseDevice(device);
    return scene;
}

// Moves the point to what its ray hit, and turns it. Returns false for an escape.
static inline bool bounce(Point *point, const Room *room, double distance, Vec normal) {
    if (distance == INFINITY) {
        point->position = room->start;
        return false;
    }
    double approach = vec_dot(point->direction, normal), inverse = 1 / vec_dot(normal, normal);
    Vec hit = vec_along(point->position, point->direction, distance);
    point->position = vec_along(hit, normal, copysign(STAND_OFF * sqrt(inverse), -approach));
    point->direction = vec_along(point->direction, normal, -2 * approach * inverse);
    return true;
}

void embree_rays(const Level *level, double bounces) {
    Room room = room_of(level);
    RTCScene scene = scene_of(&room);
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    Point point = {room.start, room.direction};
    long done = 0, escapes = 0;
    double start = cpu_seconds();
    for (; done < (long)bounces; done++) {
        struct RTCRayHit query;
        query.ray = (struct RTCRay){.org_x = (float)point.position.x,
                                    .org_y = (float)point.position.y,
                                    .dir_x = (float)point.direction.x,
                                    .dir_y = (float)point.direction.y,
                                    .tfar = INFINITY,
                                    .mask = UINT32_MAX};
        query.hit = (struct RTCHit){.geomID = RTC_INVALID_GEOMETRY_ID};
        rtcIntersect1(scene, &context, &query);
        escapes += !bounce(&point, &room, query.ray.tfar, vec(query.hit.Ng_x, query.hit.Ng_y));
    }
    print_bounces(done, cpu_seconds() - start, escapes);
    rtcReleaseScene(scene);
    array_free(&room.ends);
}

void embree_packets(const Level *level, double bounces) {
    Room room = room_of(level);
    RTCScene scene = scene_of(&room);
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    struct RTCRayHit16 query = {0};
    _Alignas(64) int active[PACKET];
    Point points[PACKET];
    for (int i = 0; i < PACKET; i++) {
        double degrees = vec_degrees(room.direction) + 360.0 * i / PACKET;
        points[i] = (Point){room.start, vec_from_degrees(degrees)};
        active[i] = -1;
        query.ray.mask[i] = UINT32_MAX;
    }
    long done = 0, escapes = 0;
    double start = cpu_seconds();
    for (; done < (long)bounces; done += PACKET) {
        for (int i = 0; i < PACKET; i++) {
            query.ray.org_x[i] = (float)points[i].position.x;
            query.ray.org_y[i] = (float)points[i].position.y;
            query.ray.dir_x[i] = (float)points[i].direction.x;
            query.ray.dir_y[i] = (float)points[i].direction.y;
            query.ray.tfar[i] = INFINITY;
            query.hit.geomID[i] = RTC_INVALID_GEOMETRY_ID;
        }
        rtcIntersect16(active, scene, &context, &query);
        for (int i = 0; i < PACKET; i++)
            escapes += !bounce(&points[i], &room, query.ray.tfar[i],
                               vec(query.hit.Ng_x[i], query.hit.Ng_y[i]));
    }
    print_bounces(done, cpu_seconds() - start, escapes);
    rtcReleaseScene(scene);
    array_free(&room.ends);
}
#endif
