#include "paint/palette.hpp"

#include "base/error.hpp"
#include "base/names.hpp"

namespace tarn {

Colour gradient(std::span<const Colour> colours, float tone) {
  const int last = static_cast<int>(colours.size()) - 1;
  const float place = saturate(tone) * to_float(last);
  const int below = min(static_cast<int>(place), last);
  return blend(colours[below], colours[min(below + 1, last)], place - to_float(below));
}

std::span<const Colour> Palette::claim(const Ramp& ramp) {
  names_.push_back(ramp.name);
  used_ = max(used_, ramp.end());
  const auto restyled = std::ranges::find_if(
      scene_->ramps, [&](auto& own) { return same_name(own.first, ramp.name); });
  if (restyled == scene_->ramps.end()) return {};
  return restyled->second;
}

std::vector<Srgb> Palette::finish() const {
  for (const auto& ramp : scene_->ramps)
    within("ramps", [&] { pick_name(ramp.first, names_, "ramp"); });
  std::vector<Srgb> coded(used_);
  std::transform(colours_.begin(), colours_.begin() + used_, coded.begin(), to_srgb);
  return coded;
}

}  // namespace tarn
