#pragma once

#include "base/options.h"
#include "base/strings.h"
#include "formats/corpus.h"

namespace pandect {

struct ReadingChoices : OptionSet {
    using OptionSet::OptionSet;

    std::string text_field = text("text-field", "The column or field with the text, if that is not called text");
    std::string label_field = text("label-field", "The one with the labels, if that is not called labels or label");
    std::string label_separator =
        text("label-separator", "What divides the labels in one cell, if not | or what the file plainly uses");
    bool subfolder_labels =
        flag("subfolder-labels", false, "Folders inside a label's folder are labels too, in a chain");
    std::string encoding = text("encoding", "Of documents and corpora that are not UTF-8, such as windows-1253");

    std::string ocr = text("ocr", "The languages of scans, such as eng,spa, or off [found on each page]");
    std::optional<std::uint32_t> ocr_pages =
        open_whole("ocr-pages", {1}, "The most scanned pages to read of a document [all]");
    float time_limit = number("time-limit", {0.001, 86'400}, 120,
                              "The seconds that a reader may spend on a file, or on one page of it");

    CorpusOptions corpus() const {
        CorpusOptions options{
            .subfolder_labels = subfolder_labels,
            .documents = {
                .encoding = encoding, .text_field = text_field, .uses_ocr = ocr != "off", .seconds = time_limit}};
        if (ocr_pages) options.documents.ocr_pages = *ocr_pages;
        for (const std::string_view language : tokens_of(ocr == "off" ? std::string_view() : ocr, ",+ ")) {
            options.documents.ocr_languages.emplace_back(language);
        }
        if (!text_field.empty()) options.text_field = {text_field};
        if (!label_field.empty()) options.label_field = {label_field};
        if (!label_separator.empty()) options.label_separator = label_separator;
        return options;
    }
};

}  // namespace pandect
