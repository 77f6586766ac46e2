#include "base/hash.h"
#include "methods/registry.h"
#include "model/amended.h"
#include "model/decision_format.h"
#include "model/model.h"
#include "model/scheme_id.h"

namespace pandect {
namespace {

flatbuffers::Offset<stored::Card> pack(flatbuffers::FlatBufferBuilder& builder, const Card& card) {
    std::vector<flatbuffers::Offset<stored::Source>> data;
    data.reserve(card.data.size());
    for (const DataSource& source : card.data) {
        data.push_back(stored::CreateSourceDirect(builder, source.name.c_str(), source.documents));
    }
    std::vector<flatbuffers::Offset<stored::Figure>> figures;
    figures.reserve(card.figures.size());
    for (const Figure& figure : card.figures) {
        const auto& context = figure.context;
        figures.push_back(context ? stored::CreateFigureDirect(builder, figure.name.c_str(), figure.value, context->low,
                                                               context->high, context->baseline)
                                  : stored::CreateFigureDirect(builder, figure.name.c_str(), figure.value));
    }
    std::vector<stored::LabelResult> by_label;
    by_label.reserve(card.by_label.size());
    for (const auto [documents, recall, precision] : card.by_label) by_label.emplace_back(documents, recall, precision);
    return stored::CreateCardDirect(builder, card.title.c_str(), card.notes.c_str(), card.credit.c_str(),
                                    card.command.c_str(), &data, card.measured_on.c_str(), &figures, card.copies,
                                    card.scheme_id.empty() ? nullptr : card.scheme_id.c_str(), card.labelled,
                                    card.unlabelled, card.excluded.empty() ? nullptr : &card.excluded.stored(),
                                    by_label.empty() ? nullptr : &by_label);
}

Card unpack(const stored::Card& packed) {
    Card card{.title = packed.title()->str(),
              .notes = packed.notes()->str(),
              .credit = packed.credit()->str(),
              .command = packed.command()->str(),
              .measured_on = packed.measured_on()->str(),
              .copies = packed.copies(),
              .scheme_id = flatbuffers::GetString(packed.scheme_id()),
              .unlabelled = packed.unlabelled(),
              .excluded = ExclusionSieve(copy_of(packed.excluded()))};
    card.labelled = packed.labelled();
    if (!card.scheme_id.empty() && !is_scheme_id(card.scheme_id)) throw Error("the model's scheme id is damaged");
    constexpr std::size_t longest_name = 1024;
    const auto name_of = [](const auto* entry) {
        return std::string(entry->name()->string_view().substr(0, longest_name));
    };
    for (const stored::Source* source : *packed.data()) card.data.push_back({name_of(source), source->documents()});
    for (const stored::Figure* figure : *packed.figures()) {
        Figure& own = card.figures.emplace_back(Figure{name_of(figure), figure->value()});
        if (figure->low() && figure->high() && figure->baseline())
            own.context = {*figure->low(), *figure->high(), *figure->baseline()};
    }
    if (packed.by_label() == nullptr) return card;
    for (const stored::LabelResult* own : *packed.by_label()) {
        require_intact(is_moderate(own->recall()) && is_moderate(own->precision()), "card");
        card.by_label.push_back({own->documents(), own->recall(), own->precision()});
    }
    return card;
}

}  // namespace

Bytes serialize(const ModelParts& parts) {
    flatbuffers::FlatBufferBuilder builder;
    const auto card = pack(builder, parts.card);
    const auto decision = pack_decision(builder, parts.decision);
    const Bytes vectorizer = parts.schema.vectorizer.save();
    const Bytes labels = parts.schema.labels.save();
    return finish_buffer(
        builder, stored::CreateModelDirect(builder, card, &vectorizer, &labels, parts.method.c_str(), &parts.scorer,
                                           decision, parts.strangeness_limit, parts.reads_passages));
}

ByteView stored_scorer(ByteView content) { return view_of(verified_root<stored::Model>(content, "layout").scorer()); }

Bytes with_card(ByteView content, const Card& card, const ExcludedWords& excluded) {
    const auto& root = verified_root<stored::Model>(content, "layout");
    const Bytes vectorizer = excluded.empty() ? copy_of(root.vectorizer())
                                              : Vectorizer::load(view_of(root.vectorizer())).without(excluded).save();
    const Bytes labels = copy_of(root.labels());
    const Bytes scorer = copy_of(root.scorer());
    flatbuffers::FlatBufferBuilder builder;
    const auto packed = pack(builder, card);
    const auto decision = pack_decision(builder, unpack_decision(*root.decision()));
    return finish_buffer(
        builder, stored::CreateModelDirect(builder, packed, &vectorizer, &labels, root.method()->c_str(), &scorer,
                                           decision, root.strangeness_limit(), root.reads_passages()));
}

bool Model::keeps_documents() const {
    return scorer_ && (method_ == amended_method ? scorer_->keeps_documents() : find_method(method_).keeps_documents);
}

Model::Model(ByteView bytes, const Accelerator& accelerate) {
    const auto& root = verified_root<stored::Model>(bytes, "layout");
    card_ = unpack(*root.card());
    schema_ = std::make_unique<Schema>(Vectorizer::load(view_of(root.vectorizer())),
                                       LabelTable::load(view_of(root.labels())));
    method_ = root.method()->str();
    const ByteView scorer = view_of(root.scorer());
    if (const NetworkKind* kind = find_network(method_)) {
        neural_ = std::make_unique<NeuralPart>(NeuralPart::load(scorer, labels(), *kind));
    } else {
        scorer_ = (method_ == amended_method ? load_amended : find_method(method_).load)(scorer, *schema_);
    }
    if (accelerate) scorer_ = accelerate(std::move(scorer_), method_, scorer, *schema_);
    fingerprint_ = std::to_string(hash_of(scorer));
    decision_ = unpack_decision(*root.decision());
    strangeness_limit_ = root.strangeness_limit();
    reads_passages_ = root.reads_passages();
    require_intact(card_.by_label.size() <= labels().size(), "card");
    if (!reads_passages_) return;
    require_intact(
        method_ == "svm" && decision_.task == Task::multi_label && vectorizer().weighting() != Weighting::given,
        "passages");
    const Words none("", {});
    require_intact(scorer_->score({none, {}}).size() == labels().trained_count(), "passages");
}

}  // namespace pandect
