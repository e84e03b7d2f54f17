#include "views/underwater/underwater.hpp"

#include "views/backdrop/backdrop.hpp"
#include "views/underwater/layers.hpp"
#include "views/underwater/waterline.hpp"

namespace tarn {
namespace {

using namespace below;

Backdrop with_scenery(Backdrop backdrop, const Dive& dive) {
  const Stage& stage = dive.stage();
  backdrop.layers = backdrop_layers(
      {stage.scene, stage.motion, stage.assets, backdrop.grid, backdrop.canvas->area(), stage.simd},
      dive.land);
  return backdrop;
}

}  // namespace

Painting plan_underwater(const Stage& stage) {
  const auto dive =
      std::make_shared<const Dive>(stage, std::make_shared<Landscape>(stage.scene, stage.motion));
  const Overhead overhead = frame_overhead(*dive);
  Backdrop air = with_scenery(frame_air(*dive), *dive);
  const CellRect dry = air.canvas->area();
  air.layers.push_back(
      {"floaters", [=] { return prepare_floaters(*dive, dive->lens, dry, true); }});

  Lens flipped = dive->lens;
  flipped.mirrored = true;
  Backdrop mirror = overhead.mirror;
  const CellRect mirrored = mirror.canvas->area();
  mirror.layers = {{"life", [=] { return prepare_life(*dive, flipped, mirrored, Reach::far); }},
                   {"floaters", [=] { return prepare_floaters(*dive, flipped, mirrored, false); }}};

  const auto life = [dive](Reach reach) {
    return [=] { return prepare_life(*dive, dive->lens, dive->stage().area, reach); };
  };
  return {
      colours(*dive),
      {with_scenery(overhead.shore, *dive), air, mirror},
      {{"water", [=] { return prepare_ceiling(*dive, overhead); }},
       {"bed", [=] { return prepare_bed(*dive); }},
       {"life.far", life(Reach::far)},
       {"floaters", [=] { return prepare_floaters(*dive, dive->lens, dive->stage().area, false); }},
       {"shafts", [=] { return prepare_shafts(*dive); }},
       {"life.near", life(Reach::near)},
       {"bubbles", [=] { return prepare_bubbles(*dive); }},
       {"air", [=] { return prepare_air(*dive, air); }}}};
}

}  // namespace tarn
