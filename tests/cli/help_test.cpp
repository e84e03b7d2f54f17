#include <doctest/doctest.h>

#include "base/version.hpp"
#include "support/mentions.hpp"
#include "support/process.hpp"

using namespace tarn;
using namespace tarn::test;

namespace {

std::string completions(std::vector<std::string> words) {
  words.insert(words.begin(), "--complete");
  return run_tarn(words).out;
}

}  // namespace

TEST_CASE("every command has help with an example, and a section in the man page") {
  const std::string man = run_tarn({"manual", "man"}).out;
  const std::string overview = run_tarn({"--help"}).out;
  for (const std::string name : {"render", "animate", "golden", "diff", "sheet", "inspect",
                                 "preview", "wallpaper", "presets", "schema", "manual"}) {
    const Outcome help = run_tarn({name, "--help"});
    CHECK(help.status == 0);
    CHECK(help.out == run_tarn({"help", name}).out);
    check_mentions(help.out.substr(help.out.find("Examples:")), {"tarn " + name});
    check_mentions(overview, {"\n  " + name});
    check_mentions(man, {".SS\n\\&tarn " + name});
  }
}

TEST_CASE("--version names the release") {
  CHECK(run_tarn({"--version"}).out == "tarn " + std::string(version()) + "\n");
}

TEST_CASE("presets lists each of the promised names at the start of a line") {
  const std::string listing = '\n' + run_tarn({"presets"}).out;
  for (const std::string name : {"dawn", "noon", "dusk", "night", "rain", "storm", "snow", "fog",
                                 "rift", "underwater", "planet"}) {
    check_mentions(listing, {'\n' + name + "  "});
  }
}

TEST_CASE("completion offers commands, options, presets, fields, names and cities") {
  CHECK(completions({"re"}) == "render\n");
  CHECK(completions({"render", "--em"}) == "--embed-scene\n");
  CHECK(completions({"render", "dus"}).starts_with("dusk\n"));
  CHECK(completions({"render", "-o", ""}) == ":files\n");
  CHECK(completions({"render", "--color", ""}) == "indexed\nrgb\n");
  CHECK(completions({"render", "--set", "weather.wi"}) == "weather.wind=\n");
  CHECK(completions({"render", "--set", "rift.mode=h"}) == "rift.mode=hover\n");
  CHECK(completions({"render", "--place", "Toky"}) == "Tokyo\n");
  CHECK(completions({"nonsense", ""}) == "");
}
