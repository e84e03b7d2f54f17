#pragma once

#include <functional>

namespace tarn {

/// The threads that a request means: 0 asks for one on each core.
int thread_count(int requested);

/// Calls `job(0)` to `job(count - 1)` on up to `threads` threads. If jobs throw, the rest still
/// run, and the exception of the lowest index is thrown on.
void parallel_for(int count, int threads, const std::function<void(int)>& job);

}  // namespace tarn
