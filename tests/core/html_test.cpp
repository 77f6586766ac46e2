#include "files/html.h"

#include "base/input_limits.h"
#include "formats/file_kind.h"
#include "support.h"

namespace pandect {
namespace {

std::string text_of_html(std::string_view utf8) {
    PageText page;
    tokenize_html(utf8, page);
    return page.text();
}

TEST(Html, BlocksPartWordsAndInlineElementsDoNot) {
    EXPECT_EQ(text_of_html("<p>Fish<b>ing</b>\n  quota<sup>1</sup><p>cod<br>tax<table><td>a<td>b"),
              "Fishing quota 1\ncod\ntax\na\nb");
}

TEST(Html, TheSiteAroundADocumentIsLeftOut) {
    EXPECT_EQ(text_of_html("<title>x</title><header>x</header><nav>x</nav><div role=search>x</div>"
                           "<script>'<p>x'</script><p hidden>x</p><p>cod<footer>x</footer>"),
              "cod");
}

TEST(Html, TheMainContentIsPreferredUnlessItIsEmpty) {
    EXPECT_EQ(text_of_html("<p>cookies</p><main><header>Act</header>cod</main>"), "Act\ncod");
    EXPECT_EQ(text_of_html("<p>cod</p><main> </main>"), "cod");
}

TEST(Html, TextIsUtf8WhateverThePageDeclares) {
    EXPECT_EQ(text_of_html("<meta charset=iso-8859-1><p>νόμος &amp; d&eacute;cret"), "νόμος & décret");
}

TEST(Html, DeepNestingIsRefusedWithTheLimit) {
    std::string page;
    for (std::size_t level = 0; level <= limits::html_depth; ++level) page += "<div>";
    EXPECT_TRUE(refuses([&] { text_of_html(page); }, "limit of 2048 levels"));
}

TEST(Html, APageIsKnownByItsNameOrItsOpening) {
    const auto is_html = [](auto extension, auto text) { return kind_of_file(extension, text) == FileKind::html; };
    EXPECT_TRUE(is_html(".htm", "cod"));
    EXPECT_TRUE(is_html("", "<?xml version='1.0'?>\n<!DOCTYPE html>"));
    EXPECT_FALSE(is_html(".txt", "<html>"));
    EXPECT_FALSE(is_html("", "cod <html>"));
}

}  // namespace
}  // namespace pandect
