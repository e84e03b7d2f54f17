#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>

namespace tarn {

struct FreeMemory {
  void operator()(void* memory) const { std::free(memory); }
};

using LargeBuffer = std::unique_ptr<std::uint8_t[], FreeMemory>;

/// Unfilled memory. From a megabyte up it asks for huge pages: touching 4 KiB pages for the first
/// time costs more than most of what is then done with them.
LargeBuffer large_buffer(std::size_t size);

}  // namespace tarn
