#include "bench/race_files.h"

#include <format>
#include <fstream>
#include <iterator>

#include "base/error.h"
#include "files/corpus_file.h"
#include "files/file_output.h"
#include "model/training.h"

namespace pandect::bench {
namespace {

template <typename Item>
void write_array(const Path& path, std::span<const Item> items) {
    write_whole(path, {reinterpret_cast<const std::uint8_t*>(items.data()), items.size_bytes()});
}

template <typename Vector>
Vector read_array(const Path& path) {
    const std::size_t size = std::filesystem::file_size(path);
    Vector items(size / sizeof(typename Vector::value_type));
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(items.data()), static_cast<std::streamsize>(size))) {
        throw Error(path.string() + ": cannot be read");
    }
    return items;
}

template <typename Item>
void write_rows(const std::string& stem, const Ragged<Item>& rows) {
    std::vector<std::size_t> starts{0};
    for (std::size_t row = 0; row < rows.size(); ++row) starts.push_back(starts.back() + rows[row].size());
    write_array<std::size_t>(stem + ".starts", starts);
    write_array(stem + ".items", rows.items());
}

template <typename Item>
Ragged<Item> read_rows(const std::string& stem) {
    return {read_array<LargeVector<Item>>(stem + ".items"), read_array<std::vector<std::size_t>>(stem + ".starts")};
}

LabelledTexts read_labelled(const std::string& path, Split split) {
    LabelledTexts corpus;
    for (CorpusRow& row : read_corpus(path, {.split = split})) {
        corpus.texts.push_back(std::move(row.text));
        corpus.labels.push_back(std::move(row.labels));
    }
    return corpus;
}

/// The Extreme Classification Repository's format, which is all that omikuji reads.
std::string as_repository_text(const SparseRows& features, const IdLists& labels, const Schema& schema) {
    std::string text =
        std::format("{} {} {}\n", features.size(), schema.vectorizer.feature_count(), schema.labels.size());
    const auto out = std::back_inserter(text);
    for (std::size_t row = 0; row < features.size(); ++row) {
        for (const Id label : labels[row]) std::format_to(out, "{}{}", label == labels[row][0] ? "" : ",", label);
        for (const auto [index, value] : features[row]) std::format_to(out, " {}:{}", index, value);
        text += '\n';
    }
    return text;
}

/// A line of folded words for each text, after its labels if there are any: fastText leaves folding to its user.
std::string as_fasttext(std::span<const std::string> texts, const IdLists& labels, const Vectorizer& vectorizer) {
    std::string text;
    for (std::size_t row = 0; row < texts.size(); ++row) {
        for (const Id label : row < labels.size() ? labels[row] : IdSpan()) text += std::format("__label__{} ", label);
        const Words words = vectorizer.split(texts[row]);
        if (words.size() > 0) text += words.phrase(0, words.size());
        text += '\n';
    }
    return text;
}

}  // namespace

void export_features(const std::string& train, const std::string& test, const Path& folder, const Workers& workers) {
    const LabelledTexts training = read_labelled(train, Split::train);
    const LabelledTexts testing = read_labelled(test, Split::test);
    const Schema schema{Vectorizer::fit(training.texts, {}, workers), LabelTable::build(training.labels, {})};
    write_whole(folder / "vectorizer", schema.vectorizer.save());
    write_whole(folder / "label-table", schema.labels.save());

    const SparseRows features = schema.vectorizer.transform(training.texts, workers);
    const IdLists labels = schema.labels.number(training.labels);
    write_rows(folder / "train-features", features);
    write_rows(folder / "train-labels", labels);
    write_whole(folder / "train.txt", bytes_of(as_repository_text(features, labels, schema)));
    write_whole(folder / "train.words", bytes_of(as_fasttext(training.texts, labels, schema.vectorizer)));

    write_rows(folder / "test-features", schema.vectorizer.transform(testing.texts, workers));
    write_rows(folder / "test-labels", schema.labels.number(testing.labels));
    Ragged<char> texts;
    for (const std::string& text : testing.texts) texts.push_back(text);
    write_rows(folder / "test-texts", texts);
    write_whole(folder / "test.words", bytes_of(as_fasttext(testing.texts, {}, schema.vectorizer)));

    write_whole(folder / "shape.json",
                bytes_of(std::format(R"({{"train": {}, "test": {}, "features": {}, "labels": {}, "values": {}}})",
                                     features.size(), testing.texts.size(), schema.vectorizer.feature_count(),
                                     schema.labels.size(), features.items().size())));
}

Schema read_schema(const Path& folder) {
    return {Vectorizer::load(read_array<Bytes>(folder / "vectorizer")),
            LabelTable::load(read_array<Bytes>(folder / "label-table"))};
}

std::vector<std::string> read_test_texts(const Path& folder) {
    const Ragged<char> rows = read_rows<char>(folder / "test-texts");
    std::vector<std::string> texts;
    texts.reserve(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) texts.emplace_back(rows[row].begin(), rows[row].end());
    return texts;
}

SparseRows read_features(const Path& folder, const std::string& split) {
    return read_rows<Entry>(folder / (split + "-features"));
}

IdLists read_labels(const Path& folder, const std::string& split) {
    return read_rows<Id>(folder / (split + "-labels"));
}

}  // namespace pandect::bench
