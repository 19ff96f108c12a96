// Reads an edge list row by row, in the layout that `sniff_edges` detected. A contest's input,
// whose first row is "n m", is read as an edge list too, and is recognised at the end.

#include "base/text/strings.hpp"
#include "input/graph/ambiguous_comments.hpp"
#include "input/graph/contest.hpp"
#include "input/graph/edge_layout.hpp"
#include "input/graph/formats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace whowins::graph {
namespace {

/// A name that is the canonical spelling of a number, so that the value identifies it: 7, not 07.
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
  EdgeListReader(text::Lines& input, const ReadOptions& options)
      : input_(input), options_(options), layout_(sniff_edges(input, options)),
        directedness_(options) {}

  NamedGraph read() {
    for (input_.rewind_and_release(); input_.next();)
      if (!read_plain_pair())
        read_row();
    comments_.finish(list_.names);
    refuse_lists_after_arrows();
    if (!started_ && (!options_.format || must_be_contest()))
      input_.fail({}, "there is no graph here: expected lines of two vertices each, such as 'a b'");

    list_.graph.order = list_.names.size();
    const bool is_contest = heading_ && (must_be_contest() || heading_->is_likely(input_));
    list_.format = is_contest ? Format::Contest : Format::Edges;
    list_.columns = layout_.column_names;
    if (is_contest)
      heading_->apply(input_, list_);
    else
      note_doubtful_names(input_, list_.names);
    finish_edge_list(list_.graph, directedness_, options_, origin(input_, layout_.top));
    return std::move(list_);
  }

private:
  bool must_be_contest() const { return options_.format == Format::Contest; }

  /// The fast path: nearly every line of a large file is two numbers and one separator. Returns
  /// false for any other line.
  bool read_plain_pair() {
    std::string_view rest = input_.text();
    const Numeral from = take_numeral(rest);
    const bool is_separated = layout_.separator == input::any_separator
                                  ? rest.starts_with(' ') || rest.starts_with('\t')
                                  : rest.starts_with(layout_.separator);
    if (!started_ || !is_separated || from.name.empty() || !has_only_ends_)
      return false;
    rest.remove_prefix(1);
    const Numeral to = take_numeral(rest);
    if (to.name.empty() || !rest.empty())
      return false;
    add({vertex(from), vertex(to)}, 1);
    return true;
  }

  void read_row() {
    row_.read(input_, layout_.separator, layout_.comments);
    std::vector<std::string>& cells = row_.cells;
    if (!row_.comment.empty() && !options_.layout.comments)
      comments_.check(row_);
    if (input_.number() < layout_.top || (cells.empty() && list_.names.size() == 0))
      directedness_.scan_heading(input_);
    if (cells.empty())
      return;
    if (input_.number() < layout_.top || cells == layout_.header.cells)
      return input::note_skipped(input_, input_.number() < layout_.top ? "a title" : "a header");
    // A run of tabs usually just aligns the names. It could hide an empty cell only in a table with
    // a third column.
    if (layout_.separator == '\t' && layout_.columns.width == 0 &&
        (!options_.third_column || cells.size() > 3))
      std::erase(cells, "");
    if (row_.directed)
      directedness_.declare(*row_.directed, origin(input_));
    if (row_.has_attributes && layout_.separator == ' ' && cells.size() > 2)
      input_.fail("a name here contains a space, so the edge's ends are ambiguous: have networkx "
                  "write the list with delimiter=','");

    const auto [from, to] = layout_.columns.ends;
    if (cells.size() == 1 || (cell(to).empty() && cell(layout_.columns.third).empty())) {
      if (cells.size() == 1)
        refuse_other_separator();
      vertex(cells.size() == 1 ? cells.front() : cell(from));
      return;
    }
    if (row_.directed && cell(to).find(' ') != std::string::npos && !input_.text().ends_with('"'))
      phrases_after_arrows_.emplace_back(input_.number(), cell(to));
    const Edge edge{vertex(cell(from)), vertex(cell(to))};
    const bool is_heading = !std::exchange(started_, true) && consider_heading();
    add(edge, is_heading
                  ? 1
                  : layout_.columns.multiplicity(row_, options_, directedness_, origin(input_)));
  }

  std::string_view cell(std::size_t column) const { return row_.cell(column); }

  /// Fails if a row of one cell, such as "San Jose", could be an edge with a different separator.
  void refuse_other_separator() const {
    const std::string_view line =
        text::trim(input::without_comment(input_.text(), layout_.comments));
    if (options_.layout.separator || line.starts_with('"') || layout_.separator == ' ' ||
        layout_.separator == input::any_separator || line.find(layout_.separator) != line.npos)
      return;
    if (input::guess_separator(line, layout_.spaced_names ? "\t;," : "\t;, ") != '\0' ||
        has_arrow(line))
      input_.fail(fmt::format("{} may be an edge or one name: put {} between two names, or double "
                              "quotes around one",
                              text::quote(line), text::quote({&layout_.separator, 1})));
  }

  /// Fails if the right side of a row such as "a -> b c" could be a list of vertices.
  void refuse_lists_after_arrows() const {
    for (const auto& [line, name] : phrases_after_arrows_) {
      input::TableRow parts;
      parts.split(input_, name, ' ', false);
      const auto is_name = [this](const std::string& part) {
        return part.size() == 1 || list_.names.find(part);
      };
      if (parts.cells.size() > 1 && std::ranges::all_of(parts.cells, is_name))
        input_.fail({line}, fmt::format("{} may be one name or several: split line {} into one for "
                                        "each edge, or put the name in double quotes",
                                        text::quote(name), line));
    }
  }

  /// Called at the first edge, to note whether it could be the heading "n m". Returns true only if
  /// it must be, because the user gave the format.
  bool consider_heading() {
    const auto vertices = natural(cell(layout_.columns.ends[0]));
    const auto edges = natural(cell(layout_.columns.ends[1]));
    const std::string_view third = cell(layout_.columns.third);
    const bool fits = vertices && edges && (third.empty() || natural(third) > 0U) &&
                      !row_.directed && !row_.has_attributes;
    const std::size_t first_line = layout_.header.cells.empty() ? layout_.top : input_.number();
    const bool is_first = input_.number() == first_line;
    if (must_be_contest() && !(fits && is_first))
      input_.fail({first_line}, "expected a line 'n m': the numbers of vertices and edges");
    const bool may_be_one_test = input_.number() == first_line + 1 && list_.names[0] == "1";
    if (must_be_contest() ||
        (fits && (is_first || may_be_one_test) && !options_.format && layout_.columns.width == 0))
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
      if (name.empty())
        input_.fail("a cell is empty where a vertex belongs");
      if (const std::string_view flaw = flaw_of_name(name);
          !flaw.empty() && !options_.layout.separator &&
          (name.find('\n') != name.npos || (layout_.header.cells.empty() && !row_.has_attributes &&
                                            !input_.text().starts_with('"'))))
        input_.fail(fmt::format("{} {}. If it is a name, give {}", text::quote(name), flaw,
                                input_.option("separator")));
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

  text::Lines& input_;
  const ReadOptions& options_;
  const EdgeLayout layout_;
  const bool has_only_ends_ =
      layout_.columns.ends == EndColumns{0, 1} && layout_.columns.direction == EdgeColumns::none;
  Directedness directedness_;
  AmbiguousComments comments_{input_, layout_};
  std::vector<std::pair<std::size_t, std::string>> phrases_after_arrows_; ///< With their lines.
  EdgeRow row_;
  bool started_ = false;                  ///< Whether a row with two vertices has been read.
  std::optional<ContestHeading> heading_; ///< The first such row, while it can still be "n m".
  std::vector<Vertex> by_number_;         ///< Finds a numeral's vertex without hashing.
  NamedGraph list_;
};

} // namespace

NamedGraph read_edges(text::Lines& input, const ReadOptions& options) {
  return EdgeListReader(input, options).read();
}

} // namespace whowins::graph
