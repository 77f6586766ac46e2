#include "base/strings.h"
#include "files/rdf_xml.h"
#include "formats/skos/skos_taxonomy.h"
#include "support.h"

namespace pandect {
namespace {

/// Each concept as "id:name:parent:translations". The text arrives three bytes at a time, so tokens straddle blocks.
Strings concepts(void (*read)(const Blocks&, const TakeTriple&), std::string_view text, const LabelNames& used = {}) {
    const Blocks blocks = [&] {
        const std::string_view block = text.substr(0, 3);
        text.remove_prefix(block.size());
        return block;
    };
    SkosGraph graph;
    read(blocks, [&](const Triple& triple) { graph.add(triple); });
    Strings lines;
    for (const Concept& entry : taxonomy_of(graph, {&used, 1}).concepts) {
        lines.push_back(join({entry.id, entry.name, entry.parent, join(entry.translations, ",")}, ":"));
    }
    return lines;
}

Strings turtle(const std::string& statements, const LabelNames& used = {}) {
    return concepts(read_turtle,
                    "@prefix : <http://example.org/>. PREFIX s: <http://www.w3.org/2004/02/skos/core#>\n" + statements,
                    used);
}

Strings rdf_xml(const std::string& nodes, const std::string& entities = "") {
    return concepts(read_rdf_xml, R"(<!DOCTYPE rdf:RDF [<!ENTITY s "http://www.w3.org/2004/02/skos/core#">)" +
                                      entities +
                                      R"(]><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="&s;"
        xmlns:xl="http://www.w3.org/2008/05/skos-xl#" xml:base="http://example.org/topics">)" +
                                      nodes + "</rdf:RDF>");
}

TEST(Skos, AMicrothesaurusLiesUnderTheDomainWhoseNotationBeginsItsOwn) {
    EXPECT_EQ(turtle(R"(:d1 s:topConceptOf :domains ; s:notation "56" . :d2 s:topConceptOf :domains ; s:notation "24" .
                        :m1 a s:ConceptScheme ; s:notation "5641" . :m2 a s:ConceptScheme ; s:notation "7711" .
                        :cod s:topConceptOf :all, :m1 . :ore s:topConceptOf :all, :m2 .)"),
              (Strings{"cod::m1:", "d1:::", "d2:::", "m1::d1:", "m2:::", "ore::m2:"}));
}

TEST(Skos, ADeprecatedConceptIsLeftOutAndItsChildrenMoveUp) {
    EXPECT_EQ(turtle(R"(:sea a s:Concept . :old s:broader :sea ; <http://www.w3.org/2002/07/owl#deprecated> true .
                        :cod s:broader :old ; <http://www.w3.org/2002/07/owl#deprecated> "false" .)"),
              (Strings{"cod::sea:", "sea:::"}));
}

TEST(Skos, NamesAreTheIdsOfACorpusThatUsesThem) {
    EXPECT_EQ(turtle(R"(:t1 s:prefLabel "fish"@en . :t2 s:prefLabel "tax"@en ; s:broader :t1 .)", {"tax"}),
              (Strings{"fish:fish::fish", "tax:tax:fish:tax"}));
}

TEST(Skos, BothSyntaxesGiveNamesInEveryLanguageAndParentsFromEitherSide) {
    const Strings expected{"07:tax:7:φόρος,tax", "7:Money::,", "8:duty:7:,duty", "9:::,"};
    EXPECT_EQ(turtle(R"(@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . @base <http://example.org/topics> .
        :07 a s:Concept ; s:prefLabel "tax"@en, '\u03C6όρος'@EL ; s:altLabel "levy"@en ; s:broader :9, <7> ; .
        :7 s:prefLabel """Money"""^^:string ; s:narrower <#8> ; :other (1 -2.5e3 true [ :a "#." ]), [] . # Note.
        <#8> xl:prefLabel _:b. _:b xl:literalForm "duty"@en.
        [ a s:ConceptScheme ; s:prefLabel "Topics" ; s:hasTopConcept :7 ] .)"),
              expected);
    EXPECT_EQ(rdf_xml(R"(
        <rdf:Description rdf:about="07" xml:lang="en"><rdf:type rdf:resource="&s;Concept"/>
          <prefLabel>tax</prefLabel><prefLabel xml:lang="EL"><![CDATA[φόρος]]></prefLabel><altLabel>levy</altLabel>
          <broader rdf:resource="9"/><broader rdf:resource="http://example.org/7"/></rdf:Description>
        <Concept rdf:about="7" xmlns:s="&s;" s:prefLabel=" Money "><narrower><Concept rdf:ID="8">
          <xl:prefLabel rdf:parseType="Resource"><xl:literalForm xml:lang="en">duty</xl:literalForm></xl:prefLabel>
        </Concept></narrower><note rdf:parseType="Literal">a <b>bold</b> note</note></Concept>
        <ConceptScheme><prefLabel>Topics</prefLabel><hasTopConcept rdf:resource="7"/></ConceptScheme>)"),
              expected);
}

TEST(Skos, TopConceptsLieUnderTheirMicrothesaurusAndItsDomain) {
    EXPECT_EQ(turtle(R"(:1 s:topConceptOf :all, :micro. :2 s:topConceptOf :all, :other. :all a s:ConceptScheme.
        :micro <http://publications.europa.eu/ontology/euvoc#domain> :law. :law s:topConceptOf :domains.)"),
              (Strings{"1::micro:", "2::other:", "law:::", "micro::law:", "other:::"}));
}

TEST(Skos, IdsAreSpelledAsTheDocumentsSpellThem) {
    const std::string one = R"(:c1 a s:Concept; s:notation "1.1".)";
    EXPECT_EQ(turtle(one), Strings{"c1:::"});
    EXPECT_EQ(turtle(one, {"1.1"}), Strings{"1.1:::"});
    EXPECT_EQ(turtle(one, {"http://example.org/c1"}), Strings{"http://example.org/c1:::"});
    EXPECT_EQ(turtle("<urn:a:1> s:broader <urn:b:1>."), (Strings{"urn:a:1::urn:b:1:", "urn:b:1:::"}));
}

TEST(Skos, BadTurtleIsRefusedWithItsLine) {
    const auto refused = [](const std::string& text, std::string_view words) {
        return refuses([&] { turtle(text); }, words);
    };
    EXPECT_TRUE(refused(":a s:broader :b\n:c s:broader :b.", R"(line 3: the Turtle needs ".", but has ":c")"));
    EXPECT_TRUE(refused(":a x:broader :b.", R"(line 2: the prefix "x:" is not declared)"));
    EXPECT_TRUE(refused(":a s:prefLabel \"tax\n.", "line 2: a closing \" is missing"));
    EXPECT_TRUE(refused(":a s:prefLabel '''tax\n.", "line 2: the file ends in the middle"));
    EXPECT_TRUE(refused(":a s:prefLabel 'd\xE9lit'.", "line 2: the text is not UTF-8"));
    EXPECT_TRUE(refused(R"(:a s:prefLabel '\u12'  .)", "not followed by the number of a character"));
    EXPECT_TRUE(refused(":a :b " + std::string(257, '('), "deeper than the limit of 256 levels"));
    EXPECT_TRUE(refused(":a :b :c.", "holds no SKOS concepts"));
}

TEST(Skos, BadXmlIsRefusedWithItsLine) {
    EXPECT_TRUE(refuses([] { rdf_xml("\n<Concept></Scheme>"); }, "line 3: the XML cannot be read"));
    std::string deep;
    for (int level = 0; level < 300; ++level) deep += "<a>";
    EXPECT_TRUE(refuses([&] { rdf_xml(deep); }, "Excessive depth"));

    std::string entities = R"(<!ENTITY e0 "tax">)";
    for (int level = 1; level <= 30; ++level) {
        const std::string below = "&e" + std::to_string(level - 1) + ";";
        entities.append("<!ENTITY e" + std::to_string(level) + " \"").append(below).append(below).append("\">");
    }
    EXPECT_TRUE(refuses([&] { rdf_xml("<Concept><prefLabel>&e30;</prefLabel></Concept>", entities); }, "entity"));
}

}  // namespace
}  // namespace pandect
