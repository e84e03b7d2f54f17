#pragma once

#include "math/colour.hpp"
#include "math/vector.hpp"

namespace tarn {

/// A colour in Bjorn Ottosson's Oklab, where distance follows what the eye sees: x is lightness
/// from 0 to 1, y runs from green to red, and z from blue to yellow.
inline Vec3 oklab(Colour c) {
  const auto root = [](float light) { return pow(light, 1.0F / 3); };
  const float l = root(0.4122214708F * c.r + 0.5363325363F * c.g + 0.0514459929F * c.b);
  const float m = root(0.2119034982F * c.r + 0.6806995451F * c.g + 0.1073969566F * c.b);
  const float s = root(0.0883024619F * c.r + 0.2817188376F * c.g + 0.6299787005F * c.b);
  return {0.2104542553F * l + 0.7936177850F * m - 0.0040720468F * s,
          1.9779984951F * l - 2.4285922050F * m + 0.4505937099F * s,
          0.0259040371F * l + 0.7827717662F * m - 0.8086757660F * s};
}

}  // namespace tarn
