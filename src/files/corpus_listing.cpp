#include "files/corpus_listing.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/error.h"
#include "base/strings.h"
#include "files/members.h"

namespace pandect {
namespace {

namespace fs = std::filesystem;

/// What follows `inner` in a name, wherever it begins: an archive's own top folder need not be typed.
std::optional<std::string> path_below(const std::string& name, const std::string& inner) {
    if (inner.empty()) return name;
    const std::size_t at = ("/" + name + "/").find("/" + inner + "/");
    if (at == name.npos) return std::nullopt;
    return name.substr(std::min(at + inner.size() + 1, name.size()));
}

/// Packing a folder puts its name in front of every file, where it would pass for a label.
void drop_top_folder(std::vector<PartFile>& files) {
    const std::string top = files.front().within.substr(0, files.front().within.find('/') + 1);
    const auto is_inside = [&](const PartFile& file) { return file.within.starts_with(top); };
    const auto is_deeper = [&](const PartFile& file) { return file.within.find('/', top.size()) != top.npos; };
    if (!std::ranges::all_of(files, is_inside) || std::ranges::none_of(files, is_deeper)) return;
    for (PartFile& file : files) file.within.erase(0, top.size());
}

}  // namespace

std::optional<CorpusListing> CorpusListing::of(const std::string& path, Strays strays) {
    std::error_code unreadable;
    fs::path container = path;
    std::vector<std::string> inner;
    for (; container.has_relative_path() && !fs::exists(container, unreadable); container = container.parent_path()) {
        if (container.has_filename()) inner.insert(inner.begin(), container.filename().string());
    }
    const bool names_part = inner.size() == 1 && split_called(inner[0]);
    const bool fits = fs::is_directory(container, unreadable) ? inner.empty() || names_part : is_archive(container);
    return fits ? std::optional(CorpusListing(container, std::move(inner), strays)) : std::nullopt;
}

CorpusListing::CorpusListing(std::string container, std::vector<std::string> inner, Strays strays)
    : container_(std::move(container)), strays_(strays) {
    std::set<std::string> all;
    for_each_member(container_, [&](const Member& member) { all.insert(member.name); }, strays);
    if (all.empty()) throw Error("holds no files");

    if (!inner.empty()) named_split_ = split_called(inner.back());
    if (named_split_) inner.pop_back();
    const std::string inner_path = join(inner, "/");
    std::vector<std::string> names;
    for (const std::string& name : all) {
        if (const auto below = path_below(name, inner_path)) {
            names.push_back(name);
            files_.push_back({name, *below});
        }
    }
    if (names.empty()) throw Error("the archive holds nothing called " + inner_path);
    parts_ = find_parts(names);
    if (inner.empty() && !fs::is_directory(container_)) drop_top_folder(files_);
}

CorpusListing::Selection CorpusListing::select(std::optional<Split> usual) const {
    if (parts_.empty() && named_split_) throw Error("there is no such file, and no parts such as train and test");
    if (parts_.empty() || !(named_split_ || usual)) return {.files = files_};

    const Split split = named_split_ ? *named_split_ : *usual;
    std::vector<std::string> offered;
    std::set<std::string_view> in_parts;
    for (const auto& [part, files] : parts_) {
        offered.push_back(split_name(part));
        for (const PartFile& file : files) in_parts.insert(file.name);
    }
    if (!parts_.contains(split)) {
        throw Error("has no " + split_name(split) + " part, only " + join(offered, " and ") +
                    "; to read one, end the path with /" + offered.back());
    }
    Selection selection{split, parts_.at(split)};
    for (const PartFile& file : files_) {
        if (!in_parts.contains(file.name)) selection.outside.push_back(file.name);
    }
    return selection;
}

}  // namespace pandect
