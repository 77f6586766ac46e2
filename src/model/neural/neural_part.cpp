#include "model/neural/neural_part.h"

#include <algorithm>
#include <cmath>

#include "base/input_limits.h"
#include "model/decision_format.h"
#include "neural_part_generated.h"

namespace pandect {
namespace {

constexpr std::string_view part = "network";
constexpr std::size_t probe_count = 2;

Fusion unpack(const stored::Fusion& packed) {
    const auto weights = view_of(packed.weights());
    require_intact(weights.size() == Fusion::clue_count && std::ranges::all_of(weights, is_moderate), part);
    Fusion fusion{.fingerprint = packed.fingerprint()->str(),
                  .title = packed.title()->str(),
                  .decision = unpack_decision(*packed.decision()),
                  .recommended = packed.recommended()};
    std::ranges::copy(weights, fusion.weights.begin());
    return fusion;
}

flatbuffers::Offset<stored::Fusion> pack(flatbuffers::FlatBufferBuilder& builder, const Fusion& fusion) {
    const std::vector weights(fusion.weights.begin(), fusion.weights.end());
    return stored::CreateFusionDirect(builder, fusion.fingerprint.c_str(), fusion.title.c_str(), &weights,
                                      pack_decision(builder, fusion.decision), fusion.recommended);
}

std::span<const float> without_attention(std::span<const float> outputs, std::size_t logits, const NetworkKind& kind) {
    return kind.attends ? outputs.first(std::min(outputs.size(), logits)) : outputs;
}

// Stored answers depend on the probes, so their formulas must never change.
constexpr std::uint64_t probe_stride = 7919;

/// A full window and a short one.
std::vector<Ids> probes_of(const WordPieces& tokenizer, const WindowPlan& plan) {
    std::vector<Ids> probes;
    for (const std::uint32_t length : {plan.pieces, std::max(plan.pieces / 3, WindowPlan::least_pieces)}) {
        Ids& probe = probes.emplace_back(length);
        for (Id at = 0; at < length; ++at) probe[at] = static_cast<Id>((at + length) * probe_stride % tokenizer.size());
        probe.front() = tokenizer.rules().opening;
        probe.back() = tokenizer.rules().closing;
    }
    return probes;
}

/// One text, of one row or of a full and a padded one.
std::vector<Ids> probes_of(const WordReader& reader, const WindowPlan& /*plan*/) {
    constexpr Id width = 24;
    std::vector<Ids> rows(reader.by_sentence ? probe_count : 1, Ids(width, WordReader::padding));
    for (Id row = 0; row < rows.size(); ++row) {
        for (Id at = 0; at < width >> row; ++at) {
            rows[row][at] = static_cast<Id>(1 + (row * width + at) * probe_stride % (reader.size() - 1));
        }
    }
    return rows;
}

}  // namespace

NeuralPart NeuralPart::load(ByteView bytes, const LabelTable& labels, const NetworkKind& kind) {
    const auto& root = verified_root<stored::NeuralPart>(bytes, part);
    const bool of_words = kind.reading != Reading::word_pieces;
    require_intact(is_moderate(root.pool_mean()) && is_moderate(root.pool_most()), part);
    require_intact(labels.trained_count() > 0 &&
                       root.known_answers()->size() == (of_words ? 1 : probe_count) * labels.trained_count(),
                   part);
    using Tokenizer = decltype(tokenizer);
    const ByteView rules = view_of(root.tokenizer());
    NeuralPart network{.tokenizer = of_words ? Tokenizer(WordReader::load(rules)) : Tokenizer(WordPieces::load(rules)),
                       .windows = {root.window_pieces(), root.most_windows()},
                       .graph = copy_of(root.graph()),
                       .checkpoint = root.checkpoint()->str(),
                       .head = root.head()->str(),
                       .pooling = {root.pool_mean(), root.pool_most()},
                       .known_answers = copy_of(root.known_answers()),
                       .fusion = root.fusion() ? std::optional(unpack(*root.fusion())) : std::nullopt,
                       .kind = &kind};
    require_intact(network.has_usable_plan(), part);
    return network;
}

Bytes NeuralPart::save() const {
    flatbuffers::FlatBufferBuilder builder;
    const Bytes rules = std::visit([](const auto& own) { return own.save(); }, tokenizer);
    const auto fused = fusion ? pack(builder, *fusion) : flatbuffers::Offset<stored::Fusion>();
    return finish_buffer(builder, stored::CreateNeuralPartDirect(builder, &rules, windows.pieces, windows.most, &graph,
                                                                 checkpoint.c_str(), head.c_str(), pooling.mean,
                                                                 pooling.most, &known_answers, fused));
}

bool NeuralPart::has_usable_plan() const {
    const auto [pieces, most] = windows;
    if (pieces < WindowPlan::least_pieces || pieces > limits::window_pieces || most == 0) return false;
    return word_reader() == nullptr ? most <= limits::windows : std::uint64_t{pieces} * most <= limits::network_words;
}

Windows NeuralPart::read(std::string_view utf8) const {
    if (const WordReader* reader = word_reader()) return reader->read(utf8, windows);
    return cut_windows(utf8, std::get<WordPieces>(tokenizer), windows);
}

std::vector<WindowLogits> NeuralPart::summarise(std::span<const float> outputs, std::size_t rows,
                                                std::size_t labels) const {
    const std::size_t runs = word_reader() == nullptr ? rows : std::min<std::size_t>(rows, 1);
    const auto logits = without_attention(outputs, runs * labels, *kind);
    if (logits.size() != runs * labels) throw Error("the network did not give one score for each label");
    if (!std::ranges::all_of(logits, is_moderate)) throw Error("the network gave a score that is not a number");
    return summarise_windows(logits, labels);
}

std::vector<Ids> NeuralPart::probes() const {
    return std::visit([&](const auto& own) { return probes_of(own, windows); }, tokenizer);
}

bool NeuralPart::answers_probes(std::span<const float> outputs) const {
    constexpr float tolerance = 0.02F;
    const auto logits = without_attention(outputs, known_answers.size(), *kind);
    return std::ranges::equal(logits, known_answers,
                              [](float given, float known) { return std::abs(given - known) <= tolerance; });
}

}  // namespace pandect
