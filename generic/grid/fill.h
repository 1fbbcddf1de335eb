/*
 * Breadth-first fill for callers that mark the cells themselves. It holds only its frontier, where
 * a Flood takes five bytes for every cell.
 */
#ifndef MAZEGEN_FILL_H
#define MAZEGEN_FILL_H

#include "grid/maze.h"

/* First in, first out. All zeros is an empty one. */
typedef struct CellQueue {
    Array front, back; /* of Cell */
    size_t taken;      /* of the front */
} CellQueue;

static inline bool cell_queue_add(Job *job, CellQueue *queue, Cell cell)
{
    return cells_append(job, &queue->back, cell);
}

/* False if it is empty. */
static inline bool cell_queue_take(CellQueue *queue, Cell *cell)
{
    if (queue->taken == queue->front.count) {
        *queue = (CellQueue){queue->back, {queue->front.items, 0, queue->front.capacity}, 0};
        if (queue->front.count == 0) {
            return false;
        }
    }
    *cell = cells_in(&queue->front)[queue->taken++];
    return true;
}

static inline void cell_queue_free(CellQueue *queue)
{
    array_free(&queue->front);
    array_free(&queue->back);
}

/*
 * Fills from the queue's cells, and frees it. `claim` is asked about each side of each cell, open
 * or not. To go on to the cell beyond, it marks that cell as done and returns true.
 */
SPECIALIZED bool fill_cells(Job *job, const Grid *grid, CellQueue *queue,
                            bool (*claim)(void *context, Cell from, Side side, Cell to),
                            void *context)
{
    for (Cell cell; job->status == STATUS_OK && cell_queue_take(queue, &cell);) {
        for (unsigned sides = grid_sides(grid, cell, false); sides; sides &= sides - 1) {
            const Cell next = grid_step(grid, cell, lowest_bit(sides), false);
            if (claim(context, cell, lowest_bit(sides), next)) {
                cell_queue_add(job, queue, next);
            }
        }
    }
    cell_queue_free(queue);
    return job->status == STATUS_OK;
}

#endif
