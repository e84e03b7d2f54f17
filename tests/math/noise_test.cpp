#include "math/noise.hpp"

#include <array>
#include <cstring>
#include <vector>

#include "math/elementary.hpp"
#include "math/simd.hpp"
#include "support/near.hpp"

using tarn::test::near;

TEST_CASE("the hash and the random stream equal the original scene's") {
  struct Case {
    std::int64_t x, y;
    std::uint32_t seed, bits;
  };
  for (const Case& c : std::to_array<Case>({{0, 0, 0, 0},
                                            {1, 0, 0, 2182377942},
                                            {0, 1, 0, 3299714085},
                                            {0, 0, 1, 2261056495},
                                            {12, 34, 56, 254968498},
                                            {-1, -1, 7, 396458163},
                                            {-200, 77, 131, 4025859359},
                                            {403, -235, 404, 1515051907},
                                            {100000, 250000, 11, 1661218028},
                                            {-123456789, 987654321, 99, 1975559476},
                                            {2147483647, -2147483648, 211, 4170670746},
                                            {4294967301, -4294967303, 23, 1285659687}})) {
    CHECK(tarn::hash_bits(static_cast<std::uint32_t>(c.x), static_cast<std::uint32_t>(c.y),
                          c.seed) == c.bits);
  }
  tarn::Random rift(404);
  for (const std::uint32_t bits :
       {1517222675U, 3853315133U, 629343361U, 652390324U, 2113911957U, 2666184193U}) {
    CHECK(rift.bits() == bits);
  }
  tarn::Random ripples(99);
  for (const std::uint32_t bits :
       {1118692146U, 3456687457U, 2323025554U, 2964572940U, 4890715U, 3511320825U}) {
    CHECK(ripples.bits() == bits);
  }
}

TEST_CASE("value noise and fbm agree with the original scene") {
  struct Case {
    float x, y;
    tarn::Seed seed;
    double noise, two, three, four;
  };
  for (const Case& c : std::to_array<Case>({
           {0.0F, 0.0F, 0, 0.0000000, 0.1188816, 0.2010243, 0.2369771},
           {0.5F, 0.5F, 1, 0.5037317, 0.5982426, 0.5811552, 0.5892092},
           {1.25F, 3.1F, 11, 0.5983232, 0.5978880, 0.5300309, 0.5382451},
           {-0.8F, 3.1F, 11, 0.5346660, 0.6285504, 0.6430265, 0.6328154},
           {-1.2F, 7.7F, 23, 0.3392107, 0.4643739, 0.5214238, 0.5149289},
           {-3.75F, -2.125F, 131, 0.3755367, 0.4473206, 0.4329402, 0.4448356},
           {6.4F, 2.3F, 19, 0.6845974, 0.6402643, 0.6458930, 0.6262891},
           {123.456F, -78.9F, 53, 0.4650370, 0.5864529, 0.5946113, 0.6005285},
           {-0.001F, -0.999F, 211, 0.3576751, 0.3202706, 0.2947128, 0.3345624},
           {1000.3F, 2000.7F, 404, 0.4350420, 0.3589941, 0.4241350, 0.4122470},
       })) {
    // A float holds 2000.7 to 1e-4, and the fourth octave multiplies that by eight.
    const double tolerance = c.x > 1000 ? 5e-4 : 2e-5;
    CHECK(tarn::noise(c.x, c.y, c.seed) == near(c.noise, tolerance));
    CHECK(tarn::fbm<2>(c.x, c.y, c.seed) == near(c.two, tolerance));
    CHECK(tarn::fbm(c.x, c.y, c.seed) == near(c.three, tolerance));
    CHECK(tarn::fbm<4>(c.x, c.y, c.seed) == near(c.four, tolerance));
  }
}

TEST_CASE("the nebula agrees with the original scene") {
  CHECK(tarn::nebula(0.0F, 0.0F) == near(0.0861860, 2e-5));
  CHECK(tarn::nebula(0.5F, 0.25F) == near(0.1320158, 2e-5));
  CHECK(tarn::nebula(-0.75F, 0.6F) == near(0.4584029, 2e-5));
  CHECK(tarn::nebula(1.2F, -0.9F) == near(0.3860522, 2e-5));
  CHECK(tarn::nebula(-1.1F, -0.4F) == near(0.4083467, 2e-5));
}

TEST_CASE("the slope of the noise is its derivative") {
  const tarn::Relief relief = tarn::noise_relief(3.3F, -1.6F, 9);
  CHECK(relief.slope_x ==
        near((tarn::noise(3.31F, -1.6F, 9) - tarn::noise(3.29F, -1.6F, 9)) / 0.02, 1e-3));
  CHECK(relief.slope_y ==
        near((tarn::noise(3.3F, -1.59F, 9) - tarn::noise(3.3F, -1.61F, 9)) / 0.02, 1e-3));
}

TEST_CASE("a kernel gives the same float bits at every SIMD level, on every machine") {
  constexpr int kCount = 4096;
  const auto run = [](tarn::Simd level) {
    std::vector<std::int32_t> bits(kCount);
    tarn::for_lanes(level, kCount, [out = bits.data()](int i) TARN_KERNEL {
      const float x = tarn::to_float(i) * 0.013F - 20;
      const float cloud = tarn::nebula(x, 0.3F * x);
      out[i] = tarn::bits_of(tarn::sin(x) * tarn::exp(cloud) +
                             tarn::log(cloud) * tarn::atan2(x, cloud) + tarn::sqrt(cloud));
    });
    return bits;
  };
  const std::vector<std::int32_t> scalar = run(tarn::Simd::scalar);
  for (const tarn::Simd level : {tarn::Simd::base, tarn::Simd::avx2, tarn::Simd::avx512}) {
    if (level <= tarn::best_simd()) CHECK(run(level) == scalar);
  }
  // Pinned, so that each compiler and processor is held to the same bits.
  std::uint32_t digest = 0;
  for (const std::int32_t bits : scalar) digest = tarn::hash_bits(digest, bits, 0);
  CHECK(digest == 1729317527U);
}
