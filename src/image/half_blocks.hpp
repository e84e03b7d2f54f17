#pragma once

// A picture as terminal text: each character is an upper half block, whose ink and ground are two
// true-colour pixels.

#include <string>
#include <vector>

#include "image/image.hpp"

namespace tarn {

/// The largest picture of the same shape within `width` x `height`. Each pixel is the mean, in
/// linear light, of those that it covers; see-through ones count as black.
Image fitted(const Image& picture, int width, int height);

/// One line for every two rows, without newlines. Each line ends by resetting the colours.
std::vector<std::string> half_block_lines(const Image& picture);

}  // namespace tarn
