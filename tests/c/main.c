/* Usage: c-tests [--list | PREFIX]. Runs the tests whose names begin with the prefix, or all. */
#include <locale.h>

#include "check.h"

static struct {
    const char *name;
    void (*run)(mg_context *context);
} tests[200];
static size_t test_count;
static const char *current_test = "";
char current_case[200];

void add_test(const char *name, void (*run)(mg_context *context))
{
    CHECK(test_count < COUNT(tests));
    tests[test_count].name = name;
    tests[test_count++].run = run;
}

void fail(const char *file, int line, const char *claim, mg_context *context)
{
    fprintf(stderr, "%s:%d: %s %s: expected %s\n", file, line, current_test, current_case, claim);
    if (mg_error(context)) {
        fprintf(stderr, "%s: %s\n", mg_diagnostic_code(mg_error(context)), mg_error_text(context));
    }
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    const char *prefix = argc > 1 ? argv[1] : "";
    const bool only_lists = same_text(prefix, "--list");
    unsigned passed = 0;
    setlocale(LC_NUMERIC, "");
    for (size_t i = 0; i < test_count; i++) {
        current_test = tests[i].name;
        current_case[0] = '\0';
        if (only_lists) {
            puts(current_test);
        } else if (strncmp(current_test, prefix, strlen(prefix)) == 0) {
            mg_context *context = new_counting_context();
            tests[i].run(context);
            mg_context_free(context);
            CHECK(live_blocks() == 0);
            passed++;
        }
    }
    if (!only_lists) {
        printf("%u passed\n", passed);
    }
    return only_lists || passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
