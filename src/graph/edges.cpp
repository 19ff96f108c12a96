#include "graph/assembly.hpp"
#include "graph/contest.hpp"
#include "graph/edge_layout.hpp"
#include "graph/formats.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace whowins::graph {
namespace {

/// A name that is the one spelling of its number.
struct Numeral {
  std::string_view name;
  std::uint64_t value = 0;
};

/// Takes the numeral that `rest` starts with; its name is empty if there is none.
Numeral take_numeral(std::string_view& rest) {
  const std::size_t longest = rest.starts_with('0') ? 1 : std::min<std::size_t>(rest.size(), 18);
  std::uint64_t value = 0;
  std::size_t length = 0;
  for (; length < longest && text::is_digit(rest[length]); ++length)
    value = value * 10 + static_cast<unsigned>(rest[length] - '0');
  const Numeral numeral{rest.substr(0, length), value};
  rest.remove_prefix(length);
  return numeral;
}

class EdgeListReader {
public:
  EdgeListReader(Input& input, const ReadOptions& options)
      : input_(input), options_(options), layout_(survey_edges(input)), orientation_(options) {
    if (!options_.third_column)
      options_.third_column = layout_.stated_third;
  }

  NamedGraph read() {
    for (input_.rewind_for_good(); input_.next();)
      if (!read_plain_pair())
        read_row();
    if (!started_ && (!options_.format || must_be_contest()))
      input_.fail({}, "there is no graph here: expected lines of two vertices each, such as 'a b'");

    list_.graph.order = list_.names.size();
    list_.graph.directed = orientation_.directed();
    const bool is_contest = heading_ && (must_be_contest() || heading_->is_likely(input_));
    list_.format = is_contest ? Format::Contest : Format::Edges;
    if (is_contest)
      heading_->apply(input_, list_);
    else
      note_doubtful_names(input_, list_.names);
    if (!list_.graph.directed)
      settle_both_ways();
    check_bundles(list_.graph, origin(input_, 0));
    return std::move(list_);
  }

private:
  using ThirdColumn = ReadOptions::ThirdColumn;

  bool must_be_contest() const { return options_.format == Format::Contest; }

  /// Nearly every line of a large file is two numbers and one separator.
  bool read_plain_pair() {
    std::string_view rest = input_.text();
    const Numeral from = take_numeral(rest);
    if (!started_ || layout_.from_column != 0 || layout_.to_column != 1 || from.name.empty() ||
        !rest.starts_with(layout_.separator))
      return false;
    rest.remove_prefix(1);
    const Numeral to = take_numeral(rest);
    if (to.name.empty() || !rest.empty())
      return false;
    add({vertex(from), vertex(to)}, 1);
    return true;
  }

  void read_row() {
    row_.read(input_, layout_.separator);
    std::vector<std::string>& cells = row_.cells;
    if (input_.number() < layout_.first_line && (cells.empty() || cells != layout_.header))
      orientation_.hear(input_);
    if (cells.empty())
      return;
    if (input_.number() < layout_.first_line || cells == layout_.header)
      return note_skipped(input_, cells == layout_.header ? "a header" : "a title");
    if (row_.separator == '\t' && layout_.header.empty())
      drop_alignment();
    if (row_.separator == ' ' && layout_.separator != ' ' && !row_.directed && cells.size() > 1 &&
        is_one_spaced_name())
      cells.assign(1, std::string(content_of(input_.text())));
    if (row_.directed)
      orientation_.state(*row_.directed, origin(input_));
    if (const std::string type = text::ascii_lower(cell(layout_.type_column));
        type.ends_with("directed") || type == "true" || type == "false")
      orientation_.state(type == "directed" || type == "true", origin(input_));

    const bool lone = cells.size() == 1 ||
                      (cell(layout_.to_column).empty() && cell(layout_.third_column).empty());
    if (lone) {
      vertex(cells.size() == 1 ? cells.front() : cell(layout_.from_column));
      return;
    }
    const Edge edge{vertex(cell(layout_.from_column)), vertex(cell(layout_.to_column))};
    const bool is_heading = !std::exchange(started_, true) && consider_heading();
    add(edge, is_heading ? 1 : multiplicity());
  }

  std::string_view cell(std::size_t column) const { return row_.cell(column); }

  /// Runs of tabs line names up. Only in a table with a third column could they hide an empty cell.
  void drop_alignment() {
    if (!options_.third_column || row_.cells.size() > 3)
      std::erase(row_.cells, "");
  }

  /// Judges a row such as "San Jose", which has spaces where the others have a separator.
  bool is_one_spaced_name() const {
    if (natural(cell(0)) && natural(cell(1)))
      return false;
    if (!layout_.spaced_names && layout_.separator != '\t' &&
        !(list_.names.find(cell(0)) || list_.names.find(cell(1))))
      input_.fail(fmt::format("{} may be an edge or one name: put '{}' between two names, or "
                              "double quotes around one",
                              text::quote(content_of(input_.text())), layout_.separator));
    return layout_.spaced_names;
  }

  std::uint32_t multiplicity() {
    const std::string_view third = cell(layout_.third_column);
    const bool has_more = row_.cells.size() > std::max(layout_.third_column, layout_.to_column) + 1;
    return third.empty() && !has_more ? 1 : copies_in(third, options_, origin(input_));
  }

  /// Called at the first edge, which may turn out to be none.
  bool consider_heading() {
    const auto vertices = natural(cell(layout_.from_column));
    const auto edges = natural(cell(layout_.to_column));
    const std::string_view third = cell(layout_.third_column);
    const bool fits = vertices && edges && (third.empty() || natural(third) > 0U) &&
                      !row_.directed && !row_.has_attributes;
    const bool is_first = input_.number() == layout_.first_line;
    if (must_be_contest() && !(fits && is_first))
      input_.fail({layout_.first_line}, "expected a line 'n m': the numbers of vertices and edges");
    const bool may_be_one_test = input_.number() == layout_.first_line + 1 && list_.names[0] == "1";
    if (must_be_contest() ||
        (fits && (is_first || may_be_one_test) && !options_.format && layout_.header.empty()))
      heading_.emplace(*vertices, *edges, input_.number(), !third.empty(), !is_first);
    return must_be_contest();
  }

  Vertex vertex(std::string_view name) {
    if (const std::optional<std::uint64_t> number = natural(name)) {
      std::string_view rest = name;
      if (const Numeral numeral = take_numeral(rest);
          rest.empty() || (layout_.drops_decimals && rest == ".0"))
        return vertex(numeral);
      if (heading_)
        heading_->see_vertex(*number, input_.number());
    } else if (must_be_contest()) {
      input_.fail("expected a whole number, but found " + text::quote(name));
    } else {
      check_vertex_name(input_, name);
      heading_.reset();
    }
    return checked_intern(list_.names, name, origin(input_));
  }

  Vertex vertex(Numeral numeral) {
    if (heading_)
      heading_->see_vertex(numeral.value, input_.number());
    const auto place = static_cast<std::size_t>(numeral.value);
    if (numeral.value < by_number_.size() && by_number_[place] != no_vertex)
      return by_number_[place];
    const Vertex found = checked_intern(list_.names, numeral.name, origin(input_));
    // The table stays in proportion to the graph, however large a number is.
    if (numeral.value < 16 * std::uint64_t{list_.names.size()}) {
      by_number_.resize(std::max(by_number_.size(), place + 1), no_vertex);
      by_number_[place] = found;
    }
    return found;
  }

  void add(Edge edge, std::uint32_t copies) {
    check_size(list_.graph.edges.size() + 1, origin(input_));
    if (copies > 0)
      list_.graph.add(edge, copies);
    if (heading_)
      heading_->count_row(edge);
  }

  void settle_both_ways() {
    if (options_.both_ways == ReadOptions::BothWays::One)
      merge_both_ways(list_.graph);
    else if (!options_.both_ways && lists_both_ways(list_.graph))
      input_.fail({layout_.first_line},
                  fmt::format("every edge is listed both ways: give {} to say how "
                              "many edges 'a b' and 'b a' are{}",
                              input_.option("both-ways", "one|two"),
                              orientation_.is_stated()
                                  ? ""
                                  : ", or " + input_.option("directed") + " if they are arcs"));
  }

  Input& input_;
  ReadOptions options_;
  const EdgeLayout layout_;
  Orientation orientation_;
  EdgeRow row_;
  bool started_ = false;                  ///< Whether a row with two vertices has been read.
  std::optional<ContestHeading> heading_; ///< The first such row, while it can still be "n m".
  std::vector<Vertex> by_number_;         ///< A cache that spares numerals the hashing.
  NamedGraph list_;
};

} // namespace

NamedGraph read_edges(Input& input, const ReadOptions& options) {
  return EdgeListReader(input, options).read();
}

} // namespace whowins::graph
