// Times what scripts/bench cannot see from outside a process, and prints "NAME SECONDS" lines.
//
//   tarn_probe stb SCENE      stb_image_write as shipped, only encoding the frame as RGB
//   tarn_probe paint SCENE    painting on two threads, on one, and on two without SIMD
//   tarn_probe layers SCENE   each layer on one thread, with SIMD and without

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>

// A private copy, without the hooks that tarn's own puts libdeflate on.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

#include "image/image.hpp"
#include "render/open_scene.hpp"
#include "render/renderer.hpp"

namespace tarn {
namespace {

template <class Work>
double least_seconds(int runs, const Work& work) {
  std::chrono::duration<double> least = std::chrono::hours(1);
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
  }
  return least.count();
}

double painting_seconds(const Scene& scene, int runs, int threads, Simd simd) {
  const Renderer renderer(scene);
  return least_seconds(runs, [&] { renderer.frame(scene.at, {threads, 0, simd}); });
}

void time_stb(const Scene& scene) {
  const Frame frame = Renderer(scene).frame(scene.at);
  const std::vector<std::uint8_t> rgb = packed_pixels(frame, 3);
  const int width = frame.pixels.width();
  const int runs = width > 2000 ? 1 : 2;
  fmt::print("stb {}\n", least_seconds(runs, [&] {
               const auto discard = [](void*, void*, int) {};
               stbi_write_png_to_func(discard, nullptr, width, frame.pixels.height(), 3, rgb.data(),
                                      0);
             }));
}

void time_painting(const Scene& scene) {
  fmt::print("two {}\n", painting_seconds(scene, 7, 2, best_simd()));
  fmt::print("one {}\n", painting_seconds(scene, 5, 1, best_simd()));
  fmt::print("scalar {}\n", painting_seconds(scene, 2, 2, Simd::scalar));
}

/// Choosing a layer paints all that lie behind it too, so its time is what it adds to theirs.
void time_layers(Scene scene, Simd simd, int runs, std::string_view label) {
  double behind = 0;
  for (const std::string& name : Renderer(scene).layer_names()) {
    scene.image.layers = {name};
    const double seconds = painting_seconds(scene, runs, 1, simd);
    fmt::print("{}{} {}\n", name, label, seconds - behind);
    behind = seconds;
  }
}

int run(std::string_view task, const Scene& scene) {
  if (task == "stb") {
    time_stb(scene);
  } else if (task == "paint") {
    time_painting(scene);
  } else {
    time_layers(scene, best_simd(), 5, "");
    time_layers(scene, Simd::scalar, 3, " scalar");
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace tarn

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: tarn_probe stb|paint|layers SCENE");
  return tarn::run(argv[1], tarn::open_scene({argv[2]}).scene);
} catch (const std::exception& error) {
  std::fprintf(stderr, "tarn_probe: %s\n", error.what());
  return EXIT_FAILURE;
}
