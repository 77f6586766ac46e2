#include "formats/documents/package.h"

#include <charconv>

#include "base/error.h"
#include "base/strings.h"
#include "formats/documents/decoding.h"
#include "formats/documents/images.h"
#include "formats/file_kind.h"

namespace pandect {
namespace {

/// Parts match whatever their letter case, slashes and escapes.
std::string key_of_part(std::string_view path) {
    std::string plain;
    for (std::size_t at = 0; at < path.size(); ++at) {
        unsigned char byte = path[at];
        const char* digits = path.data() + at + 1;
        if (byte == '%' && at + 2 < path.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
            at += 2;
        plain += static_cast<char>(byte);
    }
    std::vector<std::string> steps;
    for (const std::string_view step : tokens_of(plain, "/\\")) {
        if (step == ".." && !steps.empty()) steps.pop_back();
        if (step != ".." && step != ".") steps.push_back(ascii_lower(step));
    }
    return join(steps, "/");
}

}  // namespace

Package::Package(const std::vector<ZipEntry>& entries, FileInHand& in_hand) : file(in_hand) {
    for (const ZipEntry& entry : entries) entries_.emplace(key_of_part(entry.name), entry);
}

bool Package::has(std::string_view path) const { return !path.empty() && entries_.contains(key_of_part(path)); }

std::string Package::bytes(std::string_view path) const {
    if (!has(path)) return {};
    const ZipEntry& entry = entries_.at(key_of_part(path));
    if (entry.size > limits::xml_bytes) {
        throw Error("a part of the document unpacks to more than the limit of " +
                    limits::in_mebibytes(limits::xml_bytes));
    }
    file.spend(entry.size);
    return entry.unpack();
}

XmlDocument Package::xml(std::string_view path) const { return XmlDocument(decode_xml(bytes(path), file)); }

void Package::read_scan(std::string_view path, Prose& text) const {
    const std::string picture = bytes(path);
    if (is_image(picture)) return text.add_line(text_of_image(picture, file).text);
    file.warn("a large picture could not be searched for text; save the document as PDF to have it read");
}

void Package::take_embedded(std::string_view path) const {
    const std::string extension = extension_of(path);
    if (!has(path) || extension.empty() || !is_document_extension(extension)) {
        return file.warn("an embedded object could not be read; open it, and save it as a file of its own");
    }
    file.add_part(std::string(path.substr(path.rfind('/') + 1)), bytes(path));
}

Relations::Relations(const Package& package, std::string_view path) {
    const std::string folder(path.substr(0, path.rfind('/') + 1));
    const XmlDocument list = package.xml(folder + "_rels/" + std::string(path.substr(folder.size())) + ".rels");
    for (const XmlNode relation : list.root()) {
        const std::string target(relation.attribute("Target"));
        const std::string_view type = relation.attribute("Type");
        if (target.empty() || relation.attribute("TargetMode") == "External") continue;
        const std::string whole = target.starts_with('/') ? target : folder + target;
        by_id_.emplace(relation.attribute("Id"), whole);
        by_type_.emplace(type.substr(type.rfind('/') + 1), whole);
    }
}

std::string Relations::with_id(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? "" : found->second;
}

std::string Relations::of_type(std::string_view type) const {
    const auto found = by_type_.find(type);
    return found == by_type_.end() ? "" : found->second;
}

std::vector<std::string> Relations::of_types(std::string_view types) const {
    std::vector<std::string> paths;
    for (const std::string_view type : tokens_of(types)) {
        for (auto [own, end] = by_type_.equal_range(type); own != end; ++own) paths.push_back(own->second);
    }
    return paths;
}

}  // namespace pandect
