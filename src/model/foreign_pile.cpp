#include "model/foreign_pile.h"

#include <numeric>
#include <set>

#include "text/unicode.h"

namespace pandect {
namespace {

/// How many of the names' words a text has. Short ones are shared between languages by chance.
int names_found(const TermTable& names, std::string_view utf8) {
    constexpr std::size_t shortest_word = 4;
    const Words words(utf8, {});
    std::set<Id> found;
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (words[word].size() >= shortest_word && !is_number(words[word])) found.insert(names.find(words[word]));
    }
    found.erase(no_id);
    return static_cast<int>(found.size());
}

bool is_mostly_ascii(std::string_view utf8) { return 10 * count_code_points(utf8) >= 9 * utf8.size(); }

}  // namespace

std::string names_text(const Taxonomy& scheme, std::span<const LabelNames> documents) {
    std::string text;
    for (const Concept& topic : with_labels_of(scheme, documents).concepts) {
        text.append(topic.name.empty() ? topic.id : topic.name).append(". ").append(topic.description).append("\n");
        for (const Synonym& synonym : topic.synonyms) text.append(synonym.name).append("\n");
    }
    return text;
}

bool are_names_english(std::string_view names, const WordVectors& vectors) {
    WordVectors::Tally tally;
    vectors.tally(Words(names, {}), tally);
    return tally.is_english();
}

ForeignPile pile_in_english(Inputs texts, const Lexicon& lexicon, const Vectorizer* earlier, std::string_view names,
                            const Workers& workers) {
    const TermTable name_words = distinct_words(names, true);
    ForeignPile pile(texts.size());
    std::vector<int> gains(texts.size());
    workers.for_each("Reading other languages", texts.size(), [&](std::size_t row, unsigned) {
        const std::string_view text = texts[row].text;
        std::optional<ForeignText>& own = pile[row];
        own = earlier != nullptr ? in_english_for(*earlier, text, lexicon) : in_english(text, lexicon);
        if (!own) return;
        own->english.replacements = std::vector<Translation::Replacement>();
        if (earlier == nullptr) gains[row] = names_found(name_words, own->english.text) - names_found(name_words, text);
    });
    const std::int64_t gain = std::accumulate(gains.begin(), gains.end(), std::int64_t{0});
    const bool suits_names = gain > 0 || (gain == 0 && is_mostly_ascii(names));
    if (earlier == nullptr && !suits_names) return ForeignPile(texts.size());
    return pile;
}

}  // namespace pandect
