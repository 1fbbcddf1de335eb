/* Gathering what a scene draws into few, long paths. */
#include "draw/vectorpen.h"

#include "core/random.h"

typedef struct Line {
    Point ends[2];
    double sweep;   /* 0 if straight; an arc runs clockwise from its first end */
    uint32_t slant; /* equal for lines that can continue one another */
    bool absorbed;
} Line;

typedef struct VectorPen {
    Pen pen;
    Job *job;
    cairo_t *cairo;
    uint64_t calls;
    bool joins; /* else lines are taken as they come, like those of a route */
    Stroke stroke;
    Point middle; /* of the arcs */
    Array lines;
    uint32_t *slots; /* a hash table of the lines' ends: 2 * index + end + 1 */
    size_t slot_count, slots_used;
    bool filling; /* a path of `fill_color` is waiting */
    Color fill_color;
} VectorPen;

static bool is_same_point(Point one, Point other)
{
    return fabs(one.x - other.x) + fabs(one.y - other.y) < 1e-4;
}

static size_t first_slot(const VectorPen *pen, Point point, uint32_t slant)
{
    /* The odd offset keeps the usual coordinates away from the rounding's edge. */
    const uint64_t x = (uint64_t)(int64_t)floor(point.x * 16 + 0.3183);
    const uint64_t y = (uint64_t)(int64_t)floor(point.y * 16 + 0.3183);
    return random_scramble(x * 0x10000019 + (y << 32) + slant) & (pen->slot_count - 1);
}

static void index_line(VectorPen *pen, size_t index)
{
    const Line *line = (const Line *)pen->lines.items + index;
    for (size_t end = 0; end < 2 && !line->absorbed; end++) {
        size_t slot = first_slot(pen, line->ends[end], line->slant);
        while (pen->slots[slot]) {
            slot = (slot + 1) & (pen->slot_count - 1);
        }
        pen->slots[slot] = (uint32_t)(2 * index + end + 1);
        pen->slots_used++;
    }
}

static bool make_room(VectorPen *pen)
{
    if (2 * (pen->slots_used + 2) < pen->slot_count) {
        return true;
    }
    memory_free(pen->slots);
    pen->slots_used = 0;
    pen->slot_count = (size_t)8 << highest_bit(2 * pen->lines.count + 64);
    pen->slots = memory_take(pen->job, pen->slot_count, sizeof *pen->slots);
    for (size_t i = 0; pen->slots && i < pen->lines.count && job_pace(pen->job, i, 0, 1); i++) {
        index_line(pen, i);
    }
    return pen->job->status == STATUS_OK && pen->slots;
}

/* Takes in the line that continues this one at an end, if there is one. */
static void absorb(VectorPen *pen, Line *line, size_t end)
{
    for (size_t slot = first_slot(pen, line->ends[end], line->slant); pen->slots[slot];
         slot = (slot + 1) & (pen->slot_count - 1)) {
        Line *other = (Line *)pen->lines.items + (pen->slots[slot] - 1) / 2;
        const size_t near = (pen->slots[slot] - 1) % 2;
        if (!other->absorbed && other->slant == line->slant &&
            is_same_point(other->ends[near], line->ends[end])) {
            line->ends[end] = other->ends[1 - near];
            line->sweep += other->sweep;
            other->absorbed = true;
            /* The last line is the usual one to go, and its place can be used again. */
            pen->lines.count -= other + 1 == (Line *)pen->lines.items + pen->lines.count;
            return;
        }
    }
}

static void trace_line(const VectorPen *pen, const Line *line, const Line *before)
{
    if (line->sweep != 0) {
        const double angle =
            atan2(line->ends[0].y - pen->middle.y, line->ends[0].x - pen->middle.x);
        cairo_new_sub_path(pen->cairo);
        cairo_arc(pen->cairo, pen->middle.x, pen->middle.y,
                  point_distance(pen->middle, line->ends[0]), angle, angle + line->sweep);
        return;
    }
    if (!before || !is_same_point(before->ends[1], line->ends[0])) {
        cairo_move_to(pen->cairo, line->ends[0].x, line->ends[0].y);
    }
    cairo_line_to(pen->cairo, line->ends[1].x, line->ends[1].y);
}

static void flush(VectorPen *pen)
{
    const size_t most_in_a_path = 20000; /* some viewers choke on more */
    if (pen->filling) {
        /* A hairline round the fill closes the seams that viewers leave between colours. */
        cairo_use_color(pen->cairo, pen->fill_color);
        cairo_fill_preserve(pen->cairo);
        cairo_stroke_with(pen->cairo, &(Stroke){pen->fill_color, 0.25, true});
        pen->filling = false;
    }
    const Line *lines = pen->lines.items;
    const Line *before = NULL;
    for (size_t i = 0; i < pen->lines.count && job_pace(pen->job, i, 1, 1); i++) {
        if (!lines[i].absorbed) {
            trace_line(pen, &lines[i], before);
            before = &lines[i];
        }
        if (i + 1 == pen->lines.count || (i + 1) % most_in_a_path == 0) {
            cairo_stroke_with(pen->cairo, &pen->stroke);
            before = NULL;
        }
    }
    pen->lines.count = 0;
    pen->slot_count = 0;
}

static void add(VectorPen *pen, Line line, const Stroke *stroke)
{
    if (pen->filling || stroke->color != pen->stroke.color || stroke->width != pen->stroke.width) {
        flush(pen);
    }
    pen->stroke = *stroke;
    if (pen->job->status != STATUS_OK || !job_pace(pen->job, pen->calls++, 0, 1) ||
        (pen->joins && !make_room(pen))) {
        return;
    }
    Line *last = pen->lines.count > 0 ? (Line *)pen->lines.items + pen->lines.count - 1 : NULL;
    if (pen->joins) {
        absorb(pen, &line, 0);
        absorb(pen, &line, 1);
    } else if (last && last->slant == line.slant && is_same_point(last->ends[1], line.ends[0])) {
        last->ends[1] = line.ends[1];
        return;
    }
    Line *slot = array_extend(pen->job, &pen->lines, 1, sizeof line);
    if (slot) {
        *slot = line;
        if (pen->joins) {
            index_line(pen, pen->lines.count - 1);
        }
    }
}

static void line(Pen *pen, Point from, Point to, const Stroke *stroke)
{
    const uint32_t slants = 1 << 16;
    const double half_turns = atan2(to.y - from.y, to.x - from.x) / (FULL_TURN / 2) + 1;
    add((VectorPen *)pen,
        (Line){{from, to}, 0, (uint32_t)(half_turns * slants + 0.3183) % slants, false}, stroke);
}

static void arc(Pen *pen, Point middle, Point from, double sweep, const Stroke *stroke)
{
    const Point arm = {from.x - middle.x, from.y - middle.y};
    const Point to = {middle.x + arm.x * cos(sweep) - arm.y * sin(sweep),
                      middle.y + arm.x * sin(sweep) + arm.y * cos(sweep)};
    ((VectorPen *)pen)->middle = middle;
    add((VectorPen *)pen,
        (Line){{sweep > 0 ? from : to, sweep > 0 ? to : from}, fabs(sweep), UINT32_MAX, false},
        stroke);
}

static void fill(Pen *base, const Point *corners, unsigned count, Color color)
{
    VectorPen *pen = (VectorPen *)base;
    if (pen->lines.count > 0 || color != pen->fill_color || pen->calls % 4096 == 0) {
        flush(pen);
    }
    if (pen->job->status == STATUS_OK && job_pace(pen->job, pen->calls++, 0, 1)) {
        pen->filling = true;
        pen->fill_color = color;
        cairo_new_sub_path(pen->cairo);
        for (unsigned i = 0; i < count; i++) {
            cairo_line_to(pen->cairo, corners[i].x, corners[i].y);
        }
        cairo_close_path(pen->cairo);
    }
}

bool scene_draw_vectors(Job *job, const Scene *scene, cairo_t *cairo, Box area)
{
    void (*const layers[])(const Scene *, Pen *, Box) = {scene_draw_floor, scene_draw_walls,
                                                         scene_draw_route, scene_draw_markers};
    VectorPen pen = {.pen = {fill, line, arc}, .job = job, .cairo = cairo};
    for (size_t i = 0; i < COUNT_OF(layers) && job->status == STATUS_OK; i++) {
        pen.joins = layers[i] == scene_draw_walls;
        layers[i](scene, &pen.pen, area);
        flush(&pen);
    }
    array_free(&pen.lines);
    memory_free(pen.slots);
    return job->status == STATUS_OK && cairo_succeeded(job, cairo_status(cairo));
}
