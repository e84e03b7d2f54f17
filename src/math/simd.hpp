#pragma once

// Runs one kernel, written once as plain C++, on the best instructions that the processor has.

#include <cstdint>

#include "math/lanes.hpp"

namespace tarn {

/// `base` is SSE2 on x86-64 and NEON on AArch64.
enum class Simd : std::uint8_t { scalar, base, avx2, avx512 };

/// The widest level that this processor runs.
Simd best_simd();

/// Kernels run in whole blocks of this many lanes, so arrays that they touch need that padding.
inline constexpr int kLanes = 16;

constexpr int padded(int count) { return (count + kLanes - 1) / kLanes * kLanes; }

namespace detail {

/// The loop that a job is handed: `lanes(count, kernel)` calls kernel(0 .. padded(count) - 1).
struct VectorLanes {
  template <class Kernel>
  TARN_INLINE void operator()(int count, const Kernel& kernel) const {
    for (int block = 0; block < count; block += kLanes) {
#pragma omp simd
      for (int lane = 0; lane < kLanes; ++lane) kernel(block + lane);
    }
  }
};

struct ScalarLanes {
  template <class Kernel>
  TARN_INLINE void operator()(int count, const Kernel& kernel) const {
    for (int i = 0; i < padded(count); ++i) {
      asm volatile("" : "+r"(i));  // hides the index from the vectoriser
      kernel(i);
    }
  }
};

template <class Job>
[[gnu::flatten, gnu::noinline]] void run_scalar(const Job& job) {
  job(ScalarLanes{});
}

template <class Job>
[[gnu::flatten, gnu::noinline]] void run_base(const Job& job) {
  job(VectorLanes{});
}

#ifdef __x86_64__
template <class Job>
[[gnu::target("avx2"), gnu::flatten]] void run_avx2(const Job& job) {
  job(VectorLanes{});
}

template <class Job>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl"), gnu::flatten]] void run_avx512(
    const Job& job) {
  job(VectorLanes{});
}
#endif

}  // namespace detail

/// Calls `job(lanes)`, compiled for `level`. The job may run several loops through `lanes`.
template <class Job>
void with_lanes(Simd level, const Job& job) {
#ifdef __x86_64__
  if (level == Simd::avx512) return detail::run_avx512(job);
  if (level == Simd::avx2) return detail::run_avx2(job);
#endif
  if (level == Simd::scalar) return detail::run_scalar(job);
  detail::run_base(job);
}

/// Calls `kernel(i)` for i from 0 to padded(count) - 1. No call may depend on another.
template <class Kernel>
void for_lanes(Simd level, int count, const Kernel& kernel) {
  with_lanes(level, [&](auto lanes) TARN_KERNEL {
    const Kernel local = kernel;  // a copy cannot alias what the kernel writes
    lanes(count, local);
  });
}

}  // namespace tarn
