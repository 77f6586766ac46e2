#include "methods/auto/company.h"

#include <algorithm>
#include <cmath>

namespace pandect {
namespace {

/// Roughly the probability that goes with a margin.
float belief_of(float margin) {
    const float rise = std::clamp((margin + 1) / 1.3F, 0.0F, 1.0F);
    return rise * rise;
}

float softened(float support) { return std::sqrt(std::max(support, 0.0F)); }

}  // namespace

Company::Company(const Readings& readings, const Witnesses& witnesses)
    : readings_(readings),
      witnesses_(witnesses),
      places_(witnesses.history.size() + 1),
      believed_stems_(witnesses.names.stem_count()) {
    for (const ScoredLabel& best : readings.best) __builtin_prefetch(witnesses.history[best.label].partners.data());
    support_.reserve(8 * readings.best.size());
    for (const auto [label, margin] : readings.best) {
        const float belief = belief_of(margin);
        const LabelRecord& record = witnesses.history[label];
        total_belief_ += belief;
        minor_belief_ += belief * static_cast<float>(record.minor_documents) / static_cast<float>(record.documents);
        hear_partners(label, belief);
        hear_relatives(label, belief);
        if (const Id name = witnesses.names.main_name(label); name != no_id) {
            for (const Id stem : witnesses.names.stems_of(name)) believed_stems_[stem] += belief;
        }
    }
}

void Company::hear_partners(Id label, float belief) {
    if (belief == 0) return;
    for (const auto [partner, share] : witnesses_.history[label].partners) {
        Support& support = support_for(partner);
        support.from_partners += belief * share;
        support.from_best_partner = std::max(support.from_best_partner, belief * share);
    }
}

void Company::hear_relatives(Id label, float belief) {
    const LabelTable& labels = witnesses_.schema.labels;
    const Id parent = labels.parent(label);
    Support& family = support_for(parent);
    family.from_children += belief;
    family.best_child = std::max(family.best_child, readings_.whole[label]);
    if (parent != no_id) support_for(labels.parent(parent)).from_grandchildren += belief;
    if (labels.has_children(label)) return;

    float sum = 0;
    float steps = 0;
    for (Id step = label; step != no_id; step = labels.parent(step)) {
        if (witnesses_.history[step].documents == 0) continue;
        sum += readings_.whole[step];
        ++steps;
    }
    for (Id step = label;; step = labels.parent(step)) {
        float& best_path = support_for(step).best_path;
        best_path = std::max(best_path, sum / steps);
        if (step == no_id) break;
    }
}

std::vector<ScoredLabel> Company::best_partners(std::size_t count) const {
    std::vector<ScoredLabel> partners;
    for (const Support& own : support_) {
        if (own.from_partners > 0 && belief_in(own.label) == 0) partners.push_back({own.label, own.from_partners});
    }
    keep_best(partners, count);
    return partners;
}

Company::Support& Company::support_for(Id label) {
    Id& place = places_[label + 1];
    if (place == 0) {
        place = static_cast<Id>(support_.size());
        support_.push_back({label});
    }
    return support_[place];
}

float Company::belief_in(Id label) const {
    const bool heard = !readings_.best.empty() && !ranks_before(readings_.best.back(), {label, readings_.whole[label]});
    return heard ? belief_of(readings_.whole[label]) : 0;
}

float Company::name_overlap(Id label) const {
    const Id name = witnesses_.names.main_name(label);
    if (name == no_id) return 0;
    float shared = 0;
    float rarity = 0;
    for (const Id stem : witnesses_.names.stems_of(name)) {
        const float others = believed_stems_[stem] - belief_in(label);
        shared += witnesses_.names.rarity(stem) * std::clamp(others, 0.0F, 1.5F);
        rarity += witnesses_.names.rarity(stem);
    }
    return shared / rarity;
}

void Company::add_clues(Id label, Clues& clues) const {
    const Support& own = support_of(label);
    clues[clue::partner_support] = softened(own.from_partners);
    clues[clue::best_partner_support] = own.from_best_partner;
    float present = 0;
    float expected = 0.2F;
    for (const auto [partner, share] : witnesses_.history[label].partners) {
        present += share * belief_in(partner);
        expected += share;
    }
    clues[clue::partners_present] = softened(present / expected);
    clues[clue::name_overlap] = name_overlap(label);
    clues[clue::total_belief] = softened(total_belief_) / 2;
    clues[clue::minor_likeness] = 2 * softened(minor_belief_ / (total_belief_ + 0.1F));
    if (witnesses_.schema.labels.has_hierarchy()) add_hierarchy_clues(label, clues);
}

void Company::add_hierarchy_clues(Id label, Clues& clues) const {
    const LabelTable& labels = witnesses_.schema.labels;
    const Id parent = labels.parent(label);
    const Support& own = support_of(label);
    const Support& family = support_of(parent);
    clues[clue::child_margin] = own.best_child - silent_margin;
    clues[clue::path_shortfall] = std::max(own.best_path - support_of(no_id).best_path, -1.5F) / 1.5F + 1;
    clues[clue::sibling_lead] = std::min(readings_.whole[label] - family.best_child, 0.0F);
    float depth = 0;
    for (Id above = parent; above != no_id && depth < 6; above = labels.parent(above)) ++depth;
    clues[clue::depth] = depth / 3;
    if (parent == no_id) return;
    clues[clue::parent_margin] = readings_.whole[parent] - silent_margin;
    clues[clue::sibling_support] = softened(family.from_children - belief_in(label));
    clues[clue::cousin_support] = softened(support_of(labels.parent(parent)).from_grandchildren - family.from_children);
}

}  // namespace pandect
