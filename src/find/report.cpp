#include "find/report.h"

#include <map>

#include "base/strings.h"
#include "find/markup.h"
#include "formats/sha256.h"
#include "text/passages.h"

namespace pandect {
namespace {

using MarkupRows = std::vector<std::vector<Markup>>;

constexpr std::string_view report_head = R"(<!doctype html>
<html lang="en" translate="no"><head><meta charset="utf-8"><meta name="generator" content="Pandect find">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light"><style>
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 11pt/1.5 Georgia, serif; color: #1c1c1c; overflow-wrap: anywhere }
h1 { font-size: 1.6em; line-height: 1.25 } h2 { margin-top: 2em; font-size: 1.2em; border-bottom: 1px solid #bbb }
h3 { margin-bottom: 0; font-size: 1em } h2, h3 { break-after: avoid } tr, figure { break-inside: avoid }
.statement { padding: 0.8em 1em; border: 2px solid; font-size: 1.1em } figure { margin: 0.5em 0 1em }
blockquote { margin: 0; padding-left: 1em; border-left: 3px solid #bbb; white-space: pre-line }
figcaption, .note { color: #555; font-size: 0.9em } code { font-size: 7.5pt }
table { width: 100%; border-collapse: collapse; font-size: 0.9em } th { white-space: nowrap }
th, td { padding: 0.25em 0.8em 0.25em 0; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top }
@media print { body { max-width: none; margin: 0 } }
</style>)";

constexpr std::string_view report_method = R"(<h2>Method</h2>
<p>Pandect cut the documents into passages, and showed the reviewer the one most like the issue's description and the
passages accepted so far. Only the reviewer decided what is relevant. A document counts as found once any of it was
accepted, so it may hold further relevant passages that are not quoted here.</p>
<p>The sample was drawn at random, without replacement, from the documents that had been read whole and were neither found
nor checked. Its size was fixed before any of it was shown. It consists of the documents for which the SHA-256 of the
seed, a colon and the document's key is lowest. A key is the document's checksum, unless the list of files gives another.</p>
<p>The bound is the largest number of relevant documents under which a sample with so few of them has a chance of more than
5%, by the hypergeometric distribution. Those found in the sample, or since, are taken off it. Each later sample is worked
out at 1%, and lowers the stated confidence by that one point. The program's scores play no part in the bound.</p>
<h2>Assumptions and limits</h2><ul>
<li>The reviewer read each sampled document whole, and judged it rightly and by the same standard as the finds.
The bound does not allow for a reviewer's mistakes.</li>
<li>The confidence is that of the method: of 100 such reviews, about that many or more give a true statement.</li>
<li>The reviewer did not start the issue again, or go back to an earlier copy of it, to be rid of an unwelcome sample.</li>
<li>The statement counts documents, and not clauses. It says nothing of files that were never added. Adding a folder
does not add the hidden folders inside it.</li>
<li>It is about the text that was read from the files. OCR can misread words, and handwriting is not read. Of a table
that has a column of texts, only that column is read.</li></ul>)";

Markup paragraph(const Markup& content) { return Markup::element("p", content) + "\n"; }
Markup heading(const Markup& title) { return Markup::element("h2", title) + "\n"; }
Markup isolated(std::string_view text) { return Markup::element("bdi", text); }
Markup block_quote(std::string_view text) { return Markup::element(R"(blockquote dir="auto")", text); }

Markup names_of(const Source& source) {
    Markup names = isolated(source.name);
    for (const std::string& copy : source.copies) names += Markup("; also as ") + isolated(copy);
    return names;
}

class ReportWriter {
public:
    ReportWriter(const Pile& pile, const Issue& issue)
        : pile_(pile), issue_(issue), tally_(pile, issue), assurance_(pile, issue, tally_) {}

    std::string html(std::string_view date) const {
        const std::string title = !trim(issue_.query).empty() ? issue_.query
                                  : issue_.kind.empty()       ? "Passages like an example"
                                                              : issue_.kind;
        const std::string made = "A search of " + counted(pile_.size(), "document") + " with Pandect " PANDECT_VERSION +
                                 (date.empty() ? "" : ", reported on " + std::string(date)) + '.';
        const Markup body = Markup::element("h1", isolated(title)) + Markup::element(R"(p class="note")", made) +
                            Markup::element(R"(p class="statement")", assurance_.statement) + the_issue() + finds() +
                            uncovered() + samples() + Markup::trusted(std::string(report_method)) + files();
        return std::string(report_head) + Markup::element("title", "Pandect: " + title).html() + "</head>" +
               Markup::element("body", Markup::element("main", body)).html() + "</html>\n";
    }

private:
    Markup the_issue() const {
        Markup part = heading("The issue");
        if (!issue_.query.empty()) part += paragraph("It was described as:") + block_quote(issue_.query);
        if (!issue_.example.empty()) part += paragraph("This example was given:") + block_quote(issue_.example);
        if (!issue_.kind.empty())
            part += paragraph(Markup("The search began from the ready kind ") + isolated(issue_.kind) + ".");
        const auto accepted =
            static_cast<std::size_t>(std::ranges::count(tally_.judged(), true, &Tally::Judged::is_relevant));
        return part + paragraph("The reviewer judged " + counted(tally_.judged().size(), "passage") +
                                ", and accepted " + with_commas(accepted) + '.');
    }

    Markup quotation(const Source& source, const OffsetMap& offsets, Stretch passage) const {
        const std::uint32_t first = page_at(source.page_starts, passage.start);
        const std::uint32_t last = page_at(source.page_starts, passage.end - 1);
        const std::string pages =
            first == 0      ? "Characters "
            : first == last ? "Page " + std::to_string(first) + ", characters "
                            : "Pages " + std::to_string(first) + " to " + std::to_string(last) + ", characters ";
        const std::string_view text =
            text_at(source.text, {offsets.byte_at(passage.start), offsets.byte_at(passage.end)});
        return Markup::element(
            "figure",
            (text.empty() ? paragraph("Its text was not at hand when this report was made.") : block_quote(text)) +
                Markup::element("figcaption",
                                pages + with_commas(passage.start + 1) + " to " + with_commas(passage.end)));
    }

    Markup finds() const {
        Markup part = heading("Found: " + counted(tally_.finds().size(), "document"));
        for (std::size_t number = 0; const Tally::Find& find : tally_.finds()) {
            const Source& source = pile_[find.document];
            const OffsetMap offsets = pile_.offsets_of(find.document);
            part += Markup::element("h3", Markup(std::to_string(++number) + ". ") + names_of(source)) + "\n";
            for (const Stretch passage : find.passages) part += quotation(source, offsets, passage);
            if (find.passages.empty())
                part += paragraph("The reviewer judged it relevant as a whole, and marked no passage.");
        }
        return part;
    }

    Markup uncovered() const {
        MarkupRows rows;
        for (const auto& [document, cause] : assurance_.uncovered)
            rows.push_back({names_of(pile_[document]), isolated(cause)});
        if (rows.empty()) return heading("Not covered") + paragraph("Every file that was not found was read whole.");
        return heading("Not covered: " + counted(rows.size(), "file")) +
               paragraph("These are not counted as clear. Someone must read the originals.") +
               table_of({"File", "Why"}, rows);
    }

    Markup samples() const {
        if (issue_.samples.empty()) return heading("The sample") + paragraph("None has been drawn.");
        Markup part;
        for (std::size_t round = 0; const Sample& sample : issue_.samples) {
            const SampleProgress progress(sample, tally_);
            const bool is_last = ++round == issue_.samples.size();
            MarkupRows rows;
            for (const std::string& key : progress.drawn) {
                constexpr std::array verdicts{"Not checked", "Not relevant", "Relevant"};
                const Id document = pile_.find(key);
                rows.push_back({std::to_string(rows.size() + 1),
                                document == no_id ? isolated(key) + " (removed)" : names_of(pile_[document]),
                                verdicts.at(static_cast<std::size_t>(tally_.outcome_of(key)))});
            }
            part += heading(is_last ? "The sample" : "An earlier sample, which the statement does not rest on") +
                    paragraph(Markup("Drawn: " + with_commas(sample.size) + " of " +
                                     counted(sample.among.size(), "document") +
                                     ". Checked: " + with_commas(sample.size - progress.left.size()) +
                                     ". Relevant: " + with_commas(progress.relevant) + ". Seed: ") +
                              isolated(sample.seed) + ".") +
                    table_of({"Number", "Document", "Verdict"}, rows);
        }
        return part;
    }

    Markup files() const {
        std::vector<bool> is_uncovered(pile_.size());
        for (const Assurance::Uncovered& own : assurance_.uncovered) is_uncovered[own.document] = true;
        MarkupRows rows;
        for (Id document = 0; document < pile_.size(); ++document) {
            const Source& source = pile_[document];
            constexpr std::array outcomes{"Not found", "Checked, not relevant", "Found"};
            const bool is_of_text = source.sha256.empty() && !source.text.empty();
            const std::string checksum = is_of_text ? sha256_of(source.text) : source.sha256;
            Markup about = checksum.empty() ? Markup("Not known")
                                            : Markup::element("code", checksum) + (is_of_text ? " (of its text)" : "");
            if (source.key != checksum && source.error.empty())
                about += Markup::trusted("<br>") + "Key: " + Markup::element("code", source.key);
            Markup outcome = is_uncovered[document]
                                 ? "Not covered"
                                 : outcomes.at(static_cast<std::size_t>(tally_.outcome_of(source.key)));
            if (!is_uncovered[document] && !source.warnings.empty()) outcome += "; " + join(source.warnings, "; ");
            rows.push_back({names_of(source), about, outcome});
        }
        return heading("All files") + table_of({"File", "SHA-256", "Outcome"}, rows);
    }

    const Pile& pile_;
    const Issue& issue_;
    Tally tally_;
    Assurance assurance_;
};

}  // namespace

std::string report_html(const Pile& pile, const Issue& issue, std::string_view date) {
    return ReportWriter(pile, issue).html(date);
}

}  // namespace pandect
