// Where the stones, weed and fish are, and the order in which they are painted.

#include <variant>

#include "views/underwater/boulder.hpp"
#include "views/underwater/fish.hpp"
#include "views/underwater/layers.hpp"
#include "views/underwater/weed.hpp"

namespace tarn::below {
namespace {

/// Things whose z is beyond this many metres lie behind the shafts, and show in the mirror.
constexpr float kShaftsAt = 4.6F;
constexpr float kTallestKelp = 5.5F;

struct Stone {
  Vec3 foot;
  Vec2 size;
  Dice dice;
};

struct Thing {
  float z;
  std::variant<Stone, Plant, Fish> what;
};

/// One row of a stage set: a bank on each side of an open lane.
struct Wing {
  float z;
  float lane;    ///< Its half width, as a share of the frame's.
  float stone;   ///< The height of the outermost stones, in metres.
  float growth;  ///< The height of the tallest weed.
  int clumps;    ///< On each side.
};

constexpr std::array<Wing, 7> kWings{{{19, 0.03F, 4.6F, 5.5F, 8},
                                      {13, 0.1F, 3.3F, 5.0F, 7},
                                      {9, 0.17F, 2.3F, 4.2F, 6},
                                      {6.4F, 0.26F, 1.6F, 3.6F, 5},
                                      {4.5F, 0.38F, 1.15F, 3.3F, 3},
                                      {3.2F, 0.52F, 0.85F, 3.0F, 2},
                                      {2.2F, 0.74F, 0.62F, 2.9F, 1}}};

class Planting {
 public:
  explicit Planting(const Dive& dive)
      : dive_(dive),
        weed_(to_float(dive.water().weed)),
        stony_(dive.scene().underwater.stones && dive.water().bed != BedKind::tiles),
        breadth_(clamp(dive.lens.half.x / dive.lens.half.y, 0.75F, 2.6F) * 0.98F) {
    Seed row = 0;
    for (const Wing& wing : kWings) {
      for (const float side : {-1.0F, 1.0F}) bank(wing, side, dive.dice.part(row++));
    }
    litter();
    lilies();
    for (const Fish& fish : swim(dive)) things_.push_back({fish.at.z, fish});
    std::ranges::stable_sort(things_, std::greater{}, &Thing::z);
  }

  const std::vector<Thing>& things() const { return things_; }

 private:
  Vec3 on_bed(float x, float z) const { return {x, -dive_.bed, z}; }

  void stone(float x, float z, float height, Dice dice) {
    height = min(height, 0.8F * dive_.bed);
    if (stony_)
      things_.push_back({z, Stone{on_bed(x, z), {height * dice(1, 0.8F, 1.25F), height}, dice}});
  }

  void plant(Species species, float x, float z, float height, Dice dice) {
    if (dice(-1) >= weed_) return;
    things_.push_back(
        {z, Plant{species, on_bed(x, z), min(height, min(dive_.bed - 0.3F, kTallestKelp)), dice}});
  }

  /// Clumps that grow taller away from the lane: a boulder, kelp behind it and grass at its foot.
  void bank(const Wing& wing, float side, Dice dice) {
    const float edge = breadth_ * wing.z;
    for (int clump = 0; clump < wing.clumps; ++clump) {
      const Dice own = dice.part(clump);
      const float out = (to_float(clump) + own(0, 0.15F, 0.85F)) / to_float(wing.clumps);
      const float x = side * edge * mix(wing.lane, 1.0F, out);
      const float z = wing.z * own(1, 0.92F, 1.1F);
      const float height = wing.stone * mix(0.3F, 1.15F, out) * own(2, 0.7F, 1.2F);
      stone(x, z, height, own.part(0));
      stone(x - side * height * own(3, 0.7F, 1.1F), z - 0.04F * wing.z,
            height * own(4, 0.35F, 0.55F), own.part(1));
      for (int stem = 0; stem < 3; ++stem) {
        const Dice each = own.part(2 + stem);
        if (each(2) < mix(0.25F, 0.9F, out)) {
          plant(Species::kelp, x + each(3, -0.6F, 0.6F) * sqrt(height), z + each(4, 0.05F, 0.4F),
                wing.growth * mix(0.45F, 1, out) * each(5, 0.65F, 1.1F), each);
        }
        plant(Species::grass, x + each(6, -1.5F, 1.5F) * height, z - wing.z * each(7, 0.02F, 0.1F),
              each(8, 0.45F, 1.25F), each.part(1));
      }
      if (own(5) < 0.6F)
        plant(Species::fan, x - side * height * own(6, 1.2F, 1.7F), z - 0.08F * wing.z,
              own(7, 0.28F, 0.42F), own.part(5));
    }
  }

  /// Pebbles and tufts all round the eye, for whichever way it is pitched.
  void litter() {
    for (int i = 0; i < 150; ++i) {
      const Dice own = dive_.dice.part(100 + i);
      const float z = own(0, -5, 11);
      const float x = own(1, -1, 1) * (2.5F + 0.6F * abs(z));
      if (i % 3 == 0) {
        plant(Species::grass, x, z, own(2, 0.16F, 0.42F), own);
      } else {
        stone(x, z, 0.05F + 0.16F * square(own(2)), own);
      }
    }
  }

  /// They keep to the sides, and leave the window clear for the gate.
  void lilies() {
    if (dive_.bed > 6) return;
    const int count = round_int(44 * linstep(0.85F, 2, weed_));
    for (int i = 0; i < count; ++i) {
      const Dice own = dive_.dice.part(300 + i);
      const float z = own(0, 1.6F, 4.4F);
      const float x = (i % 3 == 0 ? 1 : -1) * (1.5F + 0.25F * z + own(1, 0, 1.8F));
      things_.push_back({z, Plant{Species::lily, on_bed(x, z), dive_.bed, own}});
    }
  }

  const Dive& dive_;
  float weed_;
  bool stony_;
  float breadth_;  ///< The tangent of half the default frame's width, at this aspect.
  std::vector<Thing> things_;
};

/// Boulders, and then the marks that lie in front of them and behind the next boulders.
struct Slice {
  std::vector<Boulder> boulders;
  Marks marks;
};

class Slices {
 public:
  Slices(const Dive& dive, const Lens& lens, const CellRect& area)
      : dive_(dive), lens_(lens), area_(area), caustics_(dive.caustics()) {
    slices_.push_back({{}, Marks(Lens::kCells, area)});
  }

  void operator()(const Stone& stone) {
    if (!visible(stone.foot, stone.size.x + stone.size.y)) return;
    const Boulder boulder(dive_, lens_, caustics_, stone.foot, stone.size, stone.dice);
    if (!(slices_.back().marks.bounds() & boulder.bounds()).empty()) {
      slices_.push_back({{}, Marks(Lens::kCells, area_)});
    }
    slices_.back().boulders.push_back(boulder);
  }
  void operator()(const Plant& plant) {
    const float half = 0.5F * plant.height;
    if (visible(plant.root + Vec3{0, half, 0}, half))
      draw_plant(slices_.back().marks, dive_, lens_, plant);
  }
  void operator()(const Fish& fish) {
    if (visible(fish.at, fish.length)) draw_fish(slices_.back().marks, dive_, lens_, fish);
  }

  Painter painter() && {
    return {area_, [slices = std::move(slices_)](Tile& tile) {
              for (const Slice& slice : slices) {
                for (const Boulder& boulder : slice.boulders) boulder.paint(tile);
                slice.marks.paint(tile);
              }
            }};
  }

 private:
  bool visible(Vec3 point, float radius) const {
    return lens_.sees(point, radius) &&
           Dive::presence(length(lens_.reach(point)), dive_.visibility) > 0.035F;
  }

  const Dive& dive_;
  const Lens& lens_;
  CellRect area_;
  Caustics caustics_;
  std::vector<Slice> slices_;
};

}  // namespace

Painter prepare_life(const Dive& dive, const Lens& lens, const CellRect& area, Reach reach) {
  const Planting planting(dive);
  Slices slices(dive, lens, area);
  for (const Thing& thing : planting.things()) {
    if ((thing.z > kShaftsAt) == (reach == Reach::far)) std::visit(slices, thing.what);
  }
  return std::move(slices).painter();
}

}  // namespace tarn::below
