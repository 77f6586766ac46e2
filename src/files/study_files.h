#pragma once

#include <filesystem>
#include <string_view>

namespace pandect {

/// In the report, the figures follow this.
inline constexpr std::string_view report_data_tag = R"(<script type="application/json" id="study">)";

/// Whether a study has worked in this folder: its "work" folder holds a saved step.
bool is_study_folder(const std::filesystem::path& folder);

/// Whether this is the report, the results or the "work" folder of a study. Its content decides, not its name alone.
bool is_written_by_study(const std::filesystem::path& path);

}  // namespace pandect
