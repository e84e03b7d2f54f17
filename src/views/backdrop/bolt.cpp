#include "views/backdrop/parts.hpp"

namespace tarn {
namespace {

constexpr float kStride = 21;

struct Channel {
  Vec2 from;
  Vec2 to;
  float width;
};

void strike(std::vector<Channel>& channels, Vec2 at, float lean, float width, int steps,
            Dice dice) {
  for (int i = 0; i < steps; ++i) {
    const Dice own = dice.part(i);
    const Vec2 next = at + Vec2{lean + own(0, -0.9F, 0.9F), own(1, 0.5F, 1.3F)} * kStride;
    channels.push_back({at, next, width});
    if (width > 0.6F * kDab && own(2) < 0.17F) {
      strike(channels, next, own(3) < 0.5F ? -0.9F : 0.9F, 0.45F * width,
             3 + floor_int(2.2F * width * own(4) / kDab * 2), own);
    }
    at = next;
  }
}

}  // namespace

/// Lightning comes down behind the ridges.
Painter prepare_bolt(const Stage& stage, const Landscape& land) {
  const Lightning& lightning = land.lightning;
  if (lightning.flash < 0.3F) return {};
  const Dice dice = lightning.bolt;

  const float top = clamp(stage.grid.y(stage.grid.view.top), -700.0F, 0.0F) - kStride;
  std::vector<Channel> channels;
  strike(channels, {lightning.x, top}, 0, 1.8F * kDab, ceil_int((640 - top) / (0.9F * kStride)),
         dice);

  Marks marks(stage.grid, stage.area);
  for (const Channel& channel : channels) {
    marks.stroke(channel.from, channel.to, 4 * channel.width, {inks::kCloud.last(), 0.5F});
  }
  for (const Channel& channel : channels) {
    marks.stroke(channel.from, channel.to, channel.width,
                 {channel.width > 0.5F * kDab ? inks::kSpark.last() : inks::kFall.last()});
  }
  return painter(std::move(marks));
}

}  // namespace tarn
