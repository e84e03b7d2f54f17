#pragma once

#include <vector>

namespace tarn {

/// A user's image as numbers from 0 to 1, row by row, channels interleaved.
struct Texture {
  int width = 0;
  int height = 0;
  int channels = 0;
  std::vector<float> samples;

  bool empty() const { return samples.empty(); }
};

}  // namespace tarn
