#include "paint/mirror.hpp"

namespace tarn {
namespace {

using namespace inks;

/// A ramp, and the part of a mirror ramp that it covers.
struct Share {
  Ramp ramp;
  Mirror mirror;
  float from = 0;
  float to = 1;
};

constexpr auto kShares = std::to_array<Share>({
    {kSky, Mirror::sky},
    {kCloud, Mirror::cloud},
    {kSun, Mirror::glow},
    {kMoon, Mirror::glow},
    {kStar, Mirror::sky, 0.3F, 0.9F},
    {kGalaxy, Mirror::sky, 0.35F, 0.7F},
    {kAurora, Mirror::glow},
    {kDistance, Mirror::far, 0.45F, 1},
    {kFarRock, Mirror::far, 0, 0.7F},
    {kFarSnow, Mirror::snow},
    {kHill, Mirror::hills, 0.15F, 0.55F},
    {kCrag, Mirror::hills, 0.15F, 0.55F},
    {kHillSnow, Mirror::snow, 0, 0.7F},
    {kForest, Mirror::hills, 0, 0.25F},
    {kMist, Mirror::hills, 0.2F, 1},
    {kRift, Mirror::rift},
    {kSpark, Mirror::glow},
    {kStone, Mirror::stone},
    {kKeystone, Mirror::stone, 0.35F, 0.8F},
    {kTurf, Mirror::island, 0.15F, 1},
    {kSnow, Mirror::snow},
    {kRock, Mirror::stone, 0, 0.65F},
    {kEvergreen, Mirror::island, 0, 0.3F},
    {kLeaf, Mirror::island, 0, 0.7F},
    {kOtherLeaf, Mirror::island, 0.1F, 0.9F},
    {kBark, Mirror::island, 0, 0.3F},
    {kFlower, Mirror::island, 0.8F, 1},
    {kCloth, Mirror::glow},
    {kSmoke, Mirror::far, 0.7F, 1},
    {kFall, Mirror::far, 0.7F, 1},
    {kFlame, Mirror::glow},
    {kFirelit, Mirror::glow},
    {kRiftlit, Mirror::rift, 0.2F, 0.45F},
});

constexpr std::array<Mirrored, 256> make_table() {
  std::array<Mirrored, 256> table{};
  for (const Share& share : kShares) {
    const int mirror = static_cast<int>(share.mirror);
    const bool glows = share.mirror == Mirror::glow;
    for (int stop = 0; stop < share.ramp.stops; ++stop) {
      const int tone = round_int(255 * mix(share.from, share.to, share.ramp.tone_of(stop)));
      const int offset = glows ? share.ramp[stop] : mirror_offset(mirror);
      const int stops = glows ? 1 : kMirrorStops[mirror];
      table[share.ramp[stop]] = {mirror | stops << 4 | offset << 8 | tone << 16};
    }
  }
  return table;
}

Colour source_colour(const Palette& scenery, const Landscape& land, Mirror mirror, float tone) {
  const auto at = [&](const Ramp& ramp, float place) { return scenery.at(ramp, place); };
  switch (mirror) {
    case Mirror::sky:
      return at(kSky, tone);
    case Mirror::far:
      return gradient({at(kFarRock, 0), at(kFarRock, 0.65F), at(kDistance, 1)}, tone);
    case Mirror::snow:
      return blend(at(kFarSnow, tone), at(kSnow, tone), land.season.lying_snow);
    case Mirror::hills:
      return gradient({at(kForest, 0.1F), blend(at(kHill, 0.4F), at(kMist, 0.2F), 0.6F),
                       at(kMist, 0.6F), at(kMist, 1)},
                      tone);
    case Mirror::island:
      return tone < 0.1F ? at(kEvergreen, 0.1F) : at(kTurf, linstep(0.15F, 1, tone));
    case Mirror::cloud:
      return at(kCloud, tone);
    case Mirror::stone:
      return at(kStone, tone);
    default:
      return at(kRift, tone);
  }
}

}  // namespace

const std::array<Mirrored, 256>& mirror_table() {
  static constexpr std::array<Mirrored, 256> kTable = make_table();
  return kTable;
}

Colour mirror_colour(const Palette& scenery, const Landscape& land, int index) {
  int mirror = 0;
  while (index >= kMirrorStops[mirror]) index -= kMirrorStops[mirror++];
  return source_colour(scenery, land, static_cast<Mirror>(mirror),
                       to_float(index) / to_float(kMirrorStops[mirror] - 1));
}

}  // namespace tarn
