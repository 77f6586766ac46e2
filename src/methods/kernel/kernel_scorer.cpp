#include "base/flat.h"
#include "kernel_svm_generated.h"
#include "methods/document_index.h"
#include "methods/duels.h"
#include "methods/kernel/kernel.h"
#include "methods/kernel/kernel_svm.h"
#include "methods/stored_rows.h"

namespace pandect {
namespace {

constexpr std::string_view part = "support vectors";

class KernelScorer final : public SerialScorer {
public:
    KernelScorer(const stored::KernelSvm& packed, const Vectorizer& vectorizer)
        : kernel_{static_cast<KernelKind>(packed.kind()), packed.gamma(), packed.degree(), packed.offset()},
          labels_(packed.labels()),
          supports_(unpack_rows(*packed.postings(), packed.supports()), packed.supports()),
          coefficients_(unpack_rows(*packed.coefficients(), packed.supports(), -1e10F)),
          biases_(copy_of(packed.biases())),
          vectorizer_(vectorizer) {
        require_intact(supports_.postings().size() == vectorizer.feature_count(), part);
        require_intact(coefficients_.size() == duel_count(labels_) && biases_.size() == duel_count(labels_), part);
        require_intact(std::ranges::all_of(biases_, is_moderate), part);
    }

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        return decide_duels(margins(document.features), labels_);
    }

    /// A word's weight is its part in the dot products, times how fast the label's closest duel changes with them.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        const std::vector<ClosestDuel> duels = closest_duels(margins(document.features), labels_);
        const std::vector<double> products = supports_.dot_products(document.features);
        const double own = squared_norm(document.features);
        std::vector<TermWeights> terms(labels.size());
        for (std::size_t at = 0; at < labels.size(); ++at) {
            if (labels[at] >= labels_ || labels_ < 2) continue;
            const ClosestDuel& closest = duels[labels[at]];
            std::vector<double> factors(supports_.size());
            for (const auto [support, coefficient] : coefficients_[closest.duel]) {
                factors[support] = closest.sign * coefficient *
                                   kernel_.slope(products[support], own + supports_.squared_norm_of(support));
            }
            terms[at] = as_terms(supports_.contributions(document.features, factors), vectorizer_);
        }
        return terms;
    }

private:
    std::vector<float> margins(SparseRow features) const {
        std::vector<double> likeness = supports_.dot_products(features);
        const double own = squared_norm(features);
        for (Id support = 0; support < likeness.size(); ++support) {
            likeness[support] = kernel_(likeness[support], own + supports_.squared_norm_of(support));
        }
        std::vector<float> margins(biases_.size());
        for (std::size_t duel = 0; duel < margins.size(); ++duel) {
            double sum = biases_[duel];
            for (const auto [support, coefficient] : coefficients_[duel]) sum += coefficient * likeness[support];
            margins[duel] = bounded_margin(sum);
        }
        return margins;
    }

    Kernel kernel_;
    Id labels_;
    DocumentIndex supports_;
    SparseRows coefficients_;
    std::vector<float> biases_;
    const Vectorizer& vectorizer_;
};

}  // namespace

std::unique_ptr<Scorer> load_kernel_svm(ByteView bytes, const Schema& schema) {
    const auto& root = verified_root<stored::KernelSvm>(bytes, part);
    require_intact(root.kind() <= static_cast<std::uint8_t>(KernelKind::polynomial), part);
    require_intact(root.gamma() > 0 && is_moderate(root.gamma()) && is_moderate(root.offset()), part);
    require_intact(root.degree() >= 1 && root.degree() <= highest_degree, part);
    require_intact(root.labels() >= 1 && root.labels() <= std::min(schema.labels.size(), most_paired_labels), part);
    require_intact(root.supports() <= root.coefficients()->values()->size(), part);
    return std::make_unique<KernelScorer>(root, schema.vectorizer);
}

}  // namespace pandect
