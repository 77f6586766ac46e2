#include "methods/auto/label_history.h"

#include <algorithm>
#include <cmath>

#include "base/flat.h"
#include "base/team.h"

namespace pandect {
namespace {

constexpr std::size_t most_kept_partners = 16;
constexpr float share_steps = 63;

void count_mentions(IdSpan named, IdSpan gold, NameRecord LabelRecord::* where, LabelHistory& history) {
    for (const Id label : named) {
        NameRecord& record = history[label].*where;
        ++record.mentions;
        record.hits += std::ranges::binary_search(gold, label) ? 1 : 0;
    }
}

SparseVector find_partners(Id label, IdSpan rows, const TrainingSet& data, SparseSum& together) {
    float total = 1;  // So that one document does not make a partner certain.
    for (const Id row : rows) {
        total += data.importance(row);
        for (const Id other : data.labels[row]) {
            if (other != label) together.add(other, data.importance(row));
        }
    }
    std::vector<ScoredLabel> best;
    for (const auto [other, count] : together.take()) best.push_back({other, count});
    keep_best(best, most_kept_partners);

    SparseVector partners;
    for (const auto [other, count] : best) {
        const float steps = std::round(count / total * share_steps);
        if (steps > 0) partners.push_back({other, steps / share_steps});
    }
    std::ranges::sort(partners, {}, &Entry::index);
    return partners;
}

}  // namespace

NamedLabels NamedLabels::find(const TrainingSet& data, const NameIndex& names, const Workers& workers) {
    auto found = share(workers, "Finding label names", data.rows.size(), [&](std::size_t job, unsigned) {
        Ids in_title;
        Ids in_text;
        for (const Mention& mention : names.mentions(data.schema.vectorizer.split(data.texts[data.rows[job]]))) {
            in_text.push_back(names.label_of(mention.name));
            if (mention.first_word < title_words) in_title.push_back(names.label_of(mention.name));
        }
        sort_unique(in_title);
        sort_unique(in_text);
        in_text.shrink_to_fit();
        return std::pair(std::move(in_title), std::move(in_text));
    });
    std::vector<Ids> in_title(data.texts.size());
    std::vector<Ids> in_text(data.texts.size());
    for (std::size_t job = 0; job < found.size(); ++job)
        std::tie(in_title[data.rows[job]], in_text[data.rows[job]]) = std::move(found[job]);
    return {flatten(in_title), flatten(in_text)};
}

Bytes seen_labels(const LabelHistory& history) {
    Bytes seen;
    seen.reserve(history.size());
    for (const LabelRecord& record : history) seen.push_back(record.documents > 0 ? 1 : 0);
    return seen;
}

LabelHistory learn_history(const TrainingSet& data, const NamedLabels& named) {
    LabelHistory history(data.schema.labels.size());
    for (const Id row : data.rows) {
        for (const Id label : data.labels[row]) {
            ++history[label].documents;
            history[label].minor_documents += data.is_minor(row) ? 1 : 0;
        }
        count_mentions(named.in_title[row], data.labels[row], &LabelRecord::in_title, history);
        count_mentions(named.in_text[row], data.labels[row], &LabelRecord::in_text, history);
    }
    const IdLists rows_of = invert(data.labels, data.rows, history.size());
    SparseSum together;
    for (Id label = 0; label < history.size(); ++label) {
        history[label].partners = find_partners(label, rows_of[label], data, together);
    }
    return history;
}

flatbuffers::Offset<stored::LabelHistory> pack_history(flatbuffers::FlatBufferBuilder& builder,
                                                       const LabelHistory& history) {
    std::array<Ids, 6> counts;
    Bytes partner_counts;
    Ids partners;
    Bytes shares;
    for (const LabelRecord& record : history) {
        const std::array row{record.documents,     record.minor_documents,  record.in_title.mentions,
                             record.in_title.hits, record.in_text.mentions, record.in_text.hits};
        for (std::size_t column = 0; column < row.size(); ++column) counts[column].push_back(row[column]);
        partner_counts.push_back(static_cast<std::uint8_t>(record.partners.size()));
        for (const auto [partner, share] : record.partners) {
            partners.push_back(partner);
            shares.push_back(static_cast<std::uint8_t>(std::lround(share * share_steps)));
        }
    }
    return stored::CreateLabelHistoryDirect(builder, &counts[0], &counts[1], &counts[2], &counts[3], &counts[4],
                                            &counts[5], &partner_counts, &partners, &shares);
}

LabelHistory unpack_history(const stored::LabelHistory& packed, Id label_count) {
    constexpr std::string_view part = "label history";
    const std::array counts{view_of(packed.documents()),      view_of(packed.minor_documents()),
                            view_of(packed.title_mentions()), view_of(packed.title_hits()),
                            view_of(packed.text_mentions()),  view_of(packed.text_hits())};
    const auto partner_counts = view_of(packed.partner_counts());
    const auto partners = view_of(packed.partners());
    const auto shares = view_of(packed.partner_shares());
    require_intact(std::ranges::all_of(counts, [&](IdSpan column) { return column.size() == label_count; }), part);
    require_intact(partner_counts.size() == label_count && shares.size() == partners.size(), part);

    LabelHistory history;
    std::size_t next = 0;
    for (Id label = 0; label < label_count; ++label) {
        LabelRecord& record = history.emplace_back(LabelRecord{counts[0][label],
                                                               counts[1][label],
                                                               {counts[2][label], counts[3][label]},
                                                               {counts[4][label], counts[5][label]}});
        record.partners.reserve(partner_counts[label]);
        for (std::size_t left = partner_counts[label]; left > 0; --left, ++next) {
            require_intact(next < partners.size() && partners[next] < label_count, part);
            record.partners.push_back({partners[next], static_cast<float>(shares[next]) / share_steps});
        }
    }
    return history;
}

}  // namespace pandect
