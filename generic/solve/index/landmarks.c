/* Placing the landmarks, and measuring from them. */
#include "solve/index/landmarks.h"

#include <string.h>

#include "solve/estimate.h"

#define UNMEASURED UINT32_MAX

/* What a move onto plain floor weighs. Their ratio is just under the square root of 2. */
typedef struct Scale {
    uint32_t straight, diagonal;
} Scale;

static const Scale SCALES[] = {{29, 41}, {17, 24}, {5, 7}, {1, 1}};

typedef struct Surveyor {
    Job *job;
    Grid grid;
    const uint8_t *extra_costs, *moves;
    Diagonals diagonal;
    Scale scale;
    uint32_t *costs; /* a plane */
    Wheel *wheel;
} Surveyor;

/* Constant in each copy of the search. */
typedef struct Spreading {
    bool inward, square, diagonal;
} Spreading;

SPECIALIZED uint32_t cost_beyond(const Surveyor *surveyor, Cell cell, Cell next, unsigned move,
                                 Spreading how)
{
    return surveyor->costs[cell] + (1U + surveyor->extra_costs[how.inward ? cell : next]) *
                                       (how.diagonal && move >= NORTH_WEST
                                            ? surveyor->scale.diagonal
                                            : surveyor->scale.straight);
}

SPECIALIZED void relax(const Surveyor *surveyor, Cell cell, Spreading how)
{
    unsigned moves = surveyor->moves[cell];
    if (how.square) {
        /* Which neighbours gain is found for all at once, since each would be a wrong guess. */
        unsigned gaining = 0;
#pragma GCC unroll 8
        for (unsigned move = 0; move < MAX_MOVES; move++) {
            if (how.diagonal || move < NORTH_WEST) {
                const Cell next = grid_step(&surveyor->grid, cell, move, true);
                const uint32_t cost = cost_beyond(surveyor, cell, next, move, how);
                gaining |= (unsigned)(cost < surveyor->costs[next]) << move;
            }
        }
        moves &= gaining;
    }
    for (; moves; moves &= moves - 1) {
        const unsigned move = lowest_bit(moves);
        const Cell next = grid_step(&surveyor->grid, cell, move, how.square);
        const uint32_t cost = cost_beyond(surveyor, cell, next, move, how);
        if (how.square || cost < surveyor->costs[next]) {
            surveyor->costs[next] = cost;
            wheel_push(surveyor->job, surveyor->wheel,
                       cost >> highest_bit(surveyor->scale.straight), cost, next);
        }
    }
}

/* Dijkstra's algorithm. No bucket is wider than a move, so the order within one does not matter. */
SPECIALIZED uint32_t spread(Surveyor surveyor, Cell landmark, Spreading how)
{
    uint32_t reached = 0;
    surveyor.costs[landmark] = 0;
    wheel_restart(surveyor.wheel, 0);
    wheel_push(surveyor.job, surveyor.wheel, 0, 0, landmark);
    do {
        for (WheelEntry entry; wheel_pop(surveyor.wheel, &entry);) {
            if (entry.priority == surveyor.costs[entry.cell]) {
                if (!job_pace(surveyor.job, reached++, 0, 1)) {
                    return 0;
                }
                relax(&surveyor, entry.cell, how);
            }
        }
    } while (wheel_advance(surveyor.wheel));
    return reached;
}

/* Returns how many cells it reached. A failure stays in the job. */
static uint32_t measure(const Surveyor *surveyor, Cell landmark, bool inward)
{
    if (!grid_is_square(&surveyor->grid)) {
        return spread(*surveyor, landmark, (Spreading){inward, false, false});
    }
    if (surveyor->diagonal) {
        return inward ? spread(*surveyor, landmark, (Spreading){true, true, true})
                      : spread(*surveyor, landmark, (Spreading){false, true, true});
    }
    return inward ? spread(*surveyor, landmark, (Spreading){true, true, false})
                  : spread(*surveyor, landmark, (Spreading){false, true, false});
}

static void forget(const Surveyor *surveyor)
{
    memset(surveyor->costs, 0xFF, surveyor->grid.size * sizeof *surveyor->costs);
}

/* Leaves the largest piece of the maze measured, and no other. */
static bool measure_largest_piece(const Surveyor *surveyor)
{
    const Grid *grid = &surveyor->grid;
    Cell largest = NO_CELL;
    uint32_t most = 0;
    uint32_t pieces = 0;
    forget(surveyor);
    for (Cell cell = 0; cell < grid->size && job_pace(surveyor->job, cell, 0, 1); cell++) {
        if (grid_is_floor(grid, cell) && surveyor->costs[cell] == UNMEASURED &&
            surveyor->job->status == STATUS_OK) {
            const uint32_t reached = measure(surveyor, cell, false);
            largest = reached > most ? cell : largest;
            most = MAX(most, reached);
            pieces++;
        }
    }
    if (pieces > 1 && surveyor->job->status == STATUS_OK) {
        forget(surveyor);
        measure(surveyor, largest, false);
    }
    return surveyor->job->status == STATUS_OK;
}

/* The measured cells that are nearest to points spaced evenly round the grid's outline. */
static bool choose_sites(const Surveyor *surveyor, Cell sites[LANDMARK_COUNT])
{
    /* In quarters of its sides. */
    static const Place SPOTS[LANDMARK_COUNT] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {4, 1},
                                                {4, 2}, {4, 3}, {4, 4}, {3, 4}, {2, 4}, {1, 4},
                                                {0, 4}, {0, 3}, {0, 2}, {0, 1}};
    const Grid *grid = &surveyor->grid;
    double least[LANDMARK_COUNT];
    for (size_t i = 0; i < LANDMARK_COUNT; i++) {
        least[i] = INFINITY;
    }
    for (Cell cell = 0; cell < grid->size && job_pace(surveyor->job, cell, 0, 1); cell++) {
        if (surveyor->costs[cell] == UNMEASURED) {
            continue;
        }
        const Point center = grid_center(grid, cell);
        for (size_t i = 0; i < LANDMARK_COUNT; i++) {
            const double across = center.x - grid->extent.x * SPOTS[i].x / 4;
            const double down = center.y - grid->extent.y * SPOTS[i].y / 4;
            if (across * across + down * down < least[i]) {
                least[i] = across * across + down * down;
                sites[i] = cell;
            }
        }
    }
    return surveyor->job->status == STATUS_OK;
}

/* The finest in which heights are likely to fit. One that is cut only makes a guess lower. */
static Scale scale_for(uint64_t farthest, bool diagonal)
{
    size_t row = diagonal ? 0 : COUNT_OF(SCALES) - 1;
    while (row + 1 < COUNT_OF(SCALES) && farthest * SCALES[row].diagonal > INT16_MAX) {
        row++;
    }
    return SCALES[row];
}

static bool survey(Surveyor *surveyor, Landmarks *landmarks)
{
    const Diagonals diagonal = surveyor->diagonal;
    const Grid *grid = &surveyor->grid;
    for (Cell cell = 0; cell < grid->size && job_pace(surveyor->job, cell, 0, 1); cell++) {
        if (grid_is_floor(grid, cell)) {
            landmarks->moves[cell] = (uint8_t)grid_moves(grid, cell, diagonal, false);
        }
    }
    Cell sites[LANDMARK_COUNT] = {NO_CELL};
    if (!measure_largest_piece(surveyor) || !choose_sites(surveyor, sites)) {
        return false;
    }
    surveyor->scale = scale_for(surveyor->wheel->turn, diagonal); /* the highest cost */
    landmarks->unit = STRAIGHT / surveyor->scale.straight;
    for (size_t i = 0; i < LANDMARK_COUNT; i++) {
        const bool inward = i % 2 == 1;
        forget(surveyor);
        measure(surveyor, sites[i], inward);
        if (surveyor->job->status != STATUS_OK) {
            return false;
        }
        for (Cell cell = 0; cell < grid->size; cell++) {
            const int32_t height = (int32_t)MIN(surveyor->costs[cell], INT16_MAX);
            landmarks->heights[cell].of[i] = (int16_t)(inward ? -height : height);
        }
    }
    return true;
}

Landmarks *landmarks_build(Job *job, const Maze *maze, Diagonals diagonal)
{
    const uint32_t size = maze->grid.size;
    Landmarks *landmarks = memory_take(job, 1, sizeof *landmarks);
    if (!landmarks) {
        return NULL;
    }
    landmarks->moves = memory_take(job, size, 1);
    landmarks->heights = memory_take(job, size, sizeof(Heights));
    Surveyor surveyor = {.job = job,
                         .grid = maze->grid,
                         .extra_costs = maze->extra_costs,
                         .diagonal = diagonal,
                         .moves = landmarks->moves,
                         .scale = {1, 1},
                         .costs = memory_take(job, size, sizeof(uint32_t)),
                         .wheel = memory_take(job, 1, sizeof(Wheel))};
    if (!landmarks->moves || !landmarks->heights || !surveyor.costs || !surveyor.wheel ||
        !survey(&surveyor, landmarks)) {
        landmarks_free(landmarks);
        landmarks = NULL;
    }
    memory_free(surveyor.costs);
    wheel_free(surveyor.wheel);
    return landmarks;
}

void landmarks_free(Landmarks *landmarks)
{
    if (landmarks) {
        memory_free(landmarks->moves);
        memory_free(landmarks->heights);
        memory_free(landmarks);
    }
}
