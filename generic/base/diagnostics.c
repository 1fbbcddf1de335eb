/* Lists of notes and warnings. */
#include "base/diagnostics.h"

#include <string.h>

bool diagnostics_add(Job *job, Diagnostics *diagnostics, const Places *places, uint64_t line,
                     const char *code, const Value *values)
{
    DiagnosticEntry *entry = array_extend(job, &diagnostics->list, 1, sizeof *entry);
    if (entry) {
        *entry = (DiagnosticEntry){.diagnostic = diagnostic_make(code, values)};
        entry->diagnostic.line = line;
        entry->places = places ? *places : (Places){0};
    }
    return entry != NULL;
}

bool diagnostics_append(Job *job, Diagnostics *diagnostics, const Diagnostics *more)
{
    const size_t count = more->list.count;
    DiagnosticEntry *added =
        count ? array_extend(job, &diagnostics->list, count, sizeof *added) : NULL;
    if (added) {
        memcpy(added, more->list.items, count * sizeof *added);
    }
    return added || count == 0;
}

const DiagnosticEntry *diagnostics_find(const Diagnostics *diagnostics, const char *code)
{
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        if (diagnostic_is(&diagnostics_at(diagnostics, i)->diagnostic, code)) {
            return diagnostics_at(diagnostics, i);
        }
    }
    return NULL;
}

bool diagnostics_copy(Job *job, Diagnostics *copy, const Diagnostics *diagnostics)
{
    const size_t count = diagnostics->list.count;
    DiagnosticEntry *items =
        count > 0 ? memory_copy(job, diagnostics->list.items, count, sizeof *items) : NULL;
    copy->list = items ? (Array){items, count, count} : (Array){0};
    return copy->list.count == count;
}

void diagnostics_free(Diagnostics *diagnostics)
{
    array_free(&diagnostics->list);
}
