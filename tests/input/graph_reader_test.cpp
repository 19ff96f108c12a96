#include "input/graph/reader.hpp"
#include "support/fixtures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <sstream>

namespace whowins::testing {
namespace {

using graph::Format;
using graph::ReadOptions;

/// Every graph of an input, each as "order: a-b c>d" with its edges sorted, or else the refusal.
struct GraphReading {
  std::string graphs;
  std::string notes;

  explicit GraphReading(std::string content, const ReadOptions& options = {}) {
    text::Lines lines(text::Source::from_string("in", std::move(content)),
                      [this](const std::string& note) { notes += note + '\n'; });
    try {
      graph::Reader reader(lines, options);
      if (!reader.is_stream())
        describe(reader.read());
      while (const auto encoded = reader.is_stream() ? reader.next() : std::nullopt)
        describe(reader.decode(*encoded));
    } catch (const InputError& error) {
      graphs = error.what();
    }
  }

  void describe(const graph::NamedGraph& named) {
    EXPECT_EQ(named.names.size(), named.graph.order);
    std::vector<std::string> edges;
    for (EdgeId id = 0; const Edge edge : named.graph.edges) {
      const std::string from = named.names[edge.from];
      const std::string to = named.names[edge.to];
      edges.insert(edges.end(), named.graph.count(id++),
                   named.graph.directed
                       ? fmt::format(" {}>{}", from, to)
                       : fmt::format(" {}-{}", std::min(from, to), std::max(from, to)));
    }
    std::ranges::sort(edges);
    graphs += fmt::format("{}{}:", graphs.empty() ? "" : "\n", named.graph.order);
    for (const std::string& edge : edges)
      graphs += edge;
  }
};

struct GraphCase {
  std::string content;
  std::string expected; ///< The graph, or the start of a refusal.
  ReadOptions options{};
};

void expect_graphs(std::initializer_list<GraphCase> cases) {
  for (const auto& [content, expected, options] : cases) {
    const std::string found = GraphReading(content, options).graphs;
    EXPECT_EQ(expected.starts_with("in:") ? found.substr(0, expected.size()) : found, expected)
        << content.substr(0, 200) << "\ngave " << found;
  }
}

std::string tool_output(const std::string& command) {
  std::string output;
  FILE* const pipe = popen(command.c_str(), "r");
  for (int c = 0; pipe != nullptr && (c = std::fgetc(pipe)) != EOF;)
    output += static_cast<char>(c);
  EXPECT_TRUE(pipe != nullptr && pclose(pipe) == 0 && !output.empty()) << command;
  return output;
}

const ReadOptions as_directed{.direction = ReadOptions::Direction::Directed};
const ReadOptions as_arcs{.direction = ReadOptions::Direction::Arcs};
const ReadOptions with_weights{.third_column = ReadOptions::ThirdColumn::Weight};
const ReadOptions with_counts{.third_column = ReadOptions::ThirdColumn::Count};

TEST(GraphNames, SurviveGrowthAndCopying) {
  Names names;
  for (Vertex vertex = 0; vertex < 5000; ++vertex)
    ASSERT_EQ(names.intern(fmt::format("v{}", vertex)), vertex);
  const Names copy = names;
  names = Names::numbered(3, 1);
  EXPECT_EQ(copy.find("v4321"), 4321U);
  EXPECT_EQ(copy[17], "v17");
  EXPECT_EQ(names.find("3"), 2U);
  for (const char* absent : {"", "0", "4", "03", "1x", "v5000"})
    EXPECT_FALSE(names.find(absent) || copy.find(absent)) << absent;
}

TEST(GraphReader, ReadsEdgeListsAsPeopleSaveThem) {
  for (const char* content :
       {"a b\nb c", "a,b\r\n,,\r\nb,c\r\n", "a;b;\nb;c;\n", "a\t\tb\n\tb\tc\n", "a b {}\nb c {}\n",
        "# x\n% y\na b // z\n\nb c # w\n", "Source,Target\n\"a\", \"b\"\nb,c\n", "a -- b;\nb--c\n",
        "Graphs\na b\nb c\n", "My graph\na b\nb c\n", "A list of my roads\nfrom to\na b\nb c\n",
        "Roads, 2024\na b\nb c\n", ",source,target\n0,a,b\n1,b,c\n", ",a,b\n,b,c\n",
        "a\nb\na b\nb c\n", "Title,,\n\nu,v\na,b\nu,v\nb,c\n", "a - b\nb - c\n", "a,,b\nb,,c\n",
        "```\na b\nb c\n```\n"})
    expect_graphs({{content, "3: a-b b-c"}});
  expect_graphs({{"1 2", "2: 1-2"},
                 {"u v", "2: u-v"},
                 {"u v\nv w", "3: u-v v-w"},
                 {"node1 node2\nnode3 node4", "4: node1-node2 node3-node4"},
                 {"Two words\n1 2\n2 3\n", "3: 1-2 2-3"},
                 {"a b\nc\na a\na b", "3: a-a a-b a-b"},
                 {"7 007\n7 99999999999999999999", "3: 007-7 7-99999999999999999999"},
                 {"New York,\"A, \"\"B\"\"\"\nNew York,c\nSan Jose\nLe Mans\n",
                  "5: A, \"B\"-New York New York-c"},
                 {"a -> b\nc <- b\nb->a", "3: a>b b>a b>c"},
                 {"target,source\na,b", "2: b>a", as_arcs},
                 {"a -- b", "2: a-b", as_arcs}});
}

TEST(GraphReader, RefusesDoubtfulEdgeLists) {
  expect_graphs(
      {{"a b\nb c 2", "in:2: there is a third column"},
       {"a b c\nb c\nc d", "in:1: there is a third column"},
       {"a b 2\nb c 0.5", "3: a-b b-c", with_weights},
       {"a b 2\nb c 0", "3: a-b a-b", with_counts},
       {"a b 0.5", "in:1: expected a count", with_counts},
       {"a b 4000000001", "in:1: more edges join two vertices", with_counts},
       {"a b 4000000000\nb c 1\na b 1", "in: more edges join two vertices", with_counts},
       {"a b 2\nb a 1\nb a 1", "in:1: every edge is listed both ways", with_counts},
       {"a b 1\nb a 2",
        "2: a-b a-b",
        {.third_column = ReadOptions::ThirdColumn::Count, .both_ways = ReadOptions::BothWays::One}},
       {"a b\nb a\na a", "in:1: every edge is listed both ways"},
       {"a b\nb a", "2: a-b", {.both_ways = ReadOptions::BothWays::One}},
       {"a b\nb a", "2: a-b a-b", {.both_ways = ReadOptions::BothWays::Two}},
       {"a b\nb a", "2: a>b b>a", as_directed},
       {"a -> b\nb -- c", "in:2: directed and undirected"},
       {"a -- b", "in:1: the file says", as_directed},
       {"a,b\n,c\nb,c", "in:2: a cell is empty"},
       {"a,b\n\"c,d", "in:2:1: this quote"},
       {"(1, 2)\n(2, 3)", "in: there is no graph"},
       {"source,target", "in: there is no graph"},
       {"from,to\na,\nb,", "in: there is no graph"},
       {"", "in: there is no graph"}});
}

TEST(GraphReader, TellsContestInputFromAnEdgeList) {
  expect_graphs({{"4 2\n1 2\n2 3", "4: 1-2 2-3"},
                 {"Case\nn m\n3 2\n0 1\n1 2", "3: 0-1 1-2"},
                 {"5 0", "5:"},
                 {"3 1\n1 2 2", "3: 1-2 1-2", with_counts},
                 {"1 2\n2 3\n3 1", "3: 1-2 1-3 2-3"},
                 {"4 2\n1 2\n2 3", "4: 1-2 2-3 2-4", {Format::Edges}},
                 {"4 3\n1 2\n2 3", "in:1: this looks like a line 'n m', but m is 3"},
                 {"2 2\n1 2\n2 3", "in:3: there is no vertex 3", {Format::Contest}},
                 {"100000001 1\n1 2", "in:1: the graph has more vertices"}});
  EXPECT_NE(GraphReading("4 2\n1 2\n2 3").notes.find("--format edges"), std::string::npos);
  EXPECT_EQ(GraphReading("4 2\n1 2\n2 3", {Format::Contest}).notes, "");
  EXPECT_EQ(GraphReading("Rome,Pisa\nPisa,rome.").notes,
            "in: 'Rome' and 'rome.' look alike, but are two vertices\n");
  EXPECT_EQ(GraphReading("Rome,Pisa\nPisa,Ｒｏｍｅ").notes,
            "in: 'Rome' and 'Ｒｏｍｅ' look alike, but are two vertices\n");
  EXPECT_EQ(GraphReading("Roads\nfrom,to\n1,2").notes,
            "in:1: skipped 'Roads' as a title\nin:2: skipped 'from,to' as a header\n");
  EXPECT_EQ(GraphReading("1,2\n2,NA").notes,
            "in: read 'NA' as a vertex; if it marks a missing value, empty those cells\n");
}

TEST(GraphReader, PartsCellsAtBarsUnlessTheyBelongToNames) {
  expect_graphs({{"Ann|Bob\nBob|Eve\nIda", "4: Ann-Bob Bob-Eve"},
                 {"Roads\nsrc|dst\n1|2\n2|3\n3|1", "3: 1-2 1-3 2-3"},
                 {"Paris|Lyon\nLyon|Le Mans", "3: Le Mans-Lyon Lyon-Paris"},
                 {"a| b\nb| c", "3: a-b b-c"},
                 {"\"a b\"|\"c\"\n\"c\"|\"d\"", "3: a b-c c-d"},
                 {"gi|7| gi|8|\ngi|8| gi|9|", "3: gi|7|-gi|8| gi|8|-gi|9|"},
                 {"a b # x | y\nb c # y | z", "3: a-b b-c"},
                 {"| a {}\n| b {}", "3: a-| b-|"},
                 {"a|b|5\nb|Le Mans|7", "in:1: there is a third column"},
                 {"| from | to |\n|:---|---:|\n| a | b |\n| b | c d |", "3: a-b b-c d"},
                 {" src | dst\n-----+-----\n a   | b\n b   | c\n(2 rows)", "3: a-b b-c"},
                 {"+---+---+\n| u | v |\n+---+---+\n| 7 | 8 |\n| 8 | 1 |\n+---+---+", "3: 1-8 7-8"},
                 {"gi|7 gi|8\ngi|8 gi|9\ngi|1", "4: gi|7-gi|8 gi|8-gi|9"},
                 {"a|x,b\nb,c|y\nd|z", "4: a|x-b b-c|y"},
                 {"I|zz", "in:1: 'I|zz' is not graph6"}});
}

TEST(GraphReader, BelievesWhatAFileSaysOfItself) {
  const ReadOptions as_contest{Format::Contest};
  expect_graphs({{"3 2 {}\n3 1 {}\n2 1 {}", "3: 1-2 1-3 2-3"},
                 {"3 2\n3 1\n2 1", "in:1: the first row may be an edge"},
                 {"3 2 1\n1 2\n2 3", "in:1: the first row may be an edge", with_weights},
                 {"3 2 1\n1 2\n2 3", "3: 1-2 2-3", as_contest},
                 {"a b 0.5\nb c\nc d", "4: a-b b-c c-d", with_weights},
                 {"# Directed graph: x\n# From\tTo\n1\t2", "2: 1>2"},
                 {"% sym unweighted\n1 2", "2: 1-2", as_arcs},
                 {"# directed: false\n1 2", "2: 1-2"},
                 {"% bip\n1 1", "in:1: both sides"},
                 {"Source,Target,Type,Id,Weight\na,b,Directed,0,2.0", "2: a>b"},
                 {"from,to,label,count\na,b,\"x\ny\",2", "2: a-b a-b"},
                 {"source,target,n\na,b,2", "in:1: the column 'n' may bear"},
                 {"source,target\na;1,b\nc;2,b", "3: a;1-b b-c;2"},
                 {"a b c {}", "in:1: a name here holds a space"},
                 {"a caf\u00e9\ncafe\u0301 b", "3: a-caf\u00e9 b-caf\u00e9"},
                 {"digraph { charset=latin1; \"\xE9\" -> b }", "2: \u00e9>b"},
                 {"<?xml version='1.0' encoding='KOI8-R'?><graphml><graph><node id='\xC1'/>"
                  "<edge source='\xC1' target='\xC1'/></graph></graphml>",
                  "1: \u0430-\u0430"}});
}

TEST(GraphReader, ReadsTheTablesOfPandasAndR) {
  for (const char* content :
       {"\"from\" \"to\"\n\"1\" 5 6\n\"2\" 6 7", "\"V1\" \"V2\"\n\"1\" 5 6\n\"2\" 6 7",
        "\"\",\"V1\",\"V2\"\n\"1\",5,6\n\"2\",6,7", " source target\n0 5 6\n1 6 7",
        ",0,1\n0,5,6\n1,6,7", ",0,1\n9,5,6\n4,6,7", ",person,friend\n0,5,6\n1,6,7",
        "source,target\n5,6.0\n6,7.0\n7,"})
    expect_graphs({{content, "3: 5-6 6-7"}});
  expect_graphs({{"from\tto\n1\ta\tb\n2\tb\tc", "3: a-b b-c"},
                 {"0,1\na,b\nb,c", "3: a-b b-c"},
                 {"source,target,directed\na,b,True", "2: a>b"},
                 {"from to\n1 2 5\n2 3 7", "in:2: there is a third column"},
                 {"from to\n1 2 road\n2 3 rail", "3: 1-2 2-3", with_weights},
                 {"from to\n1 2 5\n2 3 7", "3: 1-2 2-3", with_weights},
                 {",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0", "in:1: this is an adjacency matrix"}});
}

TEST(GraphReader, TakesNoStrayLineForAnEdge) {
  for (const char* content :
       {"3 2\na b\nb c", "Friends - 2024\na b\nb c", "a \u2013 b\nb \u2013 c",
        "# Films directed by one person\na b\nb c", "a: [b]\nb: {a, c}\nc: [b]"})
    expect_graphs({{content, "3: a-b b-c"}});
  expect_graphs({{"1\n3 2\n1 2\n2 3", "in:2: this looks like a line 'n m': delete the count"},
                 {"3 2\n1 2\n2 3\n0 0", "in:1: this looks like a line 'n m': delete the last"},
                 {"1\n3 2\n1 2\n2 3", "3: 1-2 2-3 2-3", {Format::Edges}},
                 {"Graph 1\n1 2\n2 3\nGraph 2\n1 3", "in:4: a second graph"},
                 {"{0: [1, 2], 1: [0], 2: [0]}", "in:1: '{0' has an unmatched bracket"},
                 {"a -> b: 3\nb -> c: 4", "3: a>b b>c", with_weights},
                 {"graph [ node [ id 0 ] edge [ source 0 target 0 directed 1 ] ]", "1: 0>0"}});
  text::Lines labelled(text::Source::from_string("g.TGF", "1 a\n2 b\n#\n1 2"));
  EXPECT_THROW(graph::Reader(labelled, {}), InputError);
}

TEST(GraphReader, ReadsAdjacencyListsAndTheFormatsOfOtherPrograms) {
  const std::string banner = "%%MatrixMarket matrix coordinate ";
  for (const std::string& path :
       {std::string("1: 2\n2: 1 3\n3: 2"), banner + "pattern symmetric\n% c\n3 3 2\n2 1\n3 2",
        banner + "real symmetric\n3 3 3\n2 1 1.0e0\n3 2 1\n3 1 0",
        std::string("p tw 3 2\n1 2\nc x\n2 3"),
        std::string("*Network x\n*Vertices 3\n*Arcs\n*Edgeslist\n2 1 3"),
        std::string(
            "Creator \"x\"\ngraph\n[\nedge [ source 1 target 2 ] node [ id 1 graphics [ id 9 ] ]\n"
            "node [ id 2 ] node [ id 3 ] edge [ source 3 target 2 ] ]"),
        std::string(R"({"nodes": [{"name": 1}, {"name": 2}, {"name": 3}],
                        "links": [{"source": 0, "target": 1}, {"source": 1, "target": 2}]})")})
    expect_graphs({{path, "3: 1-2 2-3"}});
  expect_graphs({{"1: 2\n2: 1\n\n1: 2\n2: 1", "in:4: '1' has a row already"},
                 {"1: 2 3\n2: 1\n3:", "in: some vertices list each other"},
                 {"1: 2 3\n2: 1\n3:", "3: 1>2 1>3 2>1", as_directed},
                 {banner + "integer general\n2 2 1\n1 2 2", "2: 1>2"},
                 {banner + "pattern generl\n2 2 1\n1 2", "in:1: expected 'general'"},
                 {banner + "integer general\n2 2 1\n1 2 2", "2: 1>2 1>2", with_counts},
                 {banner + "pattern general\n2 3 0", "in:2: expected 'n n entries'"},
                 {banner + "pattern general\n2 2 9", "in:2: this line promises 9"},
                 {"*Vertices 2\n*Arcs\n1 2\n*Edges\n1 2", "in:5: directed and undirected"},
                 {"*Vertices 999999999999", "in:1: the graph has more vertices"},
                 {"graph [\nedge [ source 1 target 2 ]\n]", "in:2: the edge's source '1'"},
                 {"graph [\nnode [", "in:2: a '[' is never closed"},
                 {"{\"nodes\": [\n}", "in:2: this is not JSON"}});
}

TEST(GraphReader, TakesEachPartOfALayoutFromTheUser) {
  const auto with = [](input::GivenLayout layout, std::vector<std::string> columns = {}) {
    return ReadOptions{.layout = std::move(layout), .columns = std::move(columns)};
  };
  expect_graphs({{"id,a,b\n7,1,2\n8,2,3", "3: 1-2 2-3", with({}, {"A", "b"})},
                 {"0,1,2\n7,1,2\n8,2,3", "3: 1-2 2-3", with({.header = true}, {"2", "3"})},
                 {"x,y\na,b", "2: a-b", with({.header = true})},
                 {"id,a,b\n7,1,2", "in:2: there is a third column", with({.header = true})},
                 {"source,target\na,b", "4: a-b source-target", with({.header = false})},
                 {"#a #b\n#b c", "3: #a-#b #b-c", with({.comments = ""})},
                 {"; a\n#a b ; c", "2: #a-b", with({.comments = ";"})},
                 {"a b:c,d", "2: a b-c,d", with({.separator = ':'})},
                 {"a,b\n1,2", "in:1: --columns 'c' matches no header", with({}, {"a", "c"})}});
}

TEST(GraphReader, RefusesOnlyADoubtThatCouldChangeAVerdict) {
  expect_graphs({{"Source,Target\n#cats,#dogs\nowl,#cats", "in:2: a mark here may start a name"},
                 {"a,b\n#b,c\nb,d", "3: a-b b-d"},
                 {"#from to\na b\n#a c\nb d #far", "3: a-b b-d"},
                 {"a b\nb,c\nc;d\nd\te", "5: a-b b-c c-d d-e"},
                 {"1,2;\n2,3;", "3: 1-2 2-3"},
                 {"source,target,Remarks\n1,2,old", "2: 1-2"},
                 {"Source,Target\nFox [red,Hen", "2: Fox [red-Hen"},
                 {"0\t1\nant\tbee", "2: ant-bee"},
                 {"Source,Target,Type\na,b,Orienté", "2: a>b"},
                 {"Source,Target,Type\na,b,Non orienté", "2: a-b", as_arcs},
                 {"from,to,directed\na,b,maybe", "in:2: 'maybe' does not say"},
                 {"a -> New York\nNew York -> c", "3: New York>c a>New York"},
                 {"a -> b c\nb -> d", "in:1: 'b c' may be one name or several"},
                 {"4\n2\n0 1\n1 2", "in:1: these two lines look like counts"},
                 {"graph TD\n A --> B", "in:1: this is Mermaid"},
                 {"graph LR\n{ a -- b }", "2: a-b"},
                 {std::string("PK\3\4\0\0", 6), "in:1: is a spreadsheet"}});
}

TEST(GraphReader, TurnsJsonIntoRows) {
  for (
      const char* content :
      {"[[1, 2], [2, 3]]", R"([{"from": 1, "to": 2, "weight": NaN}, {"from": 2, "to": 3}])",
       R"({"1": [2], "2": [1, 3], "3": [2]})", R"({"source": [1, 2], "target": [2, 3]})",
       R"({"edges": [[1, 2, {"colour": "red"}], [2, 3, {}]]})",
       R"({"multigraph": false, "nodes": [1, 2, 3], "links": [[1, 2], [2, 1], [2, 3]]})",
       R"({"nodes": [{"name": "3"}, {"name": "2"}, {"name": "1"}], "links": [["1", "2"], ["2", "3"]]})"})
    expect_graphs({{content, "3: 1-2 2-3"}});
  for (
      const char* content :
      {R"({"nodes": [{"id": "a"}, {"id": "b"}], "edges": [{"source": "b", "target": "a", "directed": true}]})",
       R"({"nodes": [{"id": "a"}, {"id": "b"}], "edges": [{"from": "b", "to": "a", "arrows": "to"}]})",
       R"({"options": {"type": "mixed"}, "nodes": [{"key": "a"}, {"key": "b"}], "edges": [{"source": "b", "target": "a"}]})"})
    expect_graphs({{content, "2: b>a"}});
  expect_graphs({{R"([{"a": 1, "b": 2}])", "in:1: choose the two ends"},
                 {"[[1, 2, 3]]", "in:1: there is a third column"},
                 {R"([{"u": 1, "v": 2, "count": 2}])", "2: 1-2 1-2"},
                 {R"([{"from": 1, "to": 2, "arrows": "to"}, {"from": 2, "to": 3}])",
                  "in:1: directed and undirected"}});
}

TEST(GraphReader, AgreesWithEachFormatsOwnTool) {
  expect_graphs(
      {{"3 2 11\n9 2 5\n% c\n9 1 5 3 7\n9 2 7", "3: 1-2 2-3", {Format::Metis}},
       {"3 1\n\n3\n2", "3: 2-3", {Format::Metis}},
       {"2 1\n2\n", "in:1: METIS lists each edge", {Format::Metis}},
       {"graph { a, a -- b }", "2: a-b a-b"},
       {"// charset=latin1\ndigraph { é -> La\u00A0Paz }", "2: é>La\u00A0Paz"},
       {"digraph { \"\xE9\" -> b; graph [charset=l1] }", "2: é>b"},
       {"*Vertices 2\n2 a\n1 b\n*Arcs\n1 2", "2: b>a"},
       {"graph [ node [ id 1 label \"M&uuml;\" ]\n# \"\nedge [ source 1 target 1 label \"x\" ] ]",
        "1: Mü-Mü"}});
}

TEST(GraphReader, ReadsDimacs) {
  expect_graphs({{"c x\np edge 4 3\ne 1 2\ne 2 1\ne 3 3", "4: 1-2 3-3"},
                 {"p col 2 1\ne 1 2\ne 2 1", "2: 1-2"},
                 {"p sp 2 2\na 1 2 7\na 2 1 9", "2: 1>2 2>1"},
                 {"p edge 2 2\ne 1 2", "in:1: this line promises 2"},
                 {"p edge 2 1\ne 0 1", "in:2: expected a vertex from 1 to 2"},
                 {"p edge 2 1\na 1 2", "in:2: expected 'e u v'"}});
}

TEST(GraphReader, ReadsDot) {
  expect_graphs({{"/* c */ STRICT Graph\n\"g\"\n{ a -- b -- a; c }", "3: a-b"},
                 {R"(digraph{a:p:n->{b c}[x=<<b>y</b>>];"d"+"e"->-1.5})", "5: a>b a>c de>-1.5"},
                 {"graph {\n a --\n}", "in:3: expected a node"},
                 {"graph {\n a -> b }", "in:2: expected '--'"},
                 {"graph {\n \"a\n}", "in:2: this quote is never closed"},
                 {"graph {}\ngraph {}", "in:2: expected the end"},
                 {"graph " + std::string(100'000, '{'), "in:1: subgraphs nest deeper"}});
  std::string many;
  for (int vertex = 0; vertex < 15'000; ++vertex)
    many += fmt::format(" {}", vertex);
  expect_graphs(
      {{fmt::format("graph {{\n{{{0}}} -- {{{0}}}\n}}", many), "in:2: the graph has more"}});
}

TEST(GraphReader, AgreesWithGraphviz) {
  for (const std::string source :
       {"gvgen -g3,4", "gvgen -d -h3", "gvgen -k5 | dot", "echo 'graph{a,b--c; c--c; a--c; z}'",
        "echo 'digraph{subgraph s{a b} x->subgraph s{c}->{d->{e e}}; {subgraph s{q}}->r}'",
        "echo 'strict digraph{a->b->a->b; a->a; a->a}'",
        "echo 'graph{a--b[key=1]; b--a[key=1]; a--b[key=2]; node[x=y]; k=v}'"}) {
    const std::string list = tool_output(source + R"( | gvpr 'N{print($.name, " ", $.name, " 0")}
        E{print($.tail.name, isDirect($G) ? " -> " : " -- ", $.head.name, " 1")}')");
    expect_graphs({{tool_output(source), GraphReading(list, with_counts).graphs}});
  }
}

TEST(GraphReader, ReadsGraphMl) {
  const auto document = [](std::string_view body) {
    return fmt::format("<graphml>\n<graph edgedefault='directed'>\n{}\n"
                       "<node id='a'/><node id='b&amp;'/></graph></graphml>",
                       body);
  };
  const std::string edge = "<edge source='a' target='b&amp;'";
  std::string nested;
  for (int depth = 0; depth < 50'000; ++depth)
    nested += fmt::format("<node id='{}'><graph>", depth);
  for (int depth = 0; depth < 50'000; ++depth)
    nested += "</graph></node>";
  expect_graphs({{document(edge + "/>"), "2: a>b&"},
                 {document(edge + " directed='false'/>"), "2: a-b&"},
                 {document(nested), "50002:"},
                 {document(edge + "/>\n" + edge + " directed='false'/>"), "in:4: directed and"},
                 {document("<hyperedge/>"), "in:3: a hyperedge"},
                 {document("<edge source='a' target='c'/>"), "in:3: the edge's target 'c'"},
                 {document("<node id=a/>"), "in:3: malformed XML"}});
}

TEST(GraphReader, ReadsNautysFormats) {
  expect_graphs({{"A_", "2: 0-1"},
                 {"DQc", "5: 0-2 0-4 1-3 3-4"},
                 {">>graph6<<A_\n\nA?\n", "2: 0-1\n2:"},
                 {":Fa@x^", "7: 0-1 0-2 1-2 5-6"},
                 {"&DI?AO?", "5: 0>2 0>4 3>1 3>4"},
                 {"A_\nDQ", "in:2: 'DQ' is not graph6"},
                 {":Fa@x^\n;Fa", "in:2: incremental"},
                 {":~~~~~~~~", "in:1: the graph has more vertices"},
                 {"A_", "in:1: the file says", as_directed}});
}

TEST(GraphReader, SkipsATitleAboveEveryFormat) {
  for (const std::string graph :
       {"0 1", "p edge 2 1\ne 1 2", "graph {\n0 -- 1 }", "A_", "A_\nA_\nA?", ">>graph6<<A_",
        "<graphml><graph><node id='0'/></graph></graphml>"})
    expect_graphs({{"Roads of the region\n\n" + graph, GraphReading(graph).graphs}});
  EXPECT_EQ(GraphReading("# c\nMy roads\ngraph {\n}").notes,
            "in:2: skipped 'My roads' as a title\n");
  expect_graphs({{"My roads\ngraph {\n a -> b }", "in:3: expected '--'"},
                 {"strict\ngraph {\n a -- b -- a }", "2: a-b"},
                 {"Lyon Paris\nBo", "in: graph6 lines are mixed"}});
}

TEST(GraphReader, AgreesWithNauty) {
  // With 2, 4, 8 and 16 vertices, sparse6 has a padding of its own.
  for (const std::string source :
       {"geng -q 5", "geng -q 4 | nauty-copyg -qsh", "genrang -q -S1 -g -P9 70 3",
        "genrang -q -S2 -z -P3 9 9", "genrang -q -S3 -l1 -P3 2 30", "genrang -q -S4 -l1 -P5 4 99",
        "genrang -q -S5 -e3 8 99", "genrang -q -S6 -e4 16 200", "genrang -q -S8 -e40 300 2"}) {
    const bool directed = source.find("-z") != std::string::npos;
    const std::string found = GraphReading(tool_output("nauty-" + source)).graphs;
    std::istringstream listing(tool_output("nauty-" + source + " | nauty-listg -qe"));
    GraphReading expected("", {Format::Graph6});
    for (std::size_t order = 0, size = 0; listing >> order >> size;) {
      Graph listed{static_cast<Vertex>(order), std::vector<Edge>(size), directed};
      for (Edge& edge : listed.edges)
        listing >> edge.from >> edge.to;
      expected.describe({listed, Names::numbered(listed.order, 0)});
    }
    EXPECT_EQ(found, expected.graphs) << source;
  }
  // listg merges parallel edges, so they are counted: a 4-regular graph of order 6 has 12.
  const GraphReading regular(tool_output("nauty-genrang -q -S7 -r4 -m3 -l2 6 20"));
  EXPECT_EQ(std::ranges::count(regular.graphs, '-'), 20 * 12);
  expect_graphs({{tool_output("nauty-genspecialg -q -e300000"), "300000:"}});
}

TEST(GraphReader, ReadsOrRefusesDamagedFiles) {
  Random random(1);
  constexpr std::string_view noise = " \t\n,;\"{}<>-#:~?0123ab";
  for (const std::string_view sample :
       {"T\nu,v\n\"a b\",c\nd -> e\n", "3 2\n1 2\n2 3\n", "p edge 3 1\ne 1 2\n", ":Fa@x^\nDQc\n",
        "graph{a--{b \"c\"}[x=<y>]}", "<graphml><graph><node id='a'/></graph></graphml>"})
    for (int round = 0; round < 500; ++round) {
      std::string content(sample);
      for (int change = 0; change < 3; ++change)
        content[random.below(content.size())] = noise[random.below(noise.size())];
      EXPECT_NE(GraphReading(content).graphs, "") << content;
    }
}

} // namespace
} // namespace whowins::testing
