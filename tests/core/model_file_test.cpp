#include "files/model_file.h"

#include <algorithm>

#include "auto_generated.h"
#include "base/input_limits.h"
#include "methods/registry.h"
#include "model/envelope.h"
#include "model/json_output.h"
#include "model_generated.h"
#include "support.h"

namespace pandect {
namespace {

Bytes small_content(std::string_view method) {
    const Settings settings{{"trees", "1"}, {"leaf-labels", "2"}, {"layers", "2"}, {"units", "2"}, {"epochs", "2"}};
    TrainingOptions options{.method = std::string(method), .settings = settings};
    // Every byte is tried, and the others' tests cover the opening block.
    if (method != "svm" && method != "auto") options.features.opening_characters = 0;
    return serialize(train_parts(made_up_corpus(12, 3, !is_single_label_only(method)), options));
}

/// The file's own gzip stream under a new, valid envelope. Sealing drops a plain header of 10 bytes; ours has 32.
Bytes resealed(const Bytes& file, std::size_t unpacked_size, std::uint32_t version) {
    return seal_envelope(ByteView(file).subspan(32 - 10), unpacked_size, version);
}

TEST(ModelFile, UnpacksToWhatWasPacked) {
    const Bytes content = small_content("svm");
    EXPECT_EQ(unpack_model(pack_model(content)), content);
}

TEST(ModelFile, EveryPrefixIsRefused) {
    const Bytes file = pack_model(small_content("svm"));
    for (std::size_t size = 0; size < file.size(); ++size) {
        const Bytes prefix(file.data(), file.data() + size);
        ASSERT_TRUE(refuses([&] { unpack_model(prefix); }, size == 0 ? "empty" : "incomplete")) << size;
    }
}

TEST(ModelFile, EveryFlippedByteIsRefused) {
    const Bytes file = pack_model(small_content("svm"));
    for (std::size_t at = 0; at < file.size(); ++at) {
        Bytes changed = file;
        changed[at] ^= 1U << (at % 8);
        ASSERT_TRUE(refuses([&] { unpack_model(changed); }, at < 16 ? "not a Pandect model" : "checksum")) << at;
    }
}

TEST(ModelFile, ANewerVersionAsksForAnUpdate) {
    const Bytes content = small_content("svm");
    const Bytes newer = resealed(pack_model(content), content.size(), format_version + 1);
    EXPECT_TRUE(refuses([&] { unpack_model(newer); }, "update Pandect"));
}

TEST(ModelFile, AWrongUnpackedSizeIsRefused) {
    const Bytes content = small_content("svm");
    const Bytes file = pack_model(content);
    for (const std::size_t size : {std::size_t{0}, content.size() - 1, content.size() + 1}) {
        EXPECT_TRUE(refuses([&] { unpack_model(resealed(file, size, format_version)); }, "damaged"));
    }
    EXPECT_TRUE(refuses([&] { resealed(file, limits::unpacked_model_bytes + 1, format_version); }, "512 MiB"));
}

bool gives_probabilities(const Bytes& content) {
    const Model model(content);
    const Prediction prediction =
        model.classify(topic_words(0) + " " + topic_words(1) + " " + topic_words(2), {5, true});
    return !prediction_json(model.labels(), prediction, "", "id", {}).empty() && !model_json(model).empty() &&
           std::ranges::all_of(prediction.labels,
                               [](const RankedLabel& label) { return label.score >= 0 && label.score <= 1; });
}

bool refused_or_gives_probabilities(const Bytes& content) {
    try {
        return gives_probabilities(content);
    } catch (const Error&) {
        return true;
    }
}

/// A network's thousands of parameters are all read alike, so those near its ends stand for the rest.
bool deep_in_a_network(const Bytes& content, std::size_t at) {
    constexpr std::size_t edge = 64;
    const auto& model = *flatbuffers::GetRoot<stored::Model>(content.data());
    if (model.method()->string_view() != "auto") return false;
    for (const stored::Network* network : *flatbuffers::GetRoot<stored::Auto>(model.scorer()->data())->networks()) {
        const auto first = static_cast<std::size_t>(network->parameters()->Data() - content.data());
        if (at >= first + edge && at + edge < first + network->parameters()->size() * sizeof(float)) return true;
    }
    return false;
}

// Anyone can compute a checksum, so the content must be safe without one.
TEST(ModelContent, AnyChangedByteIsRefusedOrHarmless) {
    for (const Method& method : all_methods()) {
        const Bytes content = small_content(method.name);
        ASSERT_TRUE(gives_probabilities(content)) << method.name;
        for (std::size_t at = 0; at < content.size(); ++at) {
            if (deep_in_a_network(content, at)) continue;
            for (const int value : {0, 0x7E, 0xFF, content[at] + 1}) {
                Bytes changed = content;
                changed[at] = static_cast<std::uint8_t>(value);
                ASSERT_TRUE(refused_or_gives_probabilities(changed)) << method.name << " at " << at << ": " << value;
            }
        }
    }
}

TEST(ModelContent, RandomDamageInSeveralPlacesIsRefusedOrHarmless) {
    for (const Method& method : all_methods()) {
        const Bytes content = small_content(method.name);
        ASSERT_TRUE(gives_probabilities(content)) << method.name;
        for (Seed seed = 0; seed < 2000; ++seed) {
            Random random(seed);
            Bytes changed = content;
            for (int change = 0; change < 3; ++change) {
                const std::size_t at = random.below(changed.size());
                changed[at] = static_cast<std::uint8_t>(random.next());
            }
            ASSERT_TRUE(refused_or_gives_probabilities(changed)) << method.name << ", seed " << seed;
        }
    }
}

TEST(ModelContent, AWeightLargeEnoughToOverflowAScoreIsRefused) {
    const TrainingOptions options{.method = "svm", .features = {.weighting = Weighting::counts}};
    const LabelledTexts corpus = made_up_corpus(12, 3, false);
    ModelParts parts = train_parts(corpus, options);
    parts.schema.vectorizer =
        Vectorizer::fit(corpus.texts, {.weighting = Weighting::counts, .opening_weight = 3e38F}, {});
    EXPECT_TRUE(refuses([&] { return Model(serialize(parts)); }, "damaged"));
}

TEST(ModelContent, AnUnknownMethodIsNamed) {
    ModelParts parts = train_parts(made_up_corpus(12, 3, true), {.method = "svm"});
    parts.method = "oracle";
    EXPECT_TRUE(refuses([&] { return Model(serialize(parts)); }, R"(no method "oracle")"));
}

}  // namespace
}  // namespace pandect
