#include "labels/label_table.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/flat.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "label_table_generated.h"

namespace pandect {
namespace {

std::vector<std::string> read_strings(const flatbuffers::Vector<flatbuffers::Offset<flatbuffers::String>>& stored,
                                      std::size_t& bytes_left) {
    std::vector<std::string> strings;
    for (const flatbuffers::String* string : stored) {
        // Offsets can all point at one long string, so a small file could ask for any amount of memory.
        require_intact(string->size() < bytes_left, "labels");
        bytes_left -= string->size() + 1;
        strings.push_back(string->str());
    }
    return strings;
}

}  // namespace

LabelTable LabelTable::build(std::span<const LabelNames> documents, const Taxonomy& taxonomy) {
    return build_after({}, documents, taxonomy);
}

LabelTable LabelTable::extended(std::span<const LabelNames> documents, const Taxonomy& taxonomy) const {
    Taxonomy whole{languages_};
    for (Id label = 0; label < size(); ++label) {
        Concept& entry = whole.concepts.emplace_back(Concept{std::string(id(label)), names_[label]});
        entry.uri = uris_[label];
        if (parents_[label] != no_id) entry.parent = id(parents_[label]);
        for (const std::vector<std::string>& names : translations_) entry.translations.push_back(names[label]);
        for (const std::string& synonym : synonyms_[label]) entry.synonyms.push_back({"", synonym});
    }
    for (const Concept& given : taxonomy.concepts) {
        const Id label = find(given.id);
        if (label == no_id) {
            whole.concepts.push_back({given.id, given.name, given.parent, {}, given.synonyms, {}, given.uri});
            continue;
        }
        if (!given.name.empty() && given.name != given.id) whole.concepts[label].name = given.name;
        if (!given.uri.empty()) whole.concepts[label].uri = given.uri;
    }
    return build_after(*this, documents, whole);
}

LabelTable LabelTable::build_after(const LabelTable& earlier, std::span<const LabelNames> documents,
                                   const Taxonomy& taxonomy) {
    std::map<std::string_view, std::uint32_t> counts;
    for (const Concept& entry : taxonomy.concepts) {
        if (!counts.emplace(entry.id, 0).second) throw Error("the label " + in_quotes(entry.id) + " is listed twice");
    }
    for (Id label = 0; label < earlier.size(); ++label) counts[earlier.id(label)] = earlier.document_count(label);
    for (const LabelNames& labels : documents) {
        for (const std::string_view id : std::set<std::string_view>(labels.begin(), labels.end())) ++counts[id];
    }
    std::vector<std::pair<std::string_view, std::uint32_t>> ordered(counts.begin(), counts.end());
    std::ranges::stable_sort(ordered, std::greater{}, [](const auto& label) { return label.second; });

    LabelTable table;
    for (const auto& [id, count] : ordered) {
        table.ids_.add(id);
        table.names_.emplace_back(id);
        table.document_counts_.push_back(count);
    }
    table.languages_ = taxonomy.languages;
    table.translations_.assign(taxonomy.languages.size(), std::vector<std::string>(table.size()));
    table.synonyms_.resize(table.size());
    table.uris_.resize(table.size());
    for (const Concept& entry : taxonomy.concepts) {
        const Id label = table.find(entry.id);
        for (const Synonym& synonym : entry.synonyms) table.synonyms_[label].push_back(synonym.name);
        table.uris_[label] = at_place("the label " + in_quotes(entry.id), [&] { return checked_uri(entry.uri); });
        if (!entry.name.empty()) table.names_[label] = entry.name;
        for (std::size_t language = 0; language < entry.translations.size(); ++language) {
            table.translations_.at(language)[label] = entry.translations[language];
        }
    }
    table.link_parents(taxonomy);
    table.survey_hierarchy();
    return table;
}

void LabelTable::link_parents(const Taxonomy& taxonomy) {
    parents_.assign(size(), no_id);
    for (const Concept& entry : taxonomy.concepts) {
        if (entry.parent.empty()) continue;
        const Id parent = find(entry.parent);
        if (parent == no_id) {
            throw Error("the parent " + in_quotes(entry.parent) + " of " + in_quotes(entry.id) + " is not listed");
        }
        parents_[find(entry.id)] = parent;
    }
}

void LabelTable::survey_hierarchy() {
    has_children_.assign(size(), false);
    documents_below_.assign(size(), 0);
    for (Id label = 0; label < size(); ++label) {
        if (const Id above = parents_[label]; above != no_id) {
            has_children_[above] = true;
            documents_below_[above] += document_counts_[label];
        }
        Ids chain{label};
        for (Id above = parents_[label]; above != no_id; above = parents_[above]) {
            if (const auto seen = std::ranges::find(chain, above); seen != chain.end()) {
                std::string cycle;
                for (auto member = seen; member != chain.end(); ++member) cycle += in_quotes(id(*member)) + " under ";
                throw Error("the hierarchy has a cycle: " + cycle + in_quotes(id(above)));
            }
            if (chain.size() == limits::hierarchy_depth) {
                throw Error("the label " + in_quotes(id(label)) + " lies deeper than the limit of " +
                            std::to_string(limits::hierarchy_depth) + " levels");
            }
            chain.push_back(above);
            has_hierarchy_ = true;
        }
    }
}

Id LabelTable::trained_count() const {
    return static_cast<Id>(std::ranges::lower_bound(document_counts_, 0U, std::greater{}) - document_counts_.begin());
}

std::string_view LabelTable::uri(Id label) const {
    if (!uris_[label].empty()) return uris_[label];
    // An id such as "tax:vat" has the form of a URI only by chance.
    const std::string_view own = id(label);
    return (own.starts_with("urn:") || own.find("://") != own.npos) && is_uri(own) ? own : std::string_view();
}

bool LabelTable::has_uris() const {
    for (Id label = 0; label < size(); ++label) {
        if (!uri(label).empty()) return true;
    }
    return false;
}

const std::string& LabelTable::name(Id label, std::string_view language) const {
    const auto found = std::ranges::find(languages_, language);
    if (found == languages_.end()) return names_[label];
    const std::string& translation = translations_[static_cast<std::size_t>(found - languages_.begin())][label];
    return translation.empty() ? names_[label] : translation;
}

std::vector<std::string_view> LabelTable::spellings(Id label) const {
    std::vector<std::string_view> all{id(label), names_[label]};
    for (const std::vector<std::string>& names : translations_) all.emplace_back(names[label]);
    all.insert(all.end(), synonyms_[label].begin(), synonyms_[label].end());
    return all;
}

Ids LabelTable::ancestors(Id label) const {
    Ids path;
    for (Id above = parents_[label]; above != no_id; above = parents_[above]) path.push_back(above);
    std::ranges::reverse(path);
    return path;
}

IdLists LabelTable::number(std::span<const LabelNames> documents) const {
    TermTable strangers;
    IdLists numbered;
    for (const LabelNames& names : documents) {
        Ids labels;
        for (const std::string& id : names) {
            const Id label = find(id);
            labels.push_back(label != no_id ? label : size() + strangers.add(id));
        }
        sort_unique(labels);
        numbered.push_back(labels);
    }
    return numbered;
}

Bytes LabelTable::save() const {
    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<stored::Translation>> translations;
    for (std::size_t language = 0; language < languages_.size(); ++language) {
        const auto code = builder.CreateString(languages_[language]);
        const auto names = builder.CreateVectorOfStrings(translations_[language]);
        translations.push_back(stored::CreateTranslation(builder, code, names));
    }
    std::vector<flatbuffers::Offset<flatbuffers::String>> ids(size());
    std::vector<flatbuffers::Offset<flatbuffers::String>> names(size());
    for (Id label = 0; label < size(); ++label) ids[label] = builder.CreateString(id(label));
    for (Id label = 0; label < size(); ++label) names[label] = builder.CreateString(names_[label]);
    std::vector<flatbuffers::Offset<flatbuffers::String>> synonyms;
    Ids synonym_labels;
    for (Id label = 0; label < size(); ++label) {
        for (const std::string& synonym : synonyms_[label]) synonyms.push_back(builder.CreateString(synonym));
        synonym_labels.resize(synonyms.size(), label);
    }
    std::vector<flatbuffers::Offset<flatbuffers::String>> uris;
    if (!std::ranges::all_of(uris_, &std::string::empty)) {
        for (const std::string& uri : uris_) uris.push_back(builder.CreateString(uri));
    }
    return finish_buffer(
        builder, stored::CreateLabelTableDirect(builder, &ids, &names, &parents_, &document_counts_, &translations,
                                                &synonyms, &synonym_labels, uris.empty() ? nullptr : &uris));
}

LabelTable LabelTable::load(ByteView bytes) {
    constexpr std::string_view part = "labels";
    const auto& root = verified_root<stored::LabelTable>(bytes, part);
    std::size_t bytes_left = bytes.size();

    LabelTable table;
    for (const std::string& id : read_strings(*root.ids(), bytes_left)) table.ids_.add(id);
    table.names_ = read_strings(*root.names(), bytes_left);
    table.parents_ = copy_of(root.parents());
    table.document_counts_ = copy_of(root.document_counts());
    for (const stored::Translation* translation : *root.translations()) {
        table.languages_.push_back(translation->language()->str());
        table.translations_.push_back(read_strings(*translation->names(), bytes_left));
        require_intact(table.translations_.back().size() == table.size(), part);
    }
    const Id count = table.size();
    require_intact(count > 0 && table.names_.size() == count && table.parents_.size() == count, part);
    require_intact(table.document_counts_.size() == count, part);
    require_intact(std::ranges::is_sorted(table.document_counts_, std::greater{}), part);
    require_intact(std::ranges::all_of(table.parents_, [&](Id parent) { return parent == no_id || parent < count; }),
                   part);
    table.uris_ = root.uris() == nullptr ? std::vector<std::string>(count) : read_strings(*root.uris(), bytes_left);
    const auto is_sound = [](const std::string& uri) { return uri.empty() || is_uri(uri); };
    require_intact(table.uris_.size() == count && std::ranges::all_of(table.uris_, is_sound), part);
    table.synonyms_.resize(count);
    if (root.synonyms() != nullptr) {
        const IdSpan owners = view_of(root.synonym_labels());
        for (std::size_t at = 0; std::string& synonym : read_strings(*root.synonyms(), bytes_left)) {
            require_intact(at < owners.size() && owners[at] < count, part);
            table.synonyms_[owners[at++]].push_back(std::move(synonym));
        }
    }
    table.survey_hierarchy();
    return table;
}

}  // namespace pandect
