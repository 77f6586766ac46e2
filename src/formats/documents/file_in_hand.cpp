#include "formats/documents/file_in_hand.h"

#include <memory>

#include "base/error.h"
#include "base/strings.h"
#include "formats/free_names.h"

namespace pandect {
namespace {

/// Even an empty part costs a turn and a row.
std::uint64_t cost_of_part(std::uint64_t size) { return std::max<std::uint64_t>(size, 4096); }

}  // namespace

void FileInHand::spend(std::uint64_t bytes) {
    if (bytes > allowance_.bytes - spent_) {
        throw Error("the file unpacks to more than the limit of " + limits::in_mebibytes(limits::least_unpacked_bytes) +
                    " or " + std::to_string(limits::unpacked_growth) + " times its size, with the files around it");
    }
    spent_ += bytes;
}

void FileInHand::add_part(std::string name, std::uint64_t size, std::function<std::string()> unpack) {
    spend(cost_of_part(size));
    if (allowance_.depth >= limits::nested_files) {
        unpack = []() -> std::string {
            throw Error("files lie inside files deeper than the limit of " + counted(limits::nested_files, "level"));
        };
    }
    reading.parts.push_back({std::move(name), size, std::move(unpack)});
}

void FileInHand::add_part(std::string name, std::string bytes) {
    const auto kept = std::make_shared<const std::string>(std::move(bytes));
    // A name that a sender chose is no path.
    std::ranges::replace_if(name, [](char byte) { return byte == '/' || byte == '\\'; }, '_');
    add_part(trim(name).empty() ? "attachment" : std::string(trim(name)), kept->size(), [kept] { return *kept; });
}

void FileInHand::warn(const std::string& warning) {
    if (std::ranges::count(reading.warnings, warning) == 0) reading.warnings.push_back(warning);
}

FileReading FileInHand::finish() {
    std::uint64_t total = 0;
    for (const Part& part : reading.parts) total += cost_of_part(part.size);
    FreeNames names;
    for (Part& part : reading.parts) {
        const std::size_t dot = part.name.find_last_of("./");
        const std::size_t stem = dot != part.name.npos && part.name[dot] == '.' ? dot : part.name.size();
        part.name = names.take(part.name.substr(0, stem), part.name.substr(stem));
        const double share = static_cast<double>(cost_of_part(part.size)) / static_cast<double>(total);
        const auto bytes = static_cast<std::uint64_t>(share * static_cast<double>(allowance_.bytes - spent_));
        part.allowance = {allowance_.depth + 1, std::max<std::uint64_t>(bytes, 1)};
    }
    return std::move(reading);
}

}  // namespace pandect
