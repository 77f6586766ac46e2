#include "model/prediction_row.h"

#include <cmath>

#include "model/best_passage.h"
#include "text/given_features.h"

namespace pandect {
namespace {

double to_six_places(double value) { return std::round(value * 1e6) / 1e6; }

void write_evidence(ValueWriter& out, std::span<const Evidence> words, const OffsetMap& offsets) {
    out.open_list("evidence");
    for (const Evidence& word : words) {
        out.open_object(nullptr);
        out.text("text", word.text);
        out.number("weight", to_six_places(word.weight));
        out.count("start", offsets(word.places[0].begin));
        out.count("end", offsets(word.places[0].end));
        out.open_list("repeats");
        for (const ByteRange place : std::span(word.places).subspan(1)) {
            out.open_list(nullptr);
            out.count(nullptr, offsets(place.begin));
            out.count(nullptr, offsets(place.end));
            out.close();
        }
        out.close();
        if (word.is_attention) out.text("kind", "attention");
        out.close();
    }
    out.close();
}

}  // namespace

void write_prediction(ValueWriter& out, const LabelTable& labels, const Classified& prediction, Input document,
                      std::optional<std::string_view> id, const RowStyle& style,
                      std::span<const std::uint32_t> page_starts) {
    const bool explained = !prediction.evidence.empty();
    const std::string written = explained && document.features ? write_given_features(*document.features) : "";
    const OffsetMap offsets((explained || prediction.passages) && !document.features ? document.text : written,
                            style.offsets);
    const std::vector<Passage> passages =
        explained && !document.features ? split_passages(document.text) : std::vector<Passage>();
    const auto write_place = [&](ByteRange place) {
        out.count("start", offsets(place.begin));
        out.count("end", offsets(place.end));
        if (!page_starts.empty()) out.count("page", page_at(page_starts, place.begin));
    };
    const auto write_grounds = [&](std::span<const Evidence> evidence) {
        write_evidence(out, evidence, offsets);
        const std::optional<ByteRange> best = best_passage(passages, evidence);
        if (!best) return;
        out.open_object("passage");
        write_place(*best);
        out.close();
    };
    const auto open_label = [&](Id label) {
        out.open_object(nullptr);
        out.text("id", labels.id(label));
        out.text("name", name_in(style.language, labels, label, style.lexicon));
        if (const std::string_view uri = labels.uri(label); !uri.empty()) out.text("uri", uri);
    };

    const auto open_ranked = [&](const RankedLabel& ranked) {
        open_label(ranked.label);
        out.number("score", to_six_places(ranked.score));
        out.flag("assigned", ranked.assigned);
    };

    out.open_object(nullptr);
    if (id) out.text("id", *id);
    out.open_list("labels");
    for (std::size_t place = 0; const RankedLabel& ranked : prediction.labels) {
        open_ranked(ranked);
        if (explained) write_grounds(prediction.evidence[place++]);
        if (labels.has_hierarchy()) {
            out.open_list("path");
            for (const Id ancestor : labels.ancestors(ranked.label)) {
                open_label(ancestor);
                out.close();
            }
            out.close();
        }
        out.close();
    }
    out.close();
    if (prediction.passages) {
        out.open_list("passages");
        for (const auto& [place, own] : *prediction.passages) {
            out.open_object(nullptr);
            write_place(place);
            out.open_list("labels");
            for (const RankedLabel& ranked : own) {
                open_ranked(ranked);
                out.close();
            }
            out.close();
            out.close();
        }
        out.close();
    }
    if (!prediction.reason.empty()) out.text("reason", prediction.reason);
    if (prediction.needs_lexicon) out.text("need", "lexicon");
    if (!prediction.language.empty()) out.text("language", prediction.language);
    out.open_object("words");
    out.count("read", prediction.recognition.words);
    out.count("known", prediction.recognition.known);
    if (prediction.recognition.skipped > 0) out.count("skipped", prediction.recognition.skipped);
    out.close();
    if (const auto& read = prediction.coverage) {
        out.open_object("neural");
        out.count("windows", read->windows);
        out.count("words_read", read->words_read);
        out.count("words", read->words);
        out.close();
    }
    out.close();
}

}  // namespace pandect
