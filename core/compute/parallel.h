#pragma once

#include <cstddef>
#include <functional>

#include "core/compute/job.h"

namespace poolbench {

/// Runs `body(0)` to `body(count - 1)` on the one shared pool, reports progress, and rethrows the
/// first exception. A call made inside a body runs on that body's thread.
void parallelFor(const Job& job, std::size_t count, const std::function<void(std::size_t)>& body);

/// The same over ranges of at most `grain` items, whose bounds do not depend on the threads.
void parallelRanges(const Job& job, std::size_t count, std::size_t grain,
                    const std::function<void(std::size_t begin, std::size_t end)>& body);

}  // namespace poolbench
