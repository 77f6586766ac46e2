#include "methods/neighbours/knn.h"

#include "base/flat.h"
#include "knn_generated.h"
#include "methods/folds.h"
#include "methods/neighbours/votes.h"
#include "methods/stored_rows.h"

namespace pandect {
namespace {

constexpr std::string_view part = "neighbours";

struct Ballot {
    std::uint32_t count;
    bool by_distance;  ///< A vote counts as the inverse of its distance.
};

struct Voters {
    DocumentIndex index;
    SparseRows labels;
    Id label_count;
    Ballot settings;
};

class KnnScorer final : public SerialScorer {
public:
    KnnScorer(Voters voters, const Vectorizer& vectorizer) : voters_(std::move(voters)), vectorizer_(vectorizer) {}

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        return count_votes(nearest(voters_.index, document.features, voters_.settings.count),
                           voters_.settings.by_distance, voters_.labels, voters_.label_count);
    }

    /// A neighbour's vote, for or against, is shared among the words that it has in common with the text.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        const std::vector<Neighbour> neighbours = nearest(voters_.index, document.features, voters_.settings.count);
        const std::vector<double> shares = vote_shares(neighbours, voters_.settings.by_distance);
        std::vector<TermWeights> terms;
        for (const Id label : labels) {
            std::vector<double> factors(voters_.index.size());
            for (std::size_t at = 0; const Neighbour& neighbour : neighbours) {
                const bool has_label =
                    std::ranges::binary_search(voters_.labels[neighbour.document], label, {}, &Entry::index);
                const double vote = has_label ? shares[at++] : -shares[at++];
                if (neighbour.dot_product > 0) factors[neighbour.document] = vote / neighbour.dot_product;
            }
            terms.push_back(as_terms(voters_.index.contributions(document.features, factors), vectorizer_));
        }
        return terms;
    }

private:
    Voters voters_;
    const Vectorizer& vectorizer_;
};

/// Scores a sample of the documents, each by all the others but its own copies.
std::vector<double> accuracy_by_k(const Voters& voters, const CopyGroups& copies, const Workers& workers) {
    constexpr std::size_t sample_size = 2000;
    constexpr std::size_t least_range = 15;
    const std::size_t size = voters.index.size();
    const std::size_t most = std::min(std::max<std::size_t>(least_range, voters.settings.count), size - 1);
    const SparseRows documents = transpose(voters.index.postings(), first_ids(voters.index.postings().size()), size);
    const IdLists groups = copies.members(size);
    const std::size_t sampled = std::min(sample_size, groups.size());
    std::vector results(most, std::vector<HeldOut>(sampled));
    workers.for_each("Trying each k", sampled, [&](std::size_t at, unsigned) {
        const IdSpan group = groups[static_cast<std::size_t>(std::uint64_t{at} * groups.size() / sampled)];
        const Id own = group[0];
        std::vector<Neighbour> others = nearest(voters.index, documents[own], most + group.size());
        std::erase_if(others, [&](const Neighbour& neighbour) { return copies.first_of(neighbour.document) == own; });
        Ids gold;
        for (const Entry label : voters.labels[own]) gold.push_back(label.index);
        for (std::size_t k = 1; k <= most; ++k) {
            results[k - 1][at] =
                held_out_result(count_votes(std::span(others).first(std::min(k, others.size())),
                                            voters.settings.by_distance, voters.labels, voters.label_count),
                                gold, own);
        }
    });
    std::vector<double> accuracies(most);
    std::ranges::transform(results, accuracies.begin(), [](const auto& scored) { return 100 * r_precision(scored); });
    return accuracies;
}

}  // namespace

Fitted train_knn(const TrainingSet& data, const Settings& settings, const Workers& /*workers*/) {
    const KnnOptions options(settings);
    const Ballot ballot{options.neighbours, !options.uniform_votes};
    const auto voters =
        std::make_shared<Voters>(Voters{{data.features, data.rows, data.schema.vectorizer.feature_count()},
                                        {},
                                        data.schema.labels.trained_count(),
                                        ballot});
    for (const Id row : data.rows) {
        SparseVector labels;
        for (const Id label : data.labels[row]) labels.push_back({label, 1});
        voters->labels.push_back(labels);
    }
    flatbuffers::FlatBufferBuilder builder;
    const auto postings = pack_rows(builder, voters->index.postings());
    const auto labels = pack_rows(builder, voters->labels);
    return {.scorer = finish_buffer(
                builder, stored::CreateNeighbours(builder, ballot.count, ballot.by_distance, postings, labels)),
            .inspect = [voters, copies = data.copies.select(data.rows)](const Workers& workers) {
                return Insight{.accuracy_by_k = accuracy_by_k(*voters, copies, workers)};
            }};
}

std::unique_ptr<Scorer> load_knn(ByteView bytes, const Schema& schema) {
    const auto& root = verified_root<stored::Neighbours>(bytes, part);
    const Id label_count = schema.labels.trained_count();
    SparseRows labels = unpack_rows(*root.labels(), label_count);
    DocumentIndex index(unpack_rows(*root.postings(), labels.size()), labels.size());
    require_intact(root.count() > 0 && index.size() > 0 && index.postings().size() == schema.vectorizer.feature_count(),
                   part);
    return std::make_unique<KnnScorer>(
        Voters{std::move(index), std::move(labels), label_count, {root.count(), root.by_distance()}},
        schema.vectorizer);
}

}  // namespace pandect
