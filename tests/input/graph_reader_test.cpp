// The graph formats other than edge lists, and the names of vertices.

#include "input/graph_reading.hpp"

#include <cstdio>
#include <sstream>

namespace whowins::testing {
namespace {

std::string tool_output(const std::string& command) {
  std::string output;
  FILE* const pipe = popen(command.c_str(), "r");
  for (int c = 0; pipe != nullptr && (c = std::fgetc(pipe)) != EOF;)
    output += static_cast<char>(c);
  EXPECT_TRUE(pipe != nullptr && pclose(pipe) == 0 && !output.empty()) << command;
  return output;
}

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
                 {"a 2\nb {}\n",
                  "in:1: the file ends before all neighbours of 'a'",
                  {.format = graph::Format::Multiline}},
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

TEST(GraphReader, ReadsNautyFormats) {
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
  // With 2, 4, 8 and 16 vertices, sparse6 has a special rule for padding.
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
