/* Reading the frontier and the last step off a trace. */
#include "trace/inspect.h"

const char *const FINDING_NAMES[] = {"added", "improved", "waiting", "visited", "block", "wall"};

bool inspect_frontier(Job *job, const Trace *trace, uint32_t first, size_t most, Array *cells)
{
    const Ticket *tickets = trace->recording.tickets.items;
    for (uint32_t number = waiting_at(&trace->cursor.waiting, first); number && cells->count < most;
         number = waiting_next(&trace->cursor.waiting, number)) {
        if (!cells_append(job, cells, tickets[number - 1].cell) ||
            !job_pace(job, cells->count, 0, 1)) {
            return false;
        }
    }
    return true;
}

uint32_t inspect_peak(const Trace *trace)
{
    const Peak *peaks = trace->recording.peaks.items;
    size_t low = 0;
    for (size_t high = trace->recording.peaks.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (peaks[middle].step <= trace->cursor.position) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return MAX(low > 0 ? peaks[low - 1].count : 0, trace->cursor.waiting.count);
}

double inspect_sum(const Trace *trace, Cell cell)
{
    const double g = overlay_number(&trace->cursor.overlay, PLANE_G, cell);
    const double h = overlay_number(&trace->cursor.overlay, PLANE_H, cell);
    const char *quantity = trace->recording.story->quantity;
    return g < 0 || h < 0 || (quantity && quantity[0] != 'f') ? -1 : g + h;
}

Beat inspect_beat(const Recording *recording, uint32_t step)
{
    return step > 0 && step <= recording->beats.count
               ? ((const Beat *)recording->beats.items)[step - 1]
               : recording->beginning;
}

static bool has_looked(const Looks *looks, Cell cell)
{
    size_t i = 0;
    while (i < looks->count && looks->cells[i] != cell) {
        i++;
    }
    return i < looks->count;
}

static void add_look(Looks *looks, Cell cell, Finding finding)
{
    if (looks->count == MOST_LOOKS) {
        looks->more += finding == FOUND_NEW;
    } else if (!has_looked(looks, cell)) {
        looks->cells[looks->count] = cell;
        looks->findings[looks->count++] = finding;
    }
}

static void look_round(const Trace *trace, Cell cell, Looks *looks)
{
    const Grid *grid = &trace->cursor.maze->grid;
    const Overlay *overlay = &trace->cursor.overlay;
    const unsigned moves = grid_moves(grid, cell, trace->recording.diagonal, false);
    for (unsigned rest = moves | grid_sides(grid, cell, false); rest; rest &= rest - 1) {
        const Cell next = grid_step(grid, cell, lowest_bit(rest), false);
        if (grid->cells[next] & CELL_OUTSIDE) {
            continue;
        }
        if (!(moves & BIT(lowest_bit(rest)))) {
            add_look(looks, next, grid_is_floor(grid, next) ? FOUND_WALL : FOUND_BLOCK);
        } else if (overlay->marks[next] & MARK_EXPANDED) {
            add_look(looks, next, FOUND_DONE);
        } else if (overlay->words[PLANE_TICKET][next]) {
            add_look(looks, next, FOUND_WAITING);
        }
    }
}

Looks inspect_looks(const Trace *trace)
{
    const Recording *recording = &trace->recording;
    const uint32_t step = trace->cursor.position;
    const Beat beat = inspect_beat(recording, step);
    Looks looks = {0};
    if (beat.act != ACT_TAKE || recording->builds || recording->story->container == IN_NOTHING) {
        return looks;
    }
    const uint32_t end = recording_events_before(recording, step);
    for (uint32_t i = recording_events_before(recording, step - 1); i < end; i++) {
        const Event *event = recording_event(recording, i);
        if (event->plane == PLANE_TICKET && event->after) {
            add_look(&looks, event->cell, event->before ? FOUND_BETTER : FOUND_NEW);
        }
    }
    if (!recording->story->jumps && grid_is_floor(&trace->cursor.maze->grid, beat.cell)) {
        look_round(trace, beat.cell, &looks);
    }
    return looks;
}
