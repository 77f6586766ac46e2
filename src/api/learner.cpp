#include "api/learner.h"

#include <set>

#include "api/teaching.h"
#include "base/json.h"
#include "labels/chains.h"
#include "model/teaching/groups.h"
#include "model/teaching/proposals.h"

namespace pandect::api {
namespace {

/// Tables of every document by every label must fit in memory.
constexpr std::size_t most_scores = 20'000'000;

}  // namespace

Learner::Learner(Start start) : start_(std::move(start)) {
    tidy_topics(start_.scheme);
    LabelTable::build({}, start_.scheme);
}

void Learner::add(std::string key, std::string text) {
    check_document_size(text.size());
    if (const auto known = texts_.find(key); known != texts_.end() && known->second == text) return;
    texts_[std::move(key)] = std::move(text);
    pupil_ = nullptr;
}

void Learner::remove(const std::string& key) {
    verdicts_.erase(key);
    if (texts_.erase(key) > 0) pupil_ = nullptr;
}

void Learner::teach(const std::string& key, LabelNames labels) {
    if (!texts_.contains(key)) throw Misuse("no document has the key " + in_quotes(key));
    for (std::string& label : labels) label = std::string(trim(label));
    std::erase(labels, "");
    verdicts_[key] = std::move(labels);
    has_news_ = true;
}

void Learner::forget(const std::string& key) { has_news_ |= verdicts_.erase(key) > 0; }

std::vector<LabelNames> Learner::taught_labels() const {
    std::vector<LabelNames> taught;
    for (const auto& [key, labels] : verdicts_) {
        if (!labels.empty()) taught.push_back(labels);
    }
    return taught;
}

Examples Learner::examples() const {
    Examples examples{
        .scheme = start_.scheme, .lexicon = start_.lexicon, .several = start_.several, .parent = start_.parent};
    for (const auto& [key, text] : texts_) {
        const auto verdict = verdicts_.find(key);
        if (trim(text).empty()) continue;
        if (verdict == verdicts_.end() || verdict->second.empty()) {
            (verdict == verdicts_.end() ? examples.unlabelled : examples.unfitting).push_back(text);
        } else {
            examples.training.texts.push_back(text);
            examples.training.labels.push_back(verdict->second);
        }
    }
    if (!examples.parent) examples.scheme = with_labels_of(std::move(examples.scheme), examples.training.labels);
    return examples;
}

bool Learner::has_few_examples(const LabelTable& labels) const {
    const std::vector<LabelNames> taught = taught_labels();
    std::set<std::string_view> distinct;
    for (const LabelNames& own : taught) distinct.insert(own.begin(), own.end());
    if (distinct.size() < 2) return true;
    return suits_few_examples(taught.size(), labels.size(), choose_task(labels.number(taught), labels).first);
}

bool Learner::is_outgrown() const {
    const LabelTable& labels = pupil_->labels();
    const Taxonomy whole = with_labels_of({}, taught_labels());
    const auto is_new = [&](const Concept& topic) { return labels.find(topic.id) == no_id; };
    if (std::ranges::any_of(whole.concepts, is_new)) return true;
    if (start_.parent) return false;
    if (has_few_examples(labels) == (trained_ != nullptr)) return true;
    if (!trained_) return with_labels_of(start_.scheme, taught_labels()).concepts.size() != labels.size();
    std::vector<Verdicts::value_type> changes;
    std::ranges::set_symmetric_difference(verdicts_, trained_on_, std::back_inserter(changes));
    return changes.size() > std::max<std::size_t>(100, trained_on_.size() / 10);
}

void Learner::start_anew(const Caller& caller) {
    pupil_ = nullptr;
    keys_.clear();
    std::vector<Input> texts;
    for (const auto& [key, text] : texts_) {
        keys_.push_back(key);
        texts.emplace_back(text);
    }
    const TrainingOptions options = training_options("auto", {}, {});
    const std::vector<LabelNames> taught = taught_labels();
    std::shared_ptr<const Parent> parent = start_.parent;
    const std::string names = names_text(start_.scheme, taught);
    has_english_names_ = !parent && start_.vectors && are_names_english(names, *start_.vectors);
    foreign_ = start_.lexicon ? pile_in_english(texts, *start_.lexicon, parent ? &parent->model.vectorizer() : nullptr,
                                                names, caller.workers)
                              : ForeignPile(texts.size());
    lack_lexicon_.assign(texts.size(), std::nullopt);
    std::vector<std::string> translated(texts.size());
    for (std::size_t row = 0; row < texts.size(); ++row) {
        if (foreign_[row]) texts[row] = translated[row] = std::move(foreign_[row]->english.text);
    }
    if (!parent) {
        const Taxonomy scheme = with_implied_parents(with_labels_of(start_.scheme, taught), taught);
        LabelTable labels = LabelTable::build({}, scheme);
        if (has_few_examples(labels)) {
            trained_ = nullptr;
            trained_on_.clear();
            if (labels.size() > 0) check_names(labels);
            if (labels.size() == 0) throw Error("there are no labels to sort by");
            if (texts.size() * labels.size() > most_scores) {
                throw Error("the documents times the labels pass the limit of " + counted(most_scores, "score"));
            }
            pupil_ = std::make_unique<FewPupil>(
                texts, few_setting(std::move(labels), scheme, start_.several, options, start_.vectors), caller.workers);
            return;
        }
        if (!trained_) {
            trained_ = std::make_shared<Parent>(train(examples(), {}, {caller.workers}).content());
            trained_on_ = verdicts_;
        }
        parent = trained_;
    }
    pupil_ = std::make_unique<LaterPupil>(parent, parent->model.labels().extended(taught, {}), texts, 0,
                                          options.features.vocabulary, caller.workers);
}

void Learner::catch_up(const Caller& caller) {
    if (pupil_ && !has_news_) return;
    if (!pupil_) start_anew(caller);
    if (is_outgrown()) {
        trained_ = nullptr;
        start_anew(caller);
    }
    numbered_.clear();
    std::vector<Verdict> news;
    for (const auto& [key, names] : verdicts_) {
        Verdict& verdict = numbered_.emplace_back();
        verdict.row = static_cast<Id>(std::ranges::lower_bound(keys_, key) - keys_.begin());
        for (const std::string& name : names) verdict.labels.push_back(pupil_->labels().find(name));
        sort_unique(verdict.labels);
        const auto earlier = trained_on_.find(key);
        if (earlier == trained_on_.end() || earlier->second != names) news.push_back(verdict);
    }
    pupil_->learn(news);
    has_news_ = false;
}

Classified Learner::answer(Id row, const Query& query, const Caller& caller) {
    if (const std::optional<ForeignText>& foreign = foreign_[row])
        return {pupil_->answer(row, query, foreign->recalibration), foreign->language};
    Classified own{pupil_->answer(row, query, {})};
    if (!own.is_in_doubt()) return own;
    if (!lack_lexicon_[row]) lack_lexicon_[row] = lacks_lexicon_for(texts_.at(keys_[row]));
    if (*lack_lexicon_[row]) own.offer_lexicon(caller.spell);
    return own;
}

bool Learner::lacks_lexicon_for(std::string_view utf8) const {
    // A pile gives its own words to a pupil that starts from names, so those say nothing of what it can read.
    return !start_.lexicon && (has_english_names_ ? looks_foreign(utf8) : needs_lexicon(pupil_->vectorizer(), utf8));
}

// Written by hand, since a tree of JSON values would take longer than the learning.
std::string Learner::sort_json(const Query& query, const Caller& caller) {
    catch_up(caller);
    const LabelTable& labels = pupil_->labels();
    std::vector<std::string> openings(labels.size());
    std::string json = "[";
    for (Id row = 0; row < keys_.size(); ++row) {
        if (verdicts_.contains(keys_[row])) continue;
        const Classified prediction = answer(row, query, caller);
        json.append(json.size() > 1 ? "," : "").append(R"({"key":)").append(dump(keys_[row])).append(R"(,"labels":[)");
        for (const auto [label, score, assigned] : prediction.labels) {
            std::string& opening = openings[label];
            if (opening.empty()) {
                opening = R"({"id":)" + dump(labels.id(label)) + R"(,"name":)" + dump(labels.name(label)) +
                          (labels.uri(label).empty() ? "" : R"(,"uri":)" + dump(labels.uri(label))) + R"(,"score":)";
            }
            json.append(json.back() == '[' ? "" : ",").append(opening).append(std::to_string(std::lround(score * 1e4)));
            json.append(R"(e-4,"assigned":)").append(assigned ? "true}" : "false}");
        }
        json.append(prediction.reason.empty() ? "]" : R"(],"reason":)" + dump(prediction.reason));
        json.append(prediction.needs_lexicon ? R"(,"need":"lexicon")" : "");
        json.append(prediction.language.empty() ? "}" : R"(,"language":)" + dump(prediction.language) + "}");
    }
    return json + "]";
}

std::vector<std::string> Learner::propose(std::size_t count, const Caller& caller) {
    catch_up(caller);
    std::vector<std::string> keys;
    for (const Id row : pandect::propose(*pupil_, static_cast<Id>(keys_.size()), numbered_, count))
        keys.push_back(keys_[row]);
    return keys;
}

std::string Learner::classify_json(std::string_view utf8, const Query& query, const RowStyle& style,
                                   const Caller& caller) {
    catch_up(caller);
    const auto foreign = start_.lexicon ? in_english_for(pupil_->vectorizer(), utf8, *start_.lexicon) : std::nullopt;
    Classified own =
        foreign ? in_original(pupil_->classify(foreign->english.text, query, foreign->recalibration), *foreign, utf8)
                : Classified{pupil_->classify(utf8, query, {})};
    if (own.is_in_doubt() && lacks_lexicon_for(utf8)) own.offer_lexicon(caller.spell);
    return prediction_json(pupil_->labels(), own, utf8, std::nullopt,
                           {style.language, style.offsets, start_.lexicon ? &*start_.lexicon : nullptr});
}

std::string groups_json(Inputs texts, Id count, const Caller& caller) {
    Json groups = Json::array();
    for (const auto& [words, rows] : find_groups(texts, count, caller.workers))
        groups.push_back({{"words", words}, {"documents", rows}});
    return dump(groups);
}

}  // namespace pandect::api
