// Edge lists: the detection of their layout, and the ambiguous ones that must be refused.

#include "input/graph_reading.hpp"

namespace whowins::testing {
namespace {

TEST(EdgeList, ReadsEdgeListsAsPeopleSaveThem) {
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

TEST(EdgeList, RefusesAmbiguousEdgeLists) {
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

TEST(EdgeList, TellsContestInputFromAnEdgeList) {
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

TEST(EdgeList, SplitsCellsAtBarsUnlessTheyBelongToNames) {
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

TEST(EdgeList, FollowsTheHintsInAFile) {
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
                 {"source,target,n\na,b,2", "in:1: the column 'n' may affect"},
                 {"source,target\na;1,b\nc;2,b", "3: a;1-b b-c;2"},
                 {"a b c {}", "in:1: a name here contains a space"},
                 {"a caf\u00e9\ncafe\u0301 b", "3: a-caf\u00e9 b-caf\u00e9"},
                 {"digraph { charset=latin1; \"\xE9\" -> b }", "2: \u00e9>b"},
                 {"<?xml version='1.0' encoding='KOI8-R'?><graphml><graph><node id='\xC1'/>"
                  "<edge source='\xC1' target='\xC1'/></graph></graphml>",
                  "1: \u0430-\u0430"}});
}

TEST(EdgeList, ReadsTheTablesOfPandasAndR) {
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

TEST(EdgeList, TakesNoStrayLineForAnEdge) {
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

TEST(EdgeList, TakesEachPartOfALayoutFromTheUser) {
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

TEST(EdgeList, RefusesOnlyAnAmbiguityThatCouldChangeAVerdict) {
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

} // namespace
} // namespace whowins::testing
