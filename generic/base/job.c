/* Failure and progress of one call into the engine. */
#include "base/job.h"

Job job_begin(Heap *heap)
{
    return (Job){.heap = heap, .phase_to = 1};
}

bool job_fail_with(Job *job, const Diagnostic *failure)
{
    if (job->status == STATUS_OK) {
        job->failure = *failure;
        job->failure.is_failure = true;
        job->status = failure->message->status ? failure->message->status : STATUS_VALUE;
    }
    return false;
}

bool job_fail_values(Job *job, uint64_t line, const char *code, const Value *values)
{
    Diagnostic failure = diagnostic_make(code, values);
    failure.line = line;
    return job_fail_with(job, &failure);
}

bool job_fail_missing(Job *job, const char *feature, const char *library)
{
    job->detail = library;
    return job_fail(job, "library-missing", feature, library);
}

void job_phase(Job *job, double from, double to)
{
    job->phase_from = from;
    job->phase_to = to;
}

void job_next_phase(Job *job, double share, double end)
{
    job_phase(job, job->phase_to, job->phase_to + share * (end - job->phase_to));
}

bool job_tick(Job *job, uint64_t done, uint64_t total)
{
    if (job->status != STATUS_OK) {
        return false;
    }
    const double share = total == 0 ? 0 : (double)MIN(done, total) / (double)total;
    const double fraction = job->phase_from + share * (job->phase_to - job->phase_from);
    return !job->on_tick || job->on_tick(job->context, fraction) || job_fail(job, "canceled");
}

bool job_finish(Job *job)
{
    job_phase(job, 1, 1);
    return job_tick(job, 1, 1);
}
