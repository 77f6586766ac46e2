#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/workers.h"
#include "formats/documents/reading.h"
#include "formats/table.h"
#include "labels/label_table.h"
#include "model/labelled_texts.h"

namespace pandect {

/// The parts that a folder or an archive may divide its corpus into.
enum class Split : std::uint8_t { train, dev, test };

/// A row holds a text, or else the values of numbered features.
enum class Content : std::uint8_t { text, features };

struct CorpusOptions {
    FieldNames text_field{"text"};
    FieldNames label_field{"labels", "label"};
    /// Divides the labels in one cell. Left open, it is "|" in a table that has one, and else see
    /// formats/label_cells.h.
    std::optional<std::string> label_separator;
    /// Whether the model, or the training data, has this label. It settles how a dev or test file's cells divide.
    std::function<bool(const std::string&)> is_known_label;
    bool subfolder_labels = false;  ///< See `folder_labels`.
    DocumentOptions documents;
    Workers workers;               ///< For reading documents.
    bool labelled = true;          ///< Without labels, their field is neither needed nor read.
    bool labels_optional = false;  ///< They are read, but a file with no field for them is not refused.
    std::optional<std::size_t> most_rows;
    bool keeps_failures = false;    ///< A file in a folder or an archive that cannot be read gives a row with an error.
    std::string id_prefix;          ///< For the ids of documents that are files in a folder or an archive.
    Split split = Split::train;     ///< The part to read, where there are parts and the path names none.
    bool takes_every_file = false;  ///< Of a folder or an archive, whatever its parts and its commonest kind.
    std::optional<Content> content;  ///< What the model reads. Rows of the other kind are refused.
    /// Is told, with the path in front, which part was read and which files were left out.
    std::function<void(const std::string&)> on_note = [](const std::string&) {};
    /// Is told what is amiss with a file that has no row of its own to say so.
    std::function<void(const std::string&)> on_warning = [](const std::string&) {};
};

struct CorpusRow {
    std::string id;
    std::string text;
    LabelNames labels;
    std::size_t line = 0;
    std::string place;                  ///< Where a line does not say it all, such as "in tax/act.txt" or "in row 3".
    std::string error;                  ///< Why the document could not be read.
    bool has_undivided_cell = false;    ///< Its one label may yet prove to be several.
    std::string parent;                 ///< The id of the file that it lies in, such as a message or a workbook.
    std::vector<std::string> warnings;  ///< Of its reader.
    bool is_mostly_unread = false;
    std::vector<std::uint32_t> page_starts;  ///< In bytes.
    std::string sha256;                      ///< Of its file, if that is one document and checksums were asked for.
    std::optional<std::vector<MarkedPassage>> passages;
    SparseVector features;  ///< In place of the text.

    operator Input() const { return features.empty() ? Input(text) : Input(features); }
};

/// Throws if a corpus that has `rows` may not have one more.
void check_room_for_row(std::size_t rows, const CorpusOptions& options);

/// The rows in a file's text. `extension` is in lower case, with its dot. A row with no id gets its number, from 1.
std::vector<CorpusRow> parse_corpus(std::string_view text, std::string_view extension, const CorpusOptions& options);

/// The same for the tables that `read_file` has found.
std::vector<CorpusRow> parse_corpus(const FileReading& reading, const CorpusOptions& options);

/// Whether a text file is a sheet saved with tabs, as Excel's "Unicode Text" is, and not one document.
bool is_tabbed_corpus(std::string_view text, const CorpusOptions& options);

/// Throws, saying what to do, unless a model that reads `wanted` can read the row. An empty one suits both.
void check_content(Input row, Content wanted);

}  // namespace pandect
