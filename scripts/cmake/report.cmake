# Compiles the HTML report's style sheet and script into the program.

set(report_assets ${PROJECT_SOURCE_DIR}/src/compare/report)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${report_assets}.css
                                                               ${report_assets}.js)
file(READ ${report_assets}.css report_style)
file(READ ${report_assets}.js report_script)
file(CONFIGURE OUTPUT generated/report_assets.hpp @ONLY CONTENT [[
#pragma once
namespace tarn {
inline constexpr const char* kReportStyle = R"asset(@report_style@)asset";
inline constexpr const char* kReportScript = R"asset(@report_script@)asset";
}
]])
target_include_directories(tarn_core PRIVATE ${PROJECT_BINARY_DIR}/generated)
