/* Pictures with text, which Cairo and Pango draw: on two threads at once, and in any locale. */
#include <pthread.h>

#include "check.h"

static const char *const FORMATS[] = {"svg", "png", "gif", "pdf", "poster", "handout", "worksheet"};

typedef struct Pictures {
    const mg_maze *maze;
    mg_bytes files[COUNT(FORMATS)]; /* empty where this build lacks a library */
} Pictures;

static void *draw_each_format(void *data)
{
    Pictures *pictures = data;
    mg_context *context = new_counting_context();
    mg_route *route;
    mg_trace *trace;
    mg_solve_options solving = mg_solve_defaults();
    solving.algorithm = "astar";
    solving.weight = 1.5;
    solving.trace = &trace;
    solving.detail = true;
    OK(mg_solve(context, pictures->maze, &solving, &route));
    OK(mg_trace_seek(context, trace, mg_trace_length(trace)));
    for (size_t i = 0; i < COUNT(FORMATS); i++) {
        mg_write_options options = mg_write_defaults();
        options.format = FORMATS[i];
        options.trace = trace;
        options.title = "Two threads";
        options.show = "numbers,coordinates,legend";
        const mg_status status =
            mg_write_memory(context, pictures->maze, &options, &pictures->files[i]);
        CHECK(status == MG_OK || (i > 0 && status == MG_ERROR_MISSING));
    }
    mg_route_free(route);
    mg_trace_free(trace);
    mg_context_free(context);
    return NULL;
}

TEST(threads_draw_the_same_pictures)
{
    mg_maze *maze = new_maze(context, "hex", 5, 4, 1);
    Pictures one = {.maze = maze};
    Pictures other = {.maze = maze};
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, draw_each_format, &one) == 0);
    draw_each_format(&other);
    CHECK(pthread_join(thread, NULL) == 0);
    for (size_t i = 0; i < COUNT(FORMATS); i++) {
        const size_t count = one.files[i].count;
        CHECK(count == other.files[i].count);
        CHECK(count == 0 || memcmp(one.files[i].at, other.files[i].at, count) == 0);
        mg_bytes_free(&one.files[i]);
        mg_bytes_free(&other.files[i]);
    }
    mg_maze_free(maze);
}

/* library.test compares this output in two locales. */
TEST(print_pictures)
{
    mg_maze *maze = new_maze(context, "hex", 5, 4, 1);
    Pictures pictures = {.maze = maze};
    draw_each_format(&pictures);
    CHECK(strstr(pictures.files[0].at, ".5</text>"));
    printf("host: %.1f\n", 0.5);
    for (size_t i = 0; i < COUNT(FORMATS); i++) {
        uint32_t hash = 0;
        for (size_t k = 0; k < pictures.files[i].count; k++) {
            hash = hash * 31 + (uint8_t)pictures.files[i].at[k];
        }
        printf("%s %lu\n", FORMATS[i], (unsigned long)hash);
        mg_bytes_free(&pictures.files[i]);
    }
    mg_maze_free(maze);
}
