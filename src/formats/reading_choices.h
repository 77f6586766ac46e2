#pragma once

#include "base/options.h"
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

    CorpusOptions corpus() const {
        CorpusOptions options{.subfolder_labels = subfolder_labels, .encoding = encoding};
        if (!text_field.empty()) options.text_field = {text_field};
        if (!label_field.empty()) options.label_field = {label_field};
        if (!label_separator.empty()) options.label_separator = label_separator;
        return options;
    }
};

}  // namespace pandect
