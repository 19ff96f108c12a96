#include "geography/stored.hpp"

#include "geography/directed/directed_cursor.hpp"
#include "geography/directed/lemmas/store.hpp"
#include "geography/undirected/undirected_edge.hpp"

#include <bitset>

namespace whowins::geography {
namespace {

using checkpoint::LineReader;

std::vector<Edge> read_aliases(LineReader& reader) {
  std::vector<Edge> aliases;
  for (reader.next_line(); reader.word() == "alias"; reader.next_line()) {
    const auto [vertex, alias] = reader.numbers<2>();
    reader.require(vertex != alias, "a vertex is its own alias");
    aliases.push_back({vertex, alias});
  }
  return aliases;
}

Snapshot read_snapshot(LineReader& reader) {
  const std::string_view word = reader.word();
  reader.require(word == "undirected-edge" || word == "directed-edge" || word == "directed-vertex",
                 "a line starts with an unknown word");
  const auto [order, token] = reader.numbers<2>();
  reader.require(token < order, "the token's vertex is out of range");
  Snapshot root{{order, {}, word != "undirected-edge"},
                word == "directed-vertex" ? Uses::Vertices : Uses::Edges,
                token};
  for (root.aliases = read_aliases(reader); reader.word() == "edge"; reader.next_line()) {
    const auto [from, to, count] = reader.numbers<3>();
    reader.require(std::max(from, to) < order && count > 0 && (root.graph.directed || count == 1),
                   "an edge has an invalid vertex or count");
    root.graph.add({from, to}, count);
  }
  return root;
}

std::unique_ptr<lemmas::Store> read_lemmas(LineReader& reader) {
  using namespace lemmas;
  ArcSet set(read_aliases(reader));
  for (; reader.word() == "arc"; reader.next_line()) {
    const auto [from, to, generation] = reader.numbers<3>();
    const std::size_t next_id = set.arcs().size();
    reader.require(next_id < max_arcs && generation <= max_arcs &&
                       set.add_arc({from, to}, static_cast<std::uint16_t>(generation)) == next_id,
                   "an arc is repeated, has an invalid generation, or is one too many");
  }
  auto store = std::make_unique<Store>(std::move(set));
  std::vector<CountRange> ranges;
  for (std::size_t added = 1; !reader.at_end(); reader.next_line(), ranges.clear(), ++added) {
    const bool won = reader.word() == "won";
    reader.require(won || reader.word() == "lost", "a line starts with an unknown word");
    const auto [name, generation, work] = reader.next_numbers<3>();
    const Vertex token = store->add_vertex(name);
    reader.require(generation <= max_arcs && token < 4 * max_arcs,
                   "a lemma has an invalid vertex or generation");
    for (std::bitset<max_arcs> has_range; reader.has_numbers();) {
      const auto [arc, least, most] = reader.next_numbers<3>();
      reader.require(arc < store->arc_set().arcs().size() && !has_range[arc] && least <= most &&
                         most <= unbounded && least < unbounded,
                     "a range has an unknown or repeated arc, or invalid limits");
      has_range[arc] = true;
      ranges.push_back(CountRange::of(arc, least, most));
    }
    store->add(token, {{won, static_cast<std::uint16_t>(generation), work}, ranges});
    if (added % 1024 == 0) {
      reader.deadline().check("the checkpoint was not read to its end");
      store->recycle();
    }
  }
  return store;
}

} // namespace

void GraphCursor::write_position(const search::LineSink& line) const {
  const auto [graph, uses, token, aliases] = snapshot();
  line(!graph.directed       ? "undirected-edge"
       : uses == Uses::Edges ? "directed-edge"
                             : "directed-vertex",
       std::array{graph.order, token});
  for (const Edge alias : aliases)
    line("alias", alias.ends());
  for (EdgeId id = 0; const Edge edge : graph.edges)
    line("edge", std::array{edge.from, edge.to, graph.count(id++)});
}

void lemmas::Store::write(std::size_t max_lemmas, std::uint32_t least_work,
                          const search::LineSink& line) const {
  line("ranges", {});
  for (const Edge alias : arcs_.aliases())
    line("alias", alias.ends());
  for (const ArcSet::Arc& arc : arcs_.arcs())
    line("arc", std::array<std::uint32_t, 3>{arc.names.from, arc.names.to, arc.generation});
  least_work = std::max(least_work, work_threshold(max_lemmas));
  std::vector<std::uint32_t> fields;
  for_each([&](Vertex token, const Lemma& lemma) {
    if (lemma.facts.work < least_work)
      return;
    fields = {arcs_.vertices()[token].name, lemma.facts.generation, lemma.facts.work};
    for (const CountRange range : lemma.ranges)
      fields.insert(fields.end(), {range.arc, range.least, range.most});
    line(lemma.facts.won ? "won" : "lost", fields);
  });
}

std::unique_ptr<GraphCursor> restore(const Snapshot& snapshot) {
  if (!snapshot.graph.directed) {
    // Release 1.0 wrote orders that were rounded up to as much as this.
    constexpr std::size_t max_isolated_vertices = 256;
    if (snapshot.graph.order > max_isolated_vertices + 2 * snapshot.graph.edges.size())
      return nullptr;
    return undirected_cursor(snapshot.graph, snapshot.token);
  }
  ArcPosition position = ArcPosition::restored(snapshot);
  position.start_at(position.token());
  if (position.reduce().verdict != Verdict::Unknown)
    return nullptr;
  return std::make_unique<DirectedCursor>(std::move(position));
}

checkpoint::StoredPart read_part(LineReader& reader) {
  if (reader.line() == "ranges")
    return {.cache = read_lemmas(reader)};
  return {restore(read_snapshot(reader))};
}

} // namespace whowins::geography
