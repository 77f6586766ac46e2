#include "python/documents.h"

#include <nanobind/ndarray.h>

namespace pandect::python {
namespace {

template <typename Number>
using Column = nb::ndarray<const Number, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

std::string document_place(std::size_t row) { return "document " + std::to_string(row + 1); }

Documents of_texts(const nb::list& texts) {
    Documents documents;
    for (const nb::handle text : texts) {
        Py_ssize_t size = 0;
        if (const char* utf8 = PyUnicode_AsUTF8AndSize(text.ptr(), &size)) {
            documents.owners.push_back(nb::borrow(text));
            documents.texts.emplace_back(utf8, size);
        } else {
            // Half a surrogate pair, as a broken file leaves, must not cost the document.
            PyErr_Clear();
            const auto& mended = documents.owners.emplace_back(text.attr("encode")("utf-8", "replace"));
            documents.texts.push_back(chars_of(view_of(nb::borrow<nb::bytes>(mended))));
        }
        if (const std::size_t bytes = documents.texts.back().size(); bytes > limits::document_bytes) {
            at_place(document_place(documents.texts.size() - 1), [&] { check_document_size(bytes); });
        }
    }
    return documents;
}

/// The three arrays of a CSR matrix, which SciPy has checked and put in its canonical form.
Documents of_matrix(const Column<std::int64_t>& starts, const Column<std::uint32_t>& columns,
                    const Column<double>& values) {
    Documents documents;
    for (std::size_t row = 0; row + 1 < starts.size(); ++row) {
        SparseVector& features = documents.features.emplace_back();
        for (std::int64_t at = starts(row); at < starts(row + 1); ++at) {
            if (const std::string_view fault = fault_of_feature(values(at)); !fault.empty()) {
                throw Error(document_place(row) + ": column " + std::to_string(columns(at)) + " " + std::string(fault));
            }
            if (const auto value = static_cast<float>(values(at)); value != 0) features.push_back({columns(at), value});
        }
    }
    return documents;
}

}  // namespace

std::vector<CorpusRow> Documents::with_labels(std::vector<LabelNames> labels) const {
    if (labels.size() != inputs().size()) {
        throw Error("there are " + counted(inputs().size(), "document") + ", and labels for " +
                    std::to_string(labels.size()));
    }
    std::vector<CorpusRow> rows(labels.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].labels = std::move(labels[row]);
        if (features.empty()) {
            rows[row].text = texts[row];
        } else {
            rows[row].features = features[row];
        }
    }
    return rows;
}

void bind_documents(nb::module_& module) {
    nb::class_<Documents>(module, "Documents")
        .def_static("of_texts", of_texts)
        .def_static("of_matrix", of_matrix)
        .def("__len__", [](const Documents& own) { return own.inputs().size(); });
}

}  // namespace pandect::python
