#include "methods/few/mentions.h"

#include <cmath>

#include "text/stems.h"

namespace pandect {
namespace {

/// A mention this many words in counts half.
constexpr float half_way_word = 100;
constexpr float half_way_phrase = 30;

float earliness(float place, float half_way) { return half_way / (half_way + place); }

/// A short word's stem may lose some of the first letters that its plural's keeps.
std::array<std::string_view, 2> openings_of(std::string_view word, std::string_view stem) {
    return is_number(word) ? std::array{word, word} : std::array{root_of(stem), root_of(word)};
}

/// The letters that two stems share, or 0 if both go on after those, as "transport" and "transparent" do.
std::size_t kinship(std::string_view one, std::string_view other) {
    constexpr std::size_t longest_ending = 1;
    const auto letters = [](auto begin, auto end) {
        return static_cast<std::size_t>(std::count_if(begin, end, [](char byte) { return (byte & 0xC0) != 0x80; }));
    };
    const auto [own, others] = std::ranges::mismatch(one, other);
    const std::size_t left = std::min(letters(own, one.end()), letters(others, other.end()));
    return left <= longest_ending ? letters(one.begin(), own) : 0;
}

const Entry* entry_at(SparseRow entries, Id index) {
    const auto found = std::ranges::lower_bound(entries, index, {}, &Entry::index);
    return found != entries.end() && found->index == index ? &*found : nullptr;
}

void keep_first_places(SparseVector& places) {
    std::ranges::stable_sort(places, {}, &Entry::index);
    places.resize(places.size() - std::ranges::unique(places, {}, &Entry::index).size());
    places.shrink_to_fit();
}

}  // namespace

Mentions::Mentions(const Schema& schema) : labels_(schema.labels.size()) {
    std::vector<Words> spelled;
    for (Id label = 0; label < labels_; ++label) {
        const std::vector<std::string_view> spellings = schema.labels.spellings(label);
        // The first is the id.
        for (const std::string_view spelling : std::span(spellings).subspan(1)) {
            Words words = schema.vectorizer.split(spelling);
            // A code such as "07" stands in every date.
            if (words.size() == 0 || (words.size() == 1 && is_number(words[0]))) continue;
            for (std::size_t word = 0; word < words.size(); ++word) add_root(words[word]);
            spelled.push_back(std::move(words));
            owners_.push_back(label);
        }
    }
    names_from_.resize(roots_.size());
    for (const Words& words : spelled) {
        Ids roots(words.size());
        for (std::size_t word = 0; word < words.size(); ++word) roots[word] = root_in(words[word]);
        names_from_[roots[0]].push_back(static_cast<Id>(names_.size()));
        names_.push_back(roots);
    }
}

void Mentions::add_root(std::string_view word) {
    const std::string_view stem = stem_of(word);
    Id root = root_in(word);
    if (root == no_id) {
        root = root_count();
        roots_.emplace_back(stem);
    }
    for (const std::string_view opening : openings_of(word, stem)) {
        const Id at = openings_.add(opening);
        roots_by_opening_.resize(openings_.size());
        if (std::ranges::count(roots_by_opening_[at], root) == 0) roots_by_opening_[at].push_back(root);
    }
}

Id Mentions::root_in(std::string_view word) const {
    const std::string_view stem = stem_of(word);
    const auto openings = openings_of(word, stem);
    Id best = no_id;
    std::size_t closest = 0;
    for (const std::string_view opening : std::span(openings).first(openings[0] == openings[1] ? 1 : 2)) {
        const Id at = openings_.find(opening);
        for (const Id root : at == no_id ? IdSpan() : IdSpan(roots_by_opening_[at])) {
            const std::size_t shared = kinship(roots_[root], stem);
            if (shared > closest) best = root;
            closest = std::max(closest, shared);
        }
    }
    return best;
}

Mentions::Found Mentions::find(const Words& words) const {
    constexpr std::size_t most_words = 1500;
    Ids roots(std::min(words.size(), most_words));
    for (std::size_t place = 0; place < roots.size(); ++place) roots[place] = root_in(words[place]);
    Found found;
    SparseSum citations;
    for (std::size_t place = 0, cited_up_to = 0; place < roots.size(); ++place) {
        if (roots[place] == no_id) continue;
        found.roots.push_back({roots[place], static_cast<float>(place)});
        const std::size_t first = found.names.size();
        std::size_t longest = 0;
        for (const Id name : names_from_[roots[place]]) {
            const std::size_t length = std::min(names_[name].size(), roots.size() - place);
            if (!std::ranges::equal(names_[name], IdSpan(roots).subspan(place, length))) continue;
            found.names.push_back({name, static_cast<float>(place)});
            longest = std::max(longest, length);
        }
        if (place + longest <= cited_up_to) continue;
        cited_up_to = place + longest;
        for (const Entry& name : std::span(found.names).subspan(first)) {
            if (names_[name.index].size() == longest) citations.add(name.index, 1);
        }
    }
    found.citations = citations.take();
    keep_first_places(found.roots);
    keep_first_places(found.names);
    return found;
}

std::vector<float> Mentions::weigh_roots(std::span<const Found> texts) const {
    std::vector<double> sightings(roots_.size());
    for (const Found& text : texts) {
        for (const auto [root, place] : text.roots) sightings[root] += earliness(place, half_way_word);
    }
    std::vector<Ids> labels_with(roots_.size());
    for (Id name = 0; name < names_.size(); ++name) {
        for (const Id root : names_[name]) labels_with[root].push_back(owners_[name]);
    }
    std::vector<float> weights;
    for (Id root = 0; root < roots_.size(); ++root) {
        sort_unique(labels_with[root]);
        const double rarity = std::log((static_cast<double>(texts.size()) + 2) / (sightings[root] + 1));
        weights.push_back(static_cast<float>(rarity / static_cast<double>(labels_with[root].size())));
    }
    return weights;
}

std::vector<Mentions::Strength> Mentions::strengths(const Found& found, std::span<const float> root_weights) const {
    std::vector<float> present(roots_.size());
    for (const auto [root, place] : found.roots) present[root] = root_weights[root] * earliness(place, half_way_word);
    std::vector<Strength> all(labels_);
    for (Id name = 0; name < names_.size(); ++name) {
        float own = 0;
        float whole = 0;
        for (const Id root : names_[name]) {
            own += present[root];
            whole += root_weights[root];
        }
        if (Strength& best = all[owners_[name]]; own > best.words * whole) best = {own / whole, 0, 0, name};
    }
    for (const auto [name, place] : found.names) {
        float& best = all[owners_[name]].phrase;
        best = std::max(best, earliness(place, half_way_phrase));
    }
    for (const auto [name, count] : found.citations) {
        const double length = std::log(1.0 + static_cast<double>(names_[name].size()));
        float& best = all[owners_[name]].cited;
        best = std::max(best, static_cast<float>(std::log(1.0 + count) * length));
    }
    return all;
}

void Mentions::credit(Id name, float gain, const Found& found, std::span<const float> root_weights, const Words& words,
                      TermWeights& terms) const {
    const std::size_t first = terms.size();
    float whole = 0;
    for (const Id root : names_[name]) {
        const Entry* seen = entry_at(found.roots, root);
        if (seen == nullptr) continue;
        terms.push_back({words[static_cast<std::size_t>(seen->value)], root_weights[root]});
        whole += root_weights[root];
    }
    for (TermWeight& term : std::span(terms).subspan(first)) term.weight *= gain / whole;
}

}  // namespace pandect
