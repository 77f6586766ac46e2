#include "formats/sorted_paths.h"

#include <array>
#include <map>

#include "base/strings.h"
#include "formats/free_names.h"
#include "text/unicode.h"

namespace pandect {
namespace {

constexpr std::array<std::string_view, 4> outcome_folders{"", "Unsure", "None of these", "Unreadable"};

// In bytes. Together they leave room under Windows's 260 characters for the folder that the user unpacks into.
constexpr std::size_t longest_folder = 80;
constexpr std::size_t longest_stem = 120;
constexpr std::size_t longest_extension = 12;

bool is_unsafe(char32_t code) {
    // The marks of direction can make "fdp.exe" look like "exe.pdf".
    const bool sets_direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0xFFFD || sets_direction ||
           std::u32string_view(U"<>:\"/\\|?*").find(code) != std::u32string_view::npos;
}

bool is_device(std::string_view name) {
    const std::string stem = ascii_lower(trim(name.substr(0, name.find('.'))));
    const bool is_port = stem.starts_with("com") || stem.starts_with("lpt");
    return std::ranges::count(tokens_of("con prn aux nul conin$ conout$"), stem) > 0 ||
           (is_port && std::ranges::count(tokens_of("0 1 2 3 4 5 6 7 8 9 ¹ ² ³"), stem.substr(3)) > 0);
}

std::string safe_part(std::string_view name, std::size_t longest) {
    std::string safe;
    for (std::size_t at = 0; at < name.size() && safe.size() < longest;) {
        const char32_t code = next_code_point(name, at);
        append_utf8(safe, is_unsafe(code) ? U'_' : code);
    }
    safe.erase(safe.find_last_not_of(". ") + 1);
    return safe;
}

std::string safe_stem(std::string_view name, std::size_t longest) {
    std::string safe = safe_part(trim(name), longest);
    // A leading dot would hide it.
    for (std::size_t at = 0; at < safe.size() && safe[at] == '.'; ++at) safe[at] = '_';
    return safe.empty() || is_device(safe) ? "_" + safe : safe;
}

}  // namespace

std::vector<std::vector<std::string>> sorted_paths(std::span<const Filing> documents) {
    FreeNames top;
    top.take(std::string(index_name));
    for (const std::string_view folder : outcome_folders) top.take(std::string(folder));
    std::map<std::string, std::string> folder_of;
    FreeNames files;

    std::vector<std::vector<std::string>> all;
    for (const auto& [path, outcome, labels] : documents) {
        std::vector<std::string> folders;
        for (const auto& [id, name] : outcome == Filing::Outcome::filed ? labels : std::vector<Filing::Folder>()) {
            if (!folder_of.contains(id)) folder_of[id] = top.take(safe_stem(name, longest_folder));
            folders.push_back(folder_of[id]);
        }
        if (folders.empty()) {
            const auto own = outcome == Filing::Outcome::filed ? Filing::Outcome::unfitting : outcome;
            folders.emplace_back(outcome_folders.at(static_cast<std::size_t>(own)));
        }

        const std::string_view name = std::string_view(path).substr(path.find_last_of("/\\") + 1);
        std::size_t dot = name.rfind('.');
        if (dot == 0 || dot == name.npos || name.size() - dot > longest_extension) dot = name.size();
        const std::string stem = "/" + safe_stem(name.substr(0, dot), longest_stem);
        for (std::string& place : folders)
            place = files.take(place.append(stem), safe_part(name.substr(dot), longest_extension));
        all.push_back(std::move(folders));
    }
    return all;
}

}  // namespace pandect
