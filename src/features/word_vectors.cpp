#include "features/word_vectors.h"

#include <array>
#include <cstring>

#include "base/flat.h"

namespace pandect {
namespace {

constexpr std::size_t bytes_of_levels = WordVectors::dimensions / 2;

/// FNV-1a, which can go on from a piece to the next longer one.
constexpr std::uint32_t fnv1a(std::string_view bytes, std::uint32_t hash = 0x811C9DC5) {
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
    return hash;
}

template <typename Number>
std::vector<Number> read_numbers(ByteView file, std::size_t& at, std::size_t count) {
    require_intact(file.size() >= at && (file.size() - at) / sizeof(Number) >= count, "word vectors");
    std::vector<Number> numbers(count);
    for (Number& number : numbers) {
        std::memcpy(&number, &file[at], sizeof number);
        number = flatbuffers::EndianScalar(number);
        at += sizeof number;
    }
    return numbers;
}

}  // namespace

WordVectors::WordVectors(ByteView file) : file_(file.begin(), file.end()) {
    constexpr std::string_view sign = "PdWV";
    std::size_t at = sign.size();
    const auto header = read_numbers<std::uint32_t>(file, at, 2);
    hashes_ = read_numbers<std::uint32_t>(file, at, header[0]);
    steps_ = read_numbers<float>(file, at, header[0]);
    first_level_ = at;
    const auto is_small = [](float step) { return step >= 0 && step < 100; };
    require_intact(chars_of(file).starts_with(sign) && header[1] == dimensions && std::ranges::is_sorted(hashes_) &&
                       std::ranges::all_of(steps_, is_small) && (file.size() - at) / bytes_of_levels == header[0],
                   "word vectors");
}

Id WordVectors::find(std::uint32_t hash) const {
    const auto found = std::ranges::lower_bound(hashes_, hash);
    return found != hashes_.end() && *found == hash ? static_cast<Id>(found - hashes_.begin()) : no_id;
}

WordVectors::Vector WordVectors::of(std::string_view word) const {
    constexpr std::size_t longest_word = 32;
    Vector sum = Vector::Zero();
    if (word.size() > longest_word || is_number(word)) return sum;
    std::array<std::uint32_t, longest_word> hashes{};
    for (std::uint32_t start = fnv1a(""); !word.empty(); start = fnv1a("##")) {
        for (std::size_t last = 0; last < word.size(); ++last)
            hashes[last] = start = fnv1a(word.substr(last, 1), start);
        Id piece = no_id;
        std::size_t length = word.size();
        while (length > 0 && (piece = find(hashes[length - 1])) == no_id) --length;
        if (length == 0) return Vector::Zero();
        word.remove_prefix(length);

        const std::uint8_t* levels = &file_[first_level_ + piece * bytes_of_levels];
        Vector own;
        for (std::size_t pair = 0; pair < bytes_of_levels; ++pair) {
            own.data()[2 * pair] = static_cast<float>(levels[pair] & 15);
            own.data()[2 * pair + 1] = static_cast<float>(levels[pair] >> 4);
        }
        sum.array() += (own.array() - 7.5F) * steps_[piece];
    }
    return sum;
}

void WordVectors::tally(const Words& words, Tally& into) const {
    constexpr std::size_t enough_words = 200;
    for (std::size_t word = 0; word < std::min(words.size(), enough_words); ++word) {
        if (is_number(words[word])) continue;
        ++into.words;
        into.whole += find(fnv1a(words[word])) != no_id ? 1 : 0;
    }
}

}  // namespace pandect
