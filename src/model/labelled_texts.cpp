#include "model/labelled_texts.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/random.h"
#include "base/strings.h"

namespace pandect {
namespace {

CopyGroups group_together(std::span<const LabelledTexts* const> corpora, const Workers& workers) {
    std::vector<Input> all;
    for (const LabelledTexts* corpus : corpora) {
        for (std::size_t row = 0; row < corpus->size(); ++row) all.push_back(corpus->inputs()[row]);
    }
    return CopyGroups::find(all, workers);
}

}  // namespace

LabelledTexts select_documents(const LabelledTexts& corpus, IdSpan rows) {
    LabelledTexts some{.copies = corpus.copies.select(rows)};
    for (const Id row : rows) {
        if (!corpus.texts.empty()) some.texts.push_back(corpus.texts[row]);
        if (!corpus.features.empty()) some.features.push_back(corpus.features[row]);
        if (!corpus.passages.empty()) some.passages.push_back(corpus.passages[row]);
        some.labels.push_back(corpus.labels[row]);
        if (!corpus.ids.empty()) some.ids.push_back(corpus.ids[row]);
    }
    for (std::size_t first = 0; const std::size_t size : corpus.source_sizes) {
        some.source_sizes.push_back(static_cast<std::size_t>(std::ranges::lower_bound(rows, first + size) -
                                                             std::ranges::lower_bound(rows, first)));
        first += size;
    }
    return some;
}

std::vector<bool> find_minor_rows(const LabelledTexts& corpus) {
    std::vector<bool> minor;
    for (const std::size_t size : corpus.source_sizes) {
        minor.insert(minor.end(), size, size * 10 < std::ranges::max(corpus.source_sizes));
    }
    minor.resize(corpus.size());
    return minor;
}

std::vector<std::string> separate_copies(LabelledTexts& training, LabelledTexts& dev, const Workers& workers) {
    const CopyGroups groups = group_together(std::array<const LabelledTexts*, 2>{&training, &dev}, workers);
    const auto rows = static_cast<Id>(training.size());
    training.copies = groups.select(first_ids(rows));
    std::vector<std::string> warnings;
    if (const Id copies = rows - training.copies.count(rows); copies > 0) {
        warnings.push_back(counted(copies, "document") + " found to be a copy or a draft of another; " +
                           "each group counts once, and is held out whole");
    }
    Ids kept = first_ids(dev.size());
    if (const std::size_t copies = std::erase_if(kept, [&](Id row) { return !groups.is_first(rows + row); })) {
        warnings.push_back(counted(copies, "dev document") +
                           " left out as a copy or a draft of a training document or of another dev document" +
                           (kept.empty() ? "; none is left, so training documents are held out instead" : ""));
        dev = select_documents(dev, kept);
    }
    return warnings;
}

std::vector<bool> find_copies_of(std::span<const LabelledTexts* const> known, const LabelledTexts& others,
                                 const Workers& workers) {
    std::vector all(known.begin(), known.end());
    all.push_back(&others);
    const CopyGroups groups = group_together(all, workers);
    Id known_rows = 0;
    for (const LabelledTexts* corpus : known) known_rows += static_cast<Id>(corpus->size());
    std::vector<bool> is_copy(others.size());
    for (Id row = 0; row < is_copy.size(); ++row) is_copy[row] = groups.first_of(known_rows + row) < known_rows;
    return is_copy;
}

LabelledTexts set_aside(LabelledTexts& corpus, IdSpan originals) {
    LabelledTexts taken = select_documents(corpus, originals);
    corpus = select_documents(corpus, corpus.copies.outside(first_ids(corpus.size()), originals));
    return taken;
}

LabelledTexts set_aside_dev(LabelledTexts& training) {
    constexpr std::size_t most = 1000;
    Ids order = training.originals();
    if (order.size() < 2) throw Error("one document is too few to both train on and hold out");
    Random(0).shuffle(order);
    order.resize(std::clamp<std::size_t>(order.size() / 10, 1, most));
    std::ranges::sort(order);
    return set_aside(training, order);
}

std::vector<std::uint32_t> count_examples(const LabelledTexts& corpus, const LabelTable& table) {
    const IdLists labels = table.number(corpus.labels);
    const IdLists groups = corpus.copies.members(labels.size());
    std::vector<std::uint32_t> examples(table.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        Ids own;
        for (const Id row : groups[group]) own.insert(own.end(), labels[row].begin(), labels[row].end());
        sort_unique(own);
        for (const Id label : own) {
            if (label < examples.size()) ++examples[label];
        }
    }
    return examples;
}

}  // namespace pandect
