#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// What is installed with the program: the page, the report, the shipped models and the optional parts.
namespace pandect {

/// Its place in share/pandect, which lies beside the program or one folder up. It need not exist.
std::filesystem::path resource(const std::filesystem::path& name);

/// What this environment variable names, or else that resource. The Python package sets them for its extras.
std::filesystem::path optional_part(const char* variable, const std::filesystem::path& name);

/// The files of the shipped models, with the page's usual one first. The lexicon is no model.
std::vector<std::string> shipped_models();

/// The shipped model of this name, such as "eurovoc", unless there is a file with it. Otherwise the name itself.
std::string find_model(const std::string& name);

/// The same for a lexicon.
std::string find_lexicon(const std::string& name);

}  // namespace pandect
