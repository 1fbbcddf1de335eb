/* What a read tells of its file, and numbers with fractions. */
#include "check.h"

TEST(reading_gives_diagnostics)
{
    mg_maze *maze;
    const char broken[] = "type octile\nheight 2\nwidth 2\nmap\n..\n.\n";
    CHECK(mg_read_memory(context, broken, strlen(broken), NULL, &maze) == MG_ERROR_FORMAT);
    CHECK(mg_diagnostic_line(mg_error(context)) == 6);
    OK(mg_read_memory(context, "..#\n#..\n", 8, NULL, &maze));
    CHECK(mg_is_cell(mg_start(maze)) && route_cost(context, maze) == 3);
    CHECK(same_text(mg_diagnostic_code(mg_warning(context, 0)), "ends-missing"));
    mg_maze_free(maze);
}

TEST(reading_a_picture_gives_pixels)
{
    mg_maze *maze = new_grid(context, 2, 2);
    mg_point pixel;
    mg_cell cell;
    CHECK(mg_cell_to_pixel(context, maze, mg_xy(0, 0), &pixel) == MG_ERROR_VALUE);
    CHECK(mg_pixel_to_cell(context, maze, (mg_point){0, 0}, true, &cell) == MG_ERROR_VALUE);
    mg_maze_free(maze);

    const char picture[] = "P1 5 5 10111 10001 11101 10001 10111";
    OK(mg_read_memory(context, picture, strlen(picture), NULL, &maze));
    OK(mg_cell_to_pixel(context, maze, mg_start(maze), &pixel));
    OK(mg_pixel_to_cell(context, maze, pixel, false, &cell));
    CHECK(same_cell(cell, mg_start(maze)));
    OK(mg_pixel_to_cell(context, maze, (mg_point){-50, -50}, false, &cell));
    CHECK(!mg_is_cell(cell));
    FAILS(mg_cell_to_pixel(context, maze, mg_start(maze), NULL), VALUE, "null-argument");
    FAILS(mg_pixel_to_cell(context, NULL, pixel, true, &cell), VALUE, "null-argument");
    mg_maze_free(maze);
}

/* library.test compares this output in two locales. */
TEST(print_fractions)
{
    static const char *const maps[][2] = {
        {"tmx", "<map orientation='orthogonal' width='4' height='4' tilewidth='1' tileheight='1'>"
                "<objectgroup name='walls'><object x='0.9' y='0.9' width='1.2' height='1.2'/>"
                "<object x='3' y='0'><polyline points='0,0 0,2'/></object></objectgroup></map>"},
        {"tmj", "{\"orientation\": \"orthogonal\", \"width\": 4, \"height\": 4, \"tilewidth\": 1,"
                "\"tileheight\": 1, \"layers\": [{\"type\": \"objectgroup\", \"name\": \"walls\","
                "\"objects\": [{\"x\": \"0.9\", \"y\": 0.9, \"width\": 1.2, \"height\": 1.2}]}]}"},
    };
    mg_maze *maze;
    mg_bytes bytes;
    mg_read_options reading = mg_read_defaults();
    mg_write_options writing = mg_write_defaults();
    mg_maze_options making = mg_maze_defaults();
    printf("host: %.1f\n", 0.5);
    for (size_t i = 0; i < COUNT(maps); i++) {
        reading.format = maps[i][0];
        const mg_status status =
            mg_read_memory(context, maps[i][1], strlen(maps[i][1]), &reading, &maze);
        CHECK(status == MG_ERROR_MISSING || (status == MG_OK && !mg_is_floor(maze, mg_xy(1, 1))));
        printf("%llu\n", (unsigned long long)fingerprint(maze));
        mg_maze_free(maze);
    }
    making.braid = 1.5;
    FAILS(mg_generate(context, 3, 3, &making, &maze), VALUE, "bad-number");
    CHECK(strstr(mg_error_text(context), "1.5"));
    OK(mg_option_set(context, &making, "braid", "0.25"));
    OK(mg_generate(context, 3, 3, &making, &maze));
    const char *const formats[] = {"mazegen", "json", "svg", "tmx"};
    for (size_t i = 0; i < COUNT(formats); i++) {
        writing.format = formats[i];
        writing.route = true;
        OK(mg_write_memory(context, maze, &writing, &bytes));
        puts(bytes.at);
        mg_bytes_free(&bytes);
    }
    mg_maze_free(maze);
}
