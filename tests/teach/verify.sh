#!/bin/sh
# carom verify, on a program that is right, or wrong in one way at a time, or does not behave.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*"
    cat said
    exit 1
}

# gives STATUS ARGUMENT...
gives() {
    expected=$1 status=0
    shift
    "$CAROM" verify "$@" >said 2>&1 || status=$?
    [ "$status" = "$expected" ] || fail "verify $*: status $status"
}

has() {
    for text; do grep -qF -- "$text" said || fail "expected '$text'"; done
}

# It shares no code with carom, and finds a hit by the normal where carom uses cross products.
cat >mine.c <<'END'
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef REAL complex V;
static const char *bug;
#define BUG(name) (strcmp(bug, name) == 0)
#define AT(i) (x[i] + I * x[(i) + 1])
#define XY(v) (double)creal(v), (double)cimag(v)
static REAL dot(V a, V b) { return creal(a * conj(b)); }
static V unit(V a) { return BUG("long") ? a : a / (REAL)cabs(a); }
static V bounce(V v, V w, REAL e) {
    V n = unit(BUG("swapped") ? I * conj(w) : I * w);
    if (BUG("quarter")) return I * v;
    if (BUG("back")) return -v;
    if (BUG("axis")) return fabs(creal(w)) > fabs(cimag(w)) ? conj(v) : -conj(v);
    if (BUG("sided") && dot(v, n) > 0) return v;
    if (BUG("slowed")) return e * (v - 2 * dot(v, n) * n);
    V push = (BUG("elastic") ? 2 : BUG("once") ? 1 : 1 + e) * dot(v, n) * n;
    return BUG("sign") ? v + push : BUG("negated") ? push - v : v - push;
}
static REAL hit(V p, V v, V a, V b) {
    V n = I * (b - a);
    if (dot(n, v) == 0) return BUG("parallel") ? NAN : INFINITY;
    REAL t = dot(n, BUG("time-sign") ? p - a : a - p) / dot(n, v);
    REAL s = dot(p + t * v - a, b - a) / dot(b - a, b - a);
    if ((t < 0 && !BUG("behind")) || ((s < 0 || s > 1) && !BUG("endless"))) return INFINITY;
    return BUG("distance") ? t * cabs(v) : t;
}
static void step(const REAL *x) {
    V p = AT(0), v = AT(2);
    REAL left = x[4], area = 0;
    for (int i = 0, n = x[5]; i < n; i++) area += dot(I * AT(6 + 2 * i), AT(6 + 2 * ((i + 1) % n)));
    for (int count = 0, n = x[5]; count < (BUG("one") ? 1 : 100); count++) {
        int wall = -1;
        REAL soonest = left;
        for (int i = 0; i < n - BUG("open"); i++) {
            V a = AT(6 + 2 * i), b = AT(6 + 2 * ((i + 1) % n));
            REAL t = hit(p, v, a, b);
            if ((BUG("first") ? t > 1e-4 : area * dot(I * (b - a), v) < 0) && t < soonest && (t > 1e-4 || !BUG("corner")) && (wall < 0 || !BUG("first")))
                soonest = t, wall = i;
        }
        if (wall < 0) break;
        p += soonest * v;
        v = bounce(v, AT(6 + 2 * ((wall + 1) % n)) - AT(6 + 2 * wall), 1);
        left = BUG("dropped") ? 0 : left - soonest;
    }
    printf("%f %f %f %f\n", XY(p + left * v), XY(v));
}
static void collide(const REAL *x) {
    V n = unit(AT(5) - AT(0));
    REAL closing = dot(AT(2) - AT(7), n), m1 = BUG("equal") ? 1 : x[4], m2 = BUG("equal") ? 1 : x[9];
    REAL j = closing > 0 || BUG("leaving") ? (1 + x[10]) * closing / (1 / m1 + 1 / m2) : 0;
    printf("%f %f %f %f\n", XY(AT(2) - j / m1 * n), XY(AT(7) + j / m2 * n));
}
int main(int argc, char **argv) {
    bug = argc > 2 ? argv[2] : "";
    char line[999];
    for (int number = 1; fgets(line, sizeof line, stdin); number++) {
        REAL x[40], t;
        char *rest = line;
        for (int i = 0; i < 40; i++) x[i] = strtod(rest, &rest);
        if (number == 11 && BUG("crash")) abort();
        while (number == 11 && BUG("hang")) bug = argv[2];
        if (*argv[1] == 'r') printf(BUG("rounded") ? "%.1f %.1f\n" : "%f %f\n", XY(bounce(AT(0), AT(4) - AT(2), x[6])));
        if (*argv[1] == 'h') t = hit(AT(0), AT(2), AT(4), AT(6)), printf(isinf(t) ? "none\n" : "%f\n", t);
        if (*argv[1] == 's') step(x);
        if (*argv[1] == 'c') collide(x);
    }
}
END
cc -w -DREAL=double mine.c -o double -lm
cc -w -DREAL=float mine.c -o single -lm
for task in reflect hit step collide; do
    for program in ./double ./single; do
        gives 0 "$task" -- "$program" "$task"
        has 'all 200 cases are right'
    done
done
[ ! -e verify-step.json ] || fail 'a pass saved a level'

while read -r task bug case fault; do
    gives 1 "$task" -- ./single "$task" "$bug"
    has "It looks like $fault" "is case $case," "carom verify-$task.json"
    "$CAROM" check "verify-$task.json" >said 2>&1 || fail "the level of $task $bug"
    ! grep -q 'this step' said || fail "the lesson of $task $bug"
done <<'END'
reflect long 1 a normal that is not of unit length
reflect quarter 1 a 90 degree turn
reflect sign 1 a flipped sign
reflect negated 1 a flipped sign
reflect back 1 the whole velocity reversed
reflect once 1 too small a push
reflect axis 3 one coordinate's sign changed
reflect swapped 3 a normal with a sign missing
reflect sided 4 a wall that works from one side only
reflect elastic 8 restitution left out
reflect slowed 8 restitution applied to the whole velocity
reflect rounded 7 too few digits
hit time-sign 1 a flipped sign
hit distance 1 a distance given for a time
hit behind 5 a hit behind the ball
hit endless 6 a wall taken for an endless line
hit parallel 8 a division by zero
step dropped 2 the rest of the step dropped
step long 2 a normal that is not of unit length
step quarter 2 a 90 degree turn
step open 4 tunnelling through the last wall
step one 10 tunnelling after a bounce
step first 13 tunnelling through the nearer wall
step corner 16 tunnelling.
collide long 1 a normal that is not of unit length
collide equal 2 the masses left out
collide leaving 11 discs bounced that were already leaving
END

# The saved level has both answers, and replaces no file but its own kind.
echo mine >verify-reflect.json
gives 1 reflect -- ./double reflect quarter
has 'right  3 4' 'yours  4 3' 'carom verify-reflect-2.json'
[ "$(cat verify-reflect.json)" = mine ] || fail 'a file was replaced'
grep -q '"arrow": "(4, 3)"' verify-reflect-2.json || fail 'the level lacks their answer'
"$CAROM" trace --bounces 1 verify-reflect-2.json | grep -qF '(3, 4)' || fail 'the level bounces otherwise'

# Programs that do not behave. The case is found though the answers before it were never flushed.
gives 1 reflect -- ./double reflect crash
has 'case 11, a parallel shot' 'crashed'
gives 1 reflect --timeout 2 -- ./double reflect hang
has 'hangs' 'after 2 seconds'
gives 1 reflect -- yes 3 4
has 'floods'
gives 1 reflect -- sh -c 'printf "Enter \033[2Ja case:\n"; echo oops >&2; exit 3'
has 'Enter ?[2Ja case:' 'not an answer' 'exit status 3' oops
gives 1 reflect -- sh -c './double reflect; echo done'
has 'more lines follow'
gives 1 reflect -- true
has 'without answering'
gives 1 reflect -- ./absent
has "cannot run './absent'"
gives 0 reflect -- sh -c './double reflect | sed "s/$/\r/"'
gives 2 bounce -- true
gives 2 reflect

# Nothing is left running, whether the time runs out or carom is ended.
is_gone() {
    for _ in $(seq 100); do
        case $(ps -o stat= -p "$(cat pid)") in '' | *Z*) return ;; esac
        sleep 0.05
    done
    fail 'a process was left running'
}
# shellcheck disable=SC2016
set -- sh -c 'sleep 60 & echo $! >pid; wait'
gives 1 hit --timeout 1 -- "$@"
is_gone
rm pid
"$CAROM" verify hit --timeout 50 -- "$@" &
until [ -s pid ]; do sleep 0.05; done
kill $!
is_gone

# The starters read and print rightly, and leave the physics to do.
cc "$SOURCE_DIR/docs/starter.c" -o starter -lm
for task in reflect hit step collide; do
    gives 1 "$task" -- ./starter "$task"
    has 'To see it'
    cp said from-c
    command -v python3 >/dev/null || continue
    gives 1 "$task" -- python3 "$SOURCE_DIR/docs/starter.py" "$task"
    cmp said from-c || fail "the starters differ on $task"
done
