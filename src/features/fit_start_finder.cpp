#include "features/fit_start_finder.h"

#include <cmath>
#include <utility>

#include "base/team.h"

namespace pandect {
namespace {

constexpr std::size_t stretch_count = StartFinder::stretch_ends.size();
constexpr std::size_t opening_words = StartFinder::stretch_ends.back();

/// Each word's row of odds.
using Opening = std::array<Id, opening_words>;
using Odds = std::vector<std::int8_t>;

template <typename Visit>
void for_each_word_of(const Opening& opening, Visit&& visit) {
    for (std::size_t word = 0, stretch = 0; word < opening.size(); ++word) {
        stretch += word == StartFinder::stretch_ends[stretch] ? 1 : 0;
        visit(opening[word] * stretch_count + stretch, stretch);
    }
}

template <typename Item>
std::vector<Item> spread_sample(const std::vector<Item>& all, std::size_t most) {
    std::vector<Item> some;
    for (std::size_t at = 0; at < all.size(); at += all.size() / most + 1) some.push_back(all[at]);
    return some;
}

/// The first `bytes` of a text, less any word that they would cut.
std::string_view front_of(std::string_view text, std::size_t bytes) {
    return text.size() <= bytes ? text : text.substr(0, std::min(text.find_last_of(" \n", bytes), bytes));
}

/// `usual` is each row's share of the words anywhere in a document.
Odds count_odds(std::span<const Opening> openings, IdSpan members, std::span<const double> usual) {
    // No word rules a start out, and a few sightings prove little.
    constexpr double least_share = 0.2;
    constexpr double sightings = 2;
    std::vector<double> counts(usual.size() * stretch_count);
    std::array<double, stretch_count> totals{};
    for (const Id member : members)
        for_each_word_of(openings[member],
                         [&](std::size_t cell, std::size_t stretch) { ++counts[cell], ++totals[stretch]; });
    Odds odds(counts.size());
    for (std::size_t cell = 0; cell < odds.size(); ++cell) {
        const double expected = usual[cell / stretch_count] * totals[cell % stretch_count];
        const double ratio = std::lerp((counts[cell] + sightings) / (expected + sightings), 1.0, least_share);
        odds[cell] = static_cast<std::int8_t>(std::min(std::round(std::log(ratio) / StartFinder::unit), 127.0));
    }
    return odds;
}

/// A corpus's rarer kinds of document, such as treaties among acts, begin in ways of their own. So each further form
/// starts from the openings that the earlier ones fit worst, and then every opening joins the form that fits it best.
Odds find_forms(std::span<const Opening> openings, std::span<const double> usual) {
    constexpr std::size_t fewest_for_a_form = 30;
    constexpr std::size_t most_forms = 6;
    std::vector<Ids> members{first_ids(openings.size())};
    for (std::size_t seeds = openings.size() / 8;; seeds = seeds * 2 / 5) {
        std::vector<Odds> forms;
        forms.reserve(members.size());
        for (Ids& own : members) forms.push_back(count_odds(openings, std::exchange(own, {}), usual));
        if (seeds < fewest_for_a_form || forms.size() == most_forms) {
            Odds all;
            for (const Odds& form : forms) all.insert(all.end(), form.begin(), form.end());
            return all;
        }
        std::vector<std::pair<int, Id>> fits;
        for (Id at = 0; at < openings.size(); ++at) {
            std::vector<int> scores(forms.size());
            for (std::size_t form = 0; form < forms.size(); ++form)
                for_each_word_of(openings[at],
                                 [&](std::size_t cell, std::size_t) { scores[form] += forms[form][cell]; });
            const auto best = std::ranges::max_element(scores);
            members[static_cast<std::size_t>(best - scores.begin())].push_back(at);
            fits.emplace_back(*best, at);
        }
        std::ranges::sort(fits);
        Ids& worst = members.emplace_back();
        for (const auto& [fit, at] : std::span(fits).first(seeds)) worst.push_back(at);
    }
}

/// Only words that many openings share, so that it learns their form and not their subjects.
TermTable common_words(Inputs fronts, const TextSettings& settings, VocabularyLimits limits, const Workers& workers) {
    const auto documents = static_cast<std::uint32_t>(fronts.size());
    limits.min_df = std::max({limits.min_df, std::min<std::uint32_t>(documents / 100, 40), 3U});
    limits.max_terms = 0;
    const Window opening{.characters = 6 * opening_words};
    const TermTable found =
        std::move(fit_vocabularies(fronts, settings, {&opening, 1}, limits, {workers.threads})[0].terms);
    TermTable words;
    for (Id word = 0; word < found.size(); ++word) {
        if (!is_number(found[word])) words.add(found[word]);
    }
    return words;
}

/// A later place must read nearly as a start does, and gain more than it would in most of the model's own documents.
void set_limits(StartFinder& finder, std::span<const std::string_view> pages, const TextSettings& settings) {
    std::vector<float> scores;
    std::vector<float> gains;
    for (const std::string_view text : pages) {
        const StartFinder::Guess guess = finder.guess(Words(text, settings), text);
        scores.push_back(guess.score);
        gains.push_back(guess.gain);
    }
    std::ranges::sort(scores);
    std::ranges::sort(gains);
    finder.least_score = std::max(scores[scores.size() / 2] / 10, 2.0F);
    finder.least_gain = std::max(gains[gains.size() * 9 / 10], 6.0F);
}

}  // namespace

StartFinder fit_start_finder(Inputs texts, const TextSettings& settings, const VocabularyLimits& limits,
                             const CopyGroups& copies, const Workers& workers) {
    constexpr std::size_t fewest_documents = 20;
    constexpr std::size_t front_bytes = 3000;
    constexpr std::size_t page_bytes = 10'000;
    const Ids rows = spread_sample(copies.firsts_among(first_ids(texts.size())), 100'000);
    const auto lengths = share(workers, {}, rows.size(), [&](std::size_t at, unsigned) {
        return Words(front_of(texts[rows[at]].text, front_bytes), settings).size();
    });
    std::vector<std::string_view> fronts;
    std::vector<std::string_view> pages;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (lengths[at] <= opening_words + opening_words / 4) continue;
        fronts.push_back(front_of(texts[rows[at]].text, front_bytes));
        pages.push_back(front_of(texts[rows[at]].text, page_bytes));
    }
    if (fronts.size() < fewest_documents) return {};
    pages = spread_sample(pages, 1000);
    StartFinder finder;
    finder.words = common_words(fronts, settings, limits, workers);

    std::vector<double> usual(StartFinder::first_word + finder.words.size(), 1);
    auto total = static_cast<double>(usual.size());
    for (const std::string_view page : pages) {
        const Words words(page, settings);
        for (const Id row : finder.rows_of(words, words.size())) ++usual[row];
        total += static_cast<double>(words.size());
    }
    for (double& share : usual) share /= total;

    const auto openings = share(workers, {}, fronts.size(), [&](std::size_t at, unsigned) {
        Opening opening;
        std::ranges::copy(finder.rows_of(Words(fronts[at], settings), opening_words), opening.begin());
        return opening;
    });
    finder.set_odds(find_forms(openings, usual));
    set_limits(finder, pages, settings);
    return finder;
}

}  // namespace pandect
