#include "api/finder.h"

#include "model/passages/passage_margins.h"

namespace pandect::api {

void Finder::use_vectors(std::shared_ptr<const WordVectors> vectors) {
    forget_texts();
    vectors_ = std::move(vectors);
}

void Finder::use_model(Model model) {
    if (!model.reads_passages()) throw Error("this model did not learn from passages, so it has no kinds to find");
    model_.emplace(std::move(model));
    ready_margins_.clear();
}

const LabelTable& Finder::kinds() const {
    if (!model_) throw Misuse("a ready kind needs a " + option_name("model") + " that learned from passages");
    return model_->labels();
}

void Finder::add(Source source) {
    if (pile_.add(std::move(source))) forget_texts();
}

void Finder::remove(std::span<const std::string> keys) {
    if (!pile_.remove(keys)) return;
    forget_texts();
    plain_forms_.clear();
}

void Finder::forget_texts() {
    index_.reset();
    ready_margins_.clear();
}

const PassageIndex& Finder::index(const Caller& caller) {
    if (index_) return *index_;
    const PassageIndex& index = index_.emplace(pile_.texts(), vectors_.get(), caller.workers);
    stretches_.clear();
    for (Id document = 0; document < pile_.size(); ++document) {
        const OffsetMap offsets = pile_.offsets_of(document);
        for (Id passage = index.first_of(document); passage < index.first_of(document + 1); ++passage)
            stretches_.push_back({offsets(index[passage].place.begin), offsets(index[passage].place.end)});
    }
    return index;
}

std::span<const float> Finder::ready_margins(const std::string& kind, const Caller& caller) {
    const LabelTable& labels = kinds();
    Id label = labels.find(kind);
    for (Id other = 0; label == no_id && other < labels.size(); ++other) {
        if (caseless(labels.name(other)) == caseless(trim(kind))) label = other;
    }
    if (label >= labels.trained_count()) {
        std::vector<std::string> ids(labels.trained_count());
        for (Id own = 0; own < labels.trained_count(); ++own) ids[own] = labels.id(own);
        throw Misuse("the model has no kind " + in_quotes(kind) + "; it has " + join(ids, ", "));
    }
    ready_margins_.resize(labels.trained_count());
    if (!ready_margins_[label].empty()) return ready_margins_[label];

    const PassageIndex& passages = index(caller);
    std::vector<float> all(passages.size());
    caller.workers.for_each("Reading clauses", pile_.size(), [&](std::size_t document, unsigned) {
        const PassageMargins own(pile_[static_cast<Id>(document)].text, model_->vectorizer(), model_->scorer());
        for (Id at = 0; at < own.passages.size(); ++at)
            all[passages.first_of(static_cast<Id>(document)) + at] = own.margins[at][label];
    });
    return ready_margins_[label] = std::move(all);
}

Leads Finder::leads_of(const Issue& issue, const Tally& tally, const Caller& caller) {
    const PassageIndex& passages = index(caller);
    Leads leads;
    for (const std::string* text : {&issue.query, &issue.example}) {
        if (!trim(*text).empty()) leads.descriptions.push_back(passages.read(*text));
    }
    if (!issue.kind.empty()) leads.ready_margins = ready_margins(issue.kind, caller);
    for (const auto& [document, stretch, is_relevant] : tally.judged()) {
        const auto end = stretches_.begin() + passages.first_of(document + 1);
        auto own = std::ranges::upper_bound(stretches_.begin() + passages.first_of(document), end, stretch.start, {},
                                            &Stretch::end);
        for (; own != end && own->start < stretch.end; ++own)
            (is_relevant ? leads.relevant : leads.irrelevant).push_back(static_cast<Id>(own - stretches_.begin()));
    }
    sort_unique(leads.relevant);
    sort_unique(leads.irrelevant);
    std::erase_if(leads.irrelevant, [&](Id passage) { return std::ranges::binary_search(leads.relevant, passage); });
    return leads;
}

bool Finder::has_lead(const Issue& issue, const Caller& caller) {
    const Leads leads = leads_of(issue, Tally(pile_, issue), caller);
    const auto has_terms = [](const PassageIndex::Reading& reading) { return !reading.terms.empty(); };
    return !issue.kind.empty() || !leads.relevant.empty() || std::ranges::any_of(leads.descriptions, has_terms);
}

std::vector<Hit> Finder::next(const Issue& issue, std::size_t count, const std::string& within, const Caller& caller) {
    const Tally tally(pile_, issue);
    issue.require_description();
    const Id only = within.empty() ? no_id : pile_.require(within);
    const Leads leads = leads_of(issue, tally, caller);
    const PassageIndex& passages = index(caller);
    const std::vector<float> scores = score_passages(passages, leads);

    std::vector<bool> is_judged(passages.size());
    for (const Ids* judged : {&leads.relevant, &leads.irrelevant}) {
        for (const Id passage : *judged) is_judged[passage] = true;
    }
    Ids open;
    for (Id document = 0; document < pile_.size(); ++document) {
        if (only == no_id ? tally.outcome_of(pile_[document].key) != Outcome::open : document != only) continue;
        for (Id passage = passages.first_of(document); passage < passages.first_of(document + 1); ++passage) {
            if (!is_judged[passage]) open.push_back(passage);
        }
    }
    const auto best = std::span(open).first(std::min(count, open.size()));
    std::ranges::partial_sort(open, open.begin() + std::ssize(best), {},
                              [&](Id passage) { return std::pair(-scores[passage], passage); });
    std::vector<Hit> hits;
    for (const Id passage : best)
        hits.push_back({passages.document_of(passage), passages[passage].place, scores[passage]});
    return hits;
}

std::vector<Hit> Finder::passages_of(const std::string& key) const {
    const Id document = pile_.require(key);
    std::vector<Hit> hits;
    for (const Passage& passage : split_passages(pile_[document].text)) hits.push_back({document, passage.place});
    return hits;
}

std::vector<std::vector<Hit>> Finder::search(std::string_view query, std::size_t most_places) {
    const PlainQuery wanted(query);
    std::vector<std::vector<Hit>> matches;
    for (Id document = 0; document < pile_.size(); ++document) {
        allow_interruption();
        const Source& source = pile_[document];
        const auto [known, is_new] = plain_forms_.try_emplace(source.version);
        if (is_new) known->second = plain_form(source.text);
        if (!wanted.matches(known->second)) continue;
        matches.emplace_back();
        for (const ByteRange place :
             wanted.places_in(source.text, known->second, std::max<std::size_t>(most_places, 1)))
            matches.back().push_back({document, place});
    }
    return matches;
}

}  // namespace pandect::api
