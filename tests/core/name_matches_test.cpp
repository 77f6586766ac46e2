#include "methods/auto/name_matches.h"

#include "support.h"

namespace pandect {
namespace {

/// Few roots and endings, so that names overlap in every way.
std::string inflected_words(Random& random, std::size_t count) {
    const Strings roots{"market", "fisher", "transport", "custom", "permit", "border", "tariff", "harbour", "of"};
    const Strings endings{"", "", "s", "ing", "work"};
    std::string text;
    for (; count > 0; --count) text += roots[random.below(roots.size())] + endings[random.below(endings.size())] + " ";
    return text;
}

Schema schema_with_names(std::uint32_t piece_letters, Random& random) {
    Taxonomy scheme;
    for (std::size_t label = 0; label < 120; ++label) {
        Concept& topic =
            scheme.concepts.emplace_back(Concept{topic_label(label), inflected_words(random, 1 + label % 4)});
        if (label % 3 == 0) topic.synonyms.push_back({"", inflected_words(random, 2)});
    }
    Strings texts(12);
    for (std::string& text : texts) text = inflected_words(random, 8);
    return {Vectorizer::fit(texts, {.piece_letters = piece_letters}, {}), LabelTable::build({}, scheme)};
}

TEST(NameMatches, FindTheStrongestThatTryingEveryLabelDoes) {
    Random random(4);
    for (const std::uint32_t piece_letters : {0, 5}) {
        const Schema schema = schema_with_names(piece_letters, random);
        const NameIndex index(schema);
        for (const std::size_t length : {0, 1, 3, 10, 90, 200}) {
            const NameMatches matches(index, schema.vectorizer.split(inflected_words(random, length)));
            const auto may_answer = [](Id label) { return label % 7 != 0; };
            std::vector<ScoredLabel> all;
            for (Id label = 0; label < schema.labels.size(); ++label) {
                const NameMatch match = matches.of(label);
                if (may_answer(label) && match.roots_in_text + match.pieces_in_text > 0)
                    all.push_back({label, match.strength()});
            }
            std::ranges::sort(all, ranks_before);
            all.resize(std::min<std::size_t>(all.size(), 10));
            EXPECT_EQ(all.empty(), length == 0);
            EXPECT_TRUE(std::ranges::equal(matches.strongest(10, may_answer), all, {}, &ScoredLabel::label,
                                           &ScoredLabel::label))
                << length;
        }
    }
}

TEST(NameIndex, FindsEveryPlaceWhereAWholeNameStands) {
    Random random(5);
    const Schema schema = schema_with_names(0, random);
    const NameIndex index(schema);
    for (Id label = 0; label < schema.labels.size(); ++label) {
        const Words words = schema.vectorizer.split("unknown " + schema.labels.name(label));
        EXPECT_EQ(std::ranges::count_if(index.mentions(words),
                                        [&](const Mention& mention) {
                                            return mention.name == index.main_name(label) && mention.first_word == 1;
                                        }),
                  1);
    }
}

}  // namespace
}  // namespace pandect
