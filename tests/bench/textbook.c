/*
 * A backtracker and an A* as a textbook gives them: a steady baseline for the benchmark.
 *   textbook generate SIDE          prints nanoseconds a cell
 *   textbook astar MAP QUERIES      prints microseconds a query, and the sum of the costs
 */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const int ACROSS[] = {-1, 1, 0, 0, -1, 1, -1, 1};
static const int DOWN[] = {0, 0, -1, 1, -1, -1, 1, 1};

static double seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void *take(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (!block) {
        exit(1);
    }
    return block;
}

static void generate(int side)
{
    const double began = seconds();
    const size_t count = (size_t)side * (size_t)side;
    unsigned char *open = take(count, 1);
    int *stack = take(count, sizeof *stack);
    for (int depth = 1; depth > 0;) {
        const int cell = stack[depth - 1];
        int fresh[4];
        int choices = 0;
        for (int way = 0; way < 4; way++) {
            const int x = cell % side + ACROSS[way];
            const int y = cell / side + DOWN[way];
            if (x >= 0 && y >= 0 && x < side && y < side && !open[y * side + x]) {
                fresh[choices++] = way;
            }
        }
        if (choices == 0) {
            depth--;
            continue;
        }
        const int way = fresh[rand() % choices];
        const int next = cell + DOWN[way] * side + ACROSS[way];
        open[cell] |= (unsigned char)(1 << way);
        open[next] |= (unsigned char)(1 << (way ^ 1));
        stack[depth++] = next;
    }
    printf("%f\n", (seconds() - began) * 1e9 / (double)count);
    free(open);
    free(stack);
}

typedef struct Node {
    double f;
    int cell;
} Node;

typedef struct Map {
    int width, height, query, queued;
    char *tiles;
    int *reached, *closed; /* the query that last did so */
    double *costs;
    Node *heap;
} Map;

static bool is_floor(const Map *map, int x, int y)
{
    return x >= 0 && y >= 0 && x < map->width && y < map->height &&
           map->tiles[y * map->width + x] == '.';
}

static void push(Map *map, Node node)
{
    int hole = map->queued++;
    for (; hole > 0 && node.f < map->heap[(hole - 1) / 2].f; hole = (hole - 1) / 2) {
        map->heap[hole] = map->heap[(hole - 1) / 2];
    }
    map->heap[hole] = node;
}

static int pop(Map *map)
{
    const int first = map->heap[0].cell;
    const Node last = map->heap[--map->queued];
    int hole = 0;
    for (int child = 1; child < map->queued; hole = child, child = 2 * hole + 1) {
        child += child + 1 < map->queued && map->heap[child + 1].f < map->heap[child].f;
        if (last.f <= map->heap[child].f) {
            break;
        }
        map->heap[hole] = map->heap[child];
    }
    map->heap[hole] = last;
    return first;
}

static double astar(Map *map, int from, int to)
{
    map->queued = 0;
    map->reached[from] = ++map->query;
    map->costs[from] = 0;
    push(map, (Node){0, from});
    for (int cell; map->queued > 0 && (cell = pop(map)) != to;) {
        const int x = cell % map->width;
        const int y = cell / map->width;
        for (int way = 0; way < 8 && map->closed[cell] != map->query; way++) {
            const int u = x + ACROSS[way];
            const int v = y + DOWN[way];
            const int next = v * map->width + u;
            const double cost = map->costs[cell] + (way < 4 ? 1 : sqrt(2));
            if (is_floor(map, u, v) && is_floor(map, x, v) && is_floor(map, u, y) &&
                (map->reached[next] != map->query || cost < map->costs[next] - 1e-9)) {
                const int dx = abs(u - to % map->width);
                const int dy = abs(v - to / map->width);
                map->reached[next] = map->query;
                map->costs[next] = cost;
                push(map, (Node){cost + dx + dy + (sqrt(2) - 2) * (dx < dy ? dx : dy), next});
            }
        }
        map->closed[cell] = map->query;
    }
    return map->reached[to] == map->query ? map->costs[to] : 0;
}

static int run_queries(FILE *tiles, FILE *queries)
{
    Map map = {0};
    if (!tiles || !queries ||
        fscanf(tiles, "type octile height %d width %d map", &map.height, &map.width) != 2) {
        return 1;
    }
    const size_t count = (size_t)map.width * (size_t)map.height;
    map.tiles = take(count, 1);
    map.reached = take(count, sizeof(int));
    map.closed = take(count, sizeof(int));
    map.costs = take(count, sizeof(double));
    map.heap = take(8 * count, sizeof(Node));
    for (size_t i = 0; i < count && fscanf(tiles, " %c", &map.tiles[i]) == 1;) {
        i++;
    }
    const double began = seconds();
    double sum = 0;
    for (int x, y, u, v; fscanf(queries, "%d %d %d %d", &x, &y, &u, &v) == 4;) {
        sum += astar(&map, y * map.width + x, v * map.width + u);
    }
    printf("%f %f\n", (seconds() - began) * 1e6 / map.query, sum);
    return 0;
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "generate") == 0) {
        generate(atoi(argv[2]));
        return 0;
    }
    return argc == 4 ? run_queries(fopen(argv[2], "r"), fopen(argv[3], "r")) : 2;
}
