#include "lexicon/dictionary.h"

#include "base/flat.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "lexicon_generated.h"
#include "text/unicode.h"

namespace pandect::lexical {
namespace {

// In letters. The script that builds a lexicon has the same first two.
constexpr std::size_t shortest_stem = 4;
constexpr std::size_t longest_ending = 5;
constexpr std::size_t shortest_part = 4;
constexpr std::size_t shortest_beginning = 6;
constexpr std::size_t longest_word_bytes = 96;
/// In words. A longer name is translated well enough word by word, and English texts seldom word it as a thesaurus
/// does.
constexpr std::size_t longest_name = 3;

/// Where each letter begins, and then where the word ends.
std::vector<std::size_t> letter_starts(std::string_view word) {
    std::vector<std::size_t> starts{0};
    for (std::size_t at = 0; at < word.size(); starts.push_back(at)) next_code_point(word, at);
    return starts;
}

std::size_t target_of(std::span<const std::uint8_t> targets, std::size_t key) {
    const std::size_t keys = targets.size() / 3;
    return targets[key] | std::size_t{targets[keys + key]} << 8 | std::size_t{targets[2 * keys + key]} << 16;
}

/// Without what a thesaurus adds in brackets.
std::string_view as_in_texts(std::string_view name) { return trim(name.substr(0, name.find('('))); }

}  // namespace

void Dictionary::check(const stored::Language& stored, std::size_t renderings) {
    const auto shared = view_of(stored.shared_bytes());
    const auto targets = view_of(stored.targets());
    const std::string_view rests = stored.key_rests()->string_view();
    require_intact(targets.size() == 3 * shared.size(), "dictionary");
    std::size_t at = 0;
    std::size_t length = 0;
    std::size_t all_keys = 0;
    for (std::size_t key = 0; key < shared.size(); ++key) {
        const std::size_t end = rests.find('\n', at);
        require_intact(end != rests.npos && shared[key] <= length && target_of(targets, key) < renderings,
                       "dictionary");
        length = shared[key] + end - at;
        at = end + 1;
        require_intact((all_keys += length) <= limits::document_bytes, "dictionary");
    }
    require_intact(at == rests.size(), "dictionary");
}

Dictionary::Dictionary(const stored::Language& stored, const English& english, const Lines& english_names)
    : endings_(TermTable::from_lines(stored.endings()->string_view())) {
    const Lines rests = lines_of(stored.key_rests()->string_view());
    std::string key;
    for (std::size_t number = 0; number < rests.size(); ++number) {
        key.resize(view_of(stored.shared_bytes())[number]);
        add(key.append(rests[number]), english.rendering(target_of(view_of(stored.targets()), number)));
    }
    const Lines names = lines_of(stored.names()->string_view());
    for (std::size_t number = 0; number < names.size(); ++number)
        add_name(as_in_texts(names[number]), as_in_texts(english_names[number]), english);
}

void Dictionary::add(std::string_view key, std::string_view rendering) {
    if (keys_.add(key) == renderings_.size()) renderings_.push_back(rendering);
}

void Dictionary::add_name(std::string_view name, std::string_view english_name, const English& english) {
    ClauseReader reader(name);
    const Clause& clause = reader.next();
    if (clause.empty() || clause.front().source.begin > 0 || clause.back().source.end < name.size()) return;
    std::string stems;
    for (const Word& part : clause) {
        const auto rendering = simple_word(part.folded);
        if (!rendering || !english.only_joins(*rendering)) stems.append(stems.empty() ? "" : " ") += stem(part.folded);
    }
    const auto words = static_cast<std::size_t>(std::ranges::count(stems, ' ')) + 1;
    if (words >= 2 && words <= longest_name) add(stems, english_name);
}

std::string_view Dictionary::stem(std::string_view folded) const {
    const std::size_t letters = count_code_points(folded);
    for (std::size_t at = 0, kept = 0; at < folded.size(); next_code_point(folded, at), ++kept) {
        if (kept >= shortest_stem && kept + longest_ending >= letters && endings_.find(folded.substr(at)) != no_id)
            return folded.substr(0, at);
    }
    return folded;
}

std::optional<std::string_view> Dictionary::find(std::string_view key) const {
    const Id found = keys_.find(key);
    return found == no_id ? std::nullopt : std::optional(renderings_[found]);
}

std::optional<std::string_view> Dictionary::find_stem(std::string_view stem) const {
    return find(std::string(stem) += '-');
}

std::optional<std::string_view> Dictionary::simple_word(std::string_view folded) const {
    const auto form = find(folded);
    return form ? form : find_stem(stem(folded));
}

std::optional<std::string> Dictionary::compound(std::string_view folded, int most_parts) const {
    const std::vector<std::size_t> starts = letter_starts(folded);
    // The last part carries the sense, so it is made as long as it can be.
    for (std::size_t cut = shortest_part; cut + shortest_part < starts.size(); ++cut) {
        const auto last = simple_word(folded.substr(starts[cut]));
        if (!last) continue;
        // A letter that links the parts is taken for an ending of the first.
        const std::string_view rest = folded.substr(0, starts[cut]);
        std::optional<std::string> first(simple_word(rest));
        if (!first && most_parts > 2) first = compound(rest, most_parts - 1);
        if (first) return first->append(" ").append(*last);
    }
    return std::nullopt;
}

std::optional<std::string> Dictionary::word(std::string_view folded) const {
    if (folded.size() > longest_word_bytes) return std::nullopt;
    if (const auto simple = simple_word(folded)) return std::string(*simple);
    const std::vector<std::size_t> starts = letter_starts(folded);
    const std::size_t letters = starts.size() - 1;
    const auto by_beginning = [&](std::size_t most_left) -> std::optional<std::string> {
        for (std::size_t kept = letters; kept >= shortest_beginning && kept + most_left >= letters; --kept) {
            if (const auto found = find_stem(folded.substr(0, starts[kept]))) return std::string(*found);
        }
        return std::nullopt;
    };
    // What is too short to be a part of a compound is an ending that the list lacks.
    if (auto inflected = by_beginning(shortest_part - 1)) return inflected;
    if (auto parts = compound(folded, 3)) return parts;
    return by_beginning(letters / 2);
}

}  // namespace pandect::lexical
