#include "views/backdrop/masonry.hpp"

namespace tarn {
namespace {

using namespace inks;

constexpr float kBevel = 5;

/// A point in a stone's own terms.
struct OnStone {
  float across;   ///< From the middle of its depth, outward.
  float along;    ///< From the middle of its arc.
  float outside;  ///< The distance past its edge; negative within.
  Vec2 normal;    ///< Of the nearest edge.
  bool inner;     ///< That edge faces the ring's centre.
};

TARN_INLINE OnStone locate(const Stone& stone, Vec2 point) {
  const Vec2 offset = point - stone.centre;
  const Vec2 ray = offset + stone.outward * stone.radius;
  const float radius = max(length(ray), 1.0F);
  const float across = radius - stone.radius;
  const float along = radius * atan2(cross(stone.outward, ray), dot(stone.outward, ray));
  const float past_face = abs(across) - stone.half_depth;
  const float past_end = abs(along) - stone.half_angle * radius - 1.0F;
  const float past_corner = 0.7071F * (past_face + past_end + pick(across > 0.0F, kChamfer, 2.0F));
  const bool on_face = past_face > past_end;
  const Vec2 out = ray * (1.0F / radius);
  const float sign = pick(pick(on_face, across, along) > 0.0F, 1.0F, -1.0F);
  return {across, along, max(max(past_face, past_end), past_corner),
          Vec2{pick(on_face, out.x, -out.y), pick(on_face, out.y, out.x)} * sign,
          both(on_face, across < 0.0F)};
}

/// The hour's bar, and the minutes' dots beside it.
TARN_INLINE bool on_dial(const Stone& stone, const OnStone& at, float least) {
  const float from_inner = at.across + stone.half_depth;
  const float minute = stone.half_angle * (kOpening + 15) * 0.4F;
  const bool bar = both(abs(at.along) < max(3.4F, least), abs(from_inner - 22.0F) < 10.0F);
  const float from_dot = abs(past_whole(at.along / minute)) * minute;
  return either(bar, max(from_dot, abs(from_inner - 15.0F)) < 1.9F);
}

}  // namespace

Masonry::Masonry(const Stage& stage, const Landscape& land)
    : grid(stage.grid),
      area(stage.area),
      seed(land.seed + 151),
      to_light(normalized(Vec2{1.2F * land.side(kValleyX), -0.8F})),
      moss(stage.scene.gate.moss ? 1.0F : 0.0F),
      snow(land.season.lying_snow),
      cracks(stage.scene.gate.cracks),
      dial(stage.scene.gate.dial),
      rift(stage.scene.rift.visible) {}

CellRect Masonry::cells(const Stone& stone) const {
  const float long_side = stone.half_angle * (stone.radius + stone.half_depth) + 3;
  const float short_side = stone.half_depth + 3 + 0.5F * stone.half_angle * long_side;
  const Vec2 out{abs(stone.outward.x), abs(stone.outward.y)};
  return area & grid.cells(Box::around(stone.centre, out.x * short_side + out.y * long_side,
                                       out.y * short_side + out.x * long_side));
}

void Masonry::paint(const Stone& stone, bool in_ring, Tile& tile) const {
  const Seed own = seed + 7 * stone.hour;
  const Ramp ramp = stone.hour == 12 ? kKeystone : kStone;
  const float base = stone.hour == 12 ? 0.64F : 0.62F + 0.13F * hash(stone.hour, 0, seed);
  const float crack_width =
      cracks && stone.hour % 3 != 2 && stone.hour != 0 ? 0.5F * max(grid.step, 2.2F) : -1.0F;
  const float dial_reach = dial && stone.hour != 0 ? 1e3F : -1e3F;
  const float glow_width = in_ring && rift ? kDab : -1e3F;
  const auto kernel = [=, light = to_light, outline = grid.step, growth = moss * (1 - snow),
                       cap = 11 * snow](Cell cell) TARN_KERNEL {
    const OnStone at = locate(stone, {cell.x, cell.y});
    const float wear = fbm<2>(0.055F * at.along, 0.055F * at.across, own);
    const float grain = noise(0.17F * at.along, 0.17F * at.across, own + 1);
    const float inside = -at.outside - pick(at.inner, 0.0F, 26.0F * max(wear - 0.62F, 0.0F));

    const bool bevelled = inside < outline + kBevel;
    const float tone = base + 0.2F * (wear - 0.5F) +
                       0.0022F * dot(Vec2{cell.x, cell.y} - stone.centre, light) +
                       pick(bevelled, 0.36F * dot(at.normal, light), 0.0F);
    int ink = ramp.ink(max(tone, 0.2F), firm(cell.threshold, 0.35F));

    const float wander = at.along - 34.0F * (hash(0, 1, own) - 0.5F) * 2.0F +
                         0.7F * at.across * (hash(0, 2, own) - 0.5F) * 2.0F + 9.0F * (grain - 0.5F);
    const float cracked = stone.half_depth * (2.2F * hash(0, 3, own) - 0.7F);
    ink = pick(both(abs(wander) < crack_width, at.across > cracked), kStone[1], ink);
    ink = pick(both(on_dial(stone, at, 0.5F * outline), inside < dial_reach), kStone[0], ink);

    const float upward = -at.normal.y;
    const float damp = 0.09F * upward + 0.0005F * (min(cell.y, 620.0F) - 480.0F) - 0.014F * inside;
    const float mossy = growth * (0.75F * (1.0F - wear) + 0.25F * grain + damp) - 0.53F;
    ink = pick(mossy > 0.0F, kTurf.ink(0.2F + 0.4F * grain + 1.5F * mossy, cell.threshold), ink);
    ink =
        pick(both(at.inner, inside < outline + glow_width), kRiftlit.ink(0.55F + 0.6F * wear), ink);
    ink = pick(inside < outline, kStone[0], ink);
    ink = pick(inside < cap * (upward - 0.35F) * (1.0F + wear), kSnow[pick(inside < 5, 4, 3)], ink);
    return pick(inside > 0.0F, ink, 0);
  };
  shade(tile, cells(stone), kernel);
}

}  // namespace tarn
