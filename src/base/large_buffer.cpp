#include "base/large_buffer.hpp"

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace tarn {

LargeBuffer large_buffer(std::size_t size) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  const std::size_t unit = size >= kHugePage / 2 ? kHugePage : alignof(std::max_align_t);
  const std::size_t whole = (size + unit - 1) / unit * unit;
  LargeBuffer buffer(static_cast<std::uint8_t*>(std::aligned_alloc(unit, whole)));
  if (!buffer) throw std::bad_alloc();
  if (unit == kHugePage) madvise(buffer.get(), whole, MADV_HUGEPAGE);  // only a hint
  return buffer;
}

}  // namespace tarn
