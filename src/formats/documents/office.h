#pragma once

#include "formats/documents/package.h"
#include "formats/table.h"

/// The readers of Office and OpenDocument files. `main` is the path of the part that the others hang from.
namespace pandect {

/// A picture that fills a quarter of an A4 page may be a scan. A length has a unit, such as "cm" or "pt", or else is
/// in Office's own.
bool is_page_sized(std::string_view width, std::string_view height);

/// Returns false, and reads nothing, if the zip is no such file.
bool read_office(const Package& package);

/// The body with its changes accepted and nothing that is hidden, and then its notes.
/// `level` counts the Word files that this one lies in.
std::string text_of_word(const Package& package, const std::string& main, int level = 0);
/// Word can also save one XML file, with no package.
std::string text_of_word_xml(XmlNode root, FileInHand& file);

std::string text_of_slides(const Package& package, const std::string& main);

/// Adds the words of a shape, a diagram or a chart, as all of Office draws them.
void add_drawn_text(XmlNode node, const Package& package, const Relations& relations, Prose& text);

struct Sheet {
    std::string name;
    std::vector<Cells> rows;  ///< None is blank.
    std::string drawn_text;   ///< Of its text boxes and charts.
    bool is_hidden = false;
};

/// Gathers a workbook's cells, and throws once they are too many for one.
class SheetFiller {
public:
    void add_cell(std::size_t column, std::string text);
    void end_row(Sheet& sheet, std::size_t repeats = 1);

private:
    void count(std::size_t bytes);

    Cells row_;
    std::size_t bytes_ = 0;
};

std::vector<Sheet> sheets_of_excel(const Package& package, const std::string& main);

/// `root` is that of content.xml, or of a flat file.
void read_open_document(XmlNode root, const Package& package);

/// A corpus if a sheet has a column of texts, and otherwise one document.
void read_sheets(std::vector<Sheet> sheets, FileInHand& file);

}  // namespace pandect
