#include <doctest/doctest.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>

#include "support/mentions.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

using namespace tarn::test;

namespace {

/// `tarn preview SCENE` on a pseudo-terminal of 100 columns and 12 rows.
class Preview {
 public:
  explicit Preview(const std::filesystem::path& scene) {
    const winsize size{12, 100, 0, 0};
    const std::string path = program();
    child_ = forkpty(&terminal_, nullptr, nullptr, &size);
    REQUIRE(child_ >= 0);
    if (child_ == 0) _exit(execl(path.c_str(), "tarn", "preview", scene.c_str(), nullptr));
  }
  Preview(const Preview&) = delete;
  Preview& operator=(const Preview&) = delete;
  ~Preview() {
    close(terminal_);  // which hangs up on the program
    waitpid(child_, nullptr, 0);
  }

  /// Reads on until `text` has been shown, or gives up.
  bool shows(std::string_view text) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    while (unread_.find(text) == std::string::npos) {
      pollfd waiting{terminal_, POLLIN, 0};
      if (std::chrono::steady_clock::now() > deadline) return false;
      if (poll(&waiting, 1, 100) <= 0) continue;
      std::array<char, 4096> bytes{};
      const ssize_t count = read(terminal_, bytes.data(), bytes.size());
      if (count <= 0) return false;
      unread_.append(bytes.data(), count);
    }
    unread_.erase(0, unread_.find(text) + text.size());
    return true;
  }

  void type(char key) const { REQUIRE(write(terminal_, &key, 1) == 1); }
  void signal(int number) const { kill(child_, number); }

  bool echoes() const {
    termios modes{};
    tcgetattr(terminal_, &modes);
    return (modes.c_lflag & ECHO) != 0;
  }

  /// Waits for the end, and gives the status as waitpid does.
  int end() const {
    int status = 0;
    waitpid(child_, &status, 0);
    return status;
  }

 private:
  int terminal_ = -1;
  pid_t child_ = 0;
  std::string unread_;
};

constexpr std::string_view kCursorAndScreenBack = "\x1b[?25h\x1b[?1049l";

}  // namespace

TEST_CASE("preview reloads on save, outlives an error, and puts the terminal back") {
  const TempDir dir;
  dir.write("base.json", R"({"time": "2027-01-01 03:00"})");
  Preview preview(dir.write("scene.json", R"({"extends": "base.json", "image": {"cell": 24}})"));
  REQUIRE(preview.shows("▀"));
  REQUIRE(preview.shows("2027-01-01T03:00"));
  CHECK_FALSE(preview.echoes());

  dir.write("base.json", R"({"time": "25:70"})");
  REQUIRE(preview.shows("25:70"));
  dir.write("base.json", R"({"time": "2027-01-01 15:00"})");
  REQUIRE(preview.shows("2027-01-01T15:00"));

  preview.type('q');
  REQUIRE(preview.shows(kCursorAndScreenBack));
  CHECK(preview.end() == 0);
  CHECK(preview.echoes());
}

TEST_CASE("preview starts on a broken file, and puts the terminal back when it is terminated") {
  const TempDir dir;
  Preview preview(dir.write("scene.json", R"({"seed": 1,})"));
  REQUIRE(preview.shows("trailing comma"));
  preview.signal(SIGTERM);
  REQUIRE(preview.shows(kCursorAndScreenBack));
  CHECK(WTERMSIG(preview.end()) == SIGTERM);
  CHECK(preview.echoes());
}

TEST_CASE("away from a terminal, preview prints one frame") {
  const Outcome outcome = run_tarn({"preview", "--size", "160x40"});
  CHECK(outcome.status == 0);
  CHECK(std::ranges::count(outcome.out, '\n') == 10);  // 80 columns make 20 pixels of height
  check_mentions(outcome.out, {"▀"});
}
