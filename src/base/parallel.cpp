#include "base/parallel.hpp"

#include <omp.h>

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <vector>

namespace tarn {
namespace {

/// By default a waiting thread spins for milliseconds. On a busy machine that keeps the thread that
/// it waits for off the core, and doubles the cost of a still. libgomp reads this only as it
/// starts, which is after constructors that have a priority.
[[gnu::constructor(101)]] void limit_spinning() {
  if (std::getenv("OMP_WAIT_POLICY") == nullptr) setenv("GOMP_SPINCOUNT", "10000", 0);
}

}  // namespace

int thread_count(int requested) { return requested > 0 ? requested : omp_get_max_threads(); }

void parallel_for(int count, int threads, const std::function<void(int)>& job) {
  std::vector<std::exception_ptr> failures(count);
#pragma omp parallel for schedule(dynamic) \
    num_threads(std::max(1, std::min(count, thread_count(threads))))
  for (int i = 0; i < count; ++i) {
    try {
      job(i);
    } catch (...) {
      failures[i] = std::current_exception();
    }
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace tarn
