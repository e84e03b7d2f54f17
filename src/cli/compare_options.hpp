#pragma once

// What `diff` and `golden check` share.

#include <span>

#include "cli/command.hpp"
#include "compare/comparison.hpp"

namespace tarn {

struct CompareChoices {
  Tolerance tolerance;
  bool json = false;
  std::string junit;
  std::string report;

  /// Whether a report takes standard output, so that the summary must stay off it.
  bool fills_output() const { return json || junit == "-" || report == "-"; }
  Keep keep() const { return report.empty() ? Keep::none : Keep::of_failures; }
  bool operator==(const CompareChoices&) const = default;
};

/// Adds --threshold, --max-pixels, --ignore, --json, --junit and --report.
void add_compare_options(Command& command, CompareChoices& choices);

/// Refuses a report's file with the wrong extension, and two claims on standard output.
void check_report_outputs(const CompareChoices& choices, bool image_on_output = false);

/// Each error, on standard error.
void print_errors(std::span<const Comparison> comparisons);

/// Prints the errors and writes the JUnit and HTML files that were asked for.
ExitStatus write_reports(const CompareChoices& choices, std::string_view title,
                         std::span<const Comparison> comparisons);

}  // namespace tarn
