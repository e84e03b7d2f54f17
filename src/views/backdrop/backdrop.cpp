#include "views/backdrop/backdrop.hpp"

#include "views/backdrop/parts.hpp"

namespace tarn {
namespace {

struct Part {
  std::string_view layer;
  PrepareScenery prepare;
  bool still = false;  ///< See `Layer::still`.
};

constexpr auto kParts = std::to_array<Part>({
    {"sky", prepare_sky},
    {"sky", prepare_galaxy},
    {"sky", prepare_aurora},
    {"sky", prepare_stars},
    {"sky", prepare_sun_and_moon},
    {"sky", prepare_clouds},
    {"sky", prepare_bolt},
    {"sky", prepare_birds},
    {"ridges.far", prepare_far_ridge, true},
    {"ridges.mid", prepare_mid_ridge, true},
    {"ridges.mid", prepare_forest},
    {"rift", prepare_rift},
    {"gate", prepare_gate, true},
    {"gate", prepare_hands},
    {"island", prepare_island, true},
    {"island", prepare_meadow, true},
    {"island", prepare_far_reeds},
    {"island", prepare_grove},
    {"island", prepare_ruins, true},
    {"island", prepare_camp},
    {"firelight", prepare_glow},
    {"firelight", prepare_fire},
});

}  // namespace

Layer scenery_layer(std::string_view name, PrepareScenery prepare, const Stage& stage,
                    std::shared_ptr<const Landscape> land) {
  return {name, [prepare, stage, land = std::move(land)] { return prepare(stage, *land); }};
}

std::vector<Layer> backdrop_layers(const Stage& stage,
                                   const std::shared_ptr<const Landscape>& land) {
  Stage above = stage;
  above.area = above_waterline(stage);
  const PrepareScenery nothing = [](const Stage&, const Landscape&) { return Painter{}; };
  std::vector<Layer> layers;
  layers.reserve(kParts.size());
  for (const Part& part : kParts) {
    layers.push_back(
        scenery_layer(part.layer, above.area.empty() ? nothing : part.prepare, above, land));
    layers.back().still = part.still;
  }
  return layers;
}

}  // namespace tarn
