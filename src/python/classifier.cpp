#include <unordered_map>

#include "api/native/documents.h"
#include "api/native/model_files.h"
#include "python/documents.h"

namespace pandect::python {
namespace {

/// Makes dictionaries and lists directly, since parsing JSON would cost as much as a small model's work.
class ObjectWriter final : public ValueWriter {
public:
    explicit ObjectWriter(const nb::list& rows) : open_{rows} {}

    void open_object(Key key) override { open_.push_back(put(key, nb::dict())); }
    void open_list(Key key) override { open_.push_back(put(key, nb::list())); }
    void close() override { open_.pop_back(); }
    void text(Key key, std::string_view value) override { put(key, to_python(value)); }
    void number(Key key, double value) override { put(key, nb::float_(value)); }
    void count(Key key, std::size_t value) override { put(key, nb::int_(value)); }
    void flag(Key key, bool value) override { put(key, nb::bool_(value)); }

private:
    nb::handle put(Key key, const nb::object& value) {
        PyObject* holder = open_.back().ptr();
        const int status =
            key == nullptr ? PyList_Append(holder, value.ptr()) : PyDict_SetItem(holder, name_of(key), value.ptr());
        if (status != 0) throw nb::python_error();
        return value;
    }

    PyObject* name_of(Key key) {
        nb::object& name = names_[key];
        if (!name.is_valid()) name = nb::steal(PyUnicode_InternFromString(key));
        return name.ptr();
    }

    std::vector<nb::handle> open_;
    std::unordered_map<Key, nb::object> names_;
};

/// Python would otherwise search the growing list of rows for garbage again and again.
struct CollectorPause {
    const bool was_on = PyGC_Disable() != 0;

    ~CollectorPause() {
        if (was_on) PyGC_Enable();
    }
};

std::vector<Classified> predict(const api::Classifier& classifier, const Documents& documents, const Query& query,
                                unsigned threads) {
    if (documents.inputs().are_features()) check_content(documents.inputs()[0], classifier.content());
    std::vector<Classified> predictions;
    run_released(threads, {}, [&](const api::Caller& caller) {
        predictions = classifier.classify(documents.inputs(), query, caller.workers);
    });
    return predictions;
}

nb::list rows_of(const api::Classifier& classifier, const Documents& documents, std::size_t top, bool explain,
                 bool always_assign, bool passages, std::string_view language, unsigned threads) {
    const LabelTable& labels = classifier.model().labels();
    const RowStyle style = api::style_of_names(classifier, language);
    const std::vector<Classified> predictions =
        predict(classifier, documents, {top, explain, always_assign, passages}, threads);
    const CollectorPause pause;
    nb::list rows;
    ObjectWriter writer(rows);
    for (std::size_t row = 0; const Classified& prediction : predictions) {
        write_prediction(writer, labels, prediction, documents.inputs()[row++], std::nullopt, style);
    }
    return rows;
}

/// For NumPy: a record for each listed label of each document.
nb::bytes records_of(const api::Classifier& classifier, const Documents& documents, std::size_t top, bool always_assign,
                     unsigned threads) {
    struct Record {
        std::uint32_t row;
        Id label;
        float score;
        std::uint32_t assigned;
    };
    std::vector<Record> records;
    for (std::uint32_t row = 0;
         const Prediction& prediction : predict(classifier, documents, {top, false, always_assign}, threads)) {
        for (const auto [label, score, assigned] : prediction.labels)
            records.push_back({row, label, score, assigned ? 1U : 0U});
        ++row;
    }
    return nb::bytes(records.data(), std::span(records).size_bytes());
}

api::Classifier open_files(const std::vector<nb::bytes>& names, const std::vector<nb::bytes>& contents,
                           const nb::bytes& lexicon, const nb::callable& listener) {
    std::vector<api::ModelFile> files;
    for (std::size_t at = 0; at < contents.size(); ++at) {
        const ByteView bytes = view_of(contents[at]);
        files.push_back({std::string(chars_of(view_of(names.at(at)))), {bytes.begin(), bytes.end()}});
    }
    std::optional<api::Classifier> classifier;
    run_released(1, listener,
                 [&](const api::Caller& caller) { classifier.emplace(api::open_classifier(files, caller)); });
    if (std::optional<Lexicon> given = lexicon_of(lexicon)) classifier->use_lexicon(std::move(*given));
    return std::move(*classifier);
}

std::string evaluate_rows(const api::Classifier& classifier, const Documents& documents, std::vector<LabelNames> labels,
                          const api::EvaluationRequest& request, unsigned threads, const nb::callable& listener) {
    std::string json;
    run_released(threads, listener, [&](const api::Caller& caller) {
        std::vector<CorpusRow> rows = documents.with_labels(std::move(labels));
        api::tidy_rows(rows);
        if (documents.inputs().are_features()) check_content(documents.inputs()[0], classifier.content());
        json = api::evaluate(classifier, std::move(rows), request, caller, api::is_number_text).json();
    });
    return json;
}

std::string evaluate_path(const api::Classifier& classifier, const nb::bytes& path, const Settings& reading,
                          const api::EvaluationRequest& request, unsigned threads, const nb::callable& listener) {
    const std::string name(chars_of(view_of(path)));
    std::string json;
    run_released(threads, listener, [&](const api::Caller& caller) {
        json = api::evaluate_file(classifier, name, reading, request, caller).json();
    });
    return json;
}

}  // namespace

void bind_classifier(nb::module_& module) {
    using api::Classifier;
    module.def("read_model", [](const nb::bytes& path) {
        return to_bytes(api::ModelFile::read(std::string(chars_of(view_of(path)))).bytes);
    });
    module.def("read_lexicon", [](const nb::bytes& path) {
        return to_bytes(api::ModelFile::read_lexicon(std::string(chars_of(view_of(path)))).bytes);
    });
    module.def("write_model", [](const nb::bytes& path, const nb::bytes& file) {
        write_model(std::string(chars_of(view_of(path))), view_of(file));
    });
    nb::class_<api::EvaluationRequest>(module, "EvaluationRequest")
        .def("__init__", [](api::EvaluationRequest* request, Ids ranks, std::uint32_t few, bool always_assign,
                            bool by_label, std::size_t confusions) {
            new (request) api::EvaluationRequest{.metrics = {std::move(ranks), few},
                                                 .always_assign = always_assign,
                                                 .by_label = by_label,
                                                 .confusions = confusions};
        });
    nb::class_<Classifier>(module, "Classifier")
        .def_static("open", open_files)
        .def("rows", rows_of)
        .def("records", records_of)
        .def("evaluate", evaluate_rows)
        .def("evaluate_file", evaluate_path)
        .def("info", [](const Classifier& own) { return model_json(own.opened()); })
        .def("topics",
             [](const Classifier& own, std::string_view language) {
                 return topics_json(own.model().labels(), language, api::style_of_names(own, language).lexicon);
             })
        .def("vocabulary", [](const Classifier& own) { return to_python(vocabulary_lines(own.opened())); })
        .def("search", [](const Classifier& own, std::string_view name) { return search_json(own.opened(), name); });
}

}  // namespace pandect::python
