#include "api/position_state.hpp"

#include "graph/assembly.hpp"
#include "rules/graph_game.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

namespace whowins {
namespace {

using detail::PositionState;

Position read_position(const games::Game& game, Input input, const Options& options,
                       const Limits& limits) {
  const Deadline deadline = Deadline::after(limits.time, limits.stop);
  const LimitScope scope(deadline, text::unread);
  rules::Settings settings = detail::settings_of(game, options);
  if (game.read_option_files != nullptr)
    game.read_option_files(settings);
  text::Lines lines = detail::open(std::move(input), deadline, settings.text("encoding"));
  if (game.open_graph != nullptr)
    return detail::position_on(graph::Reader(lines, rules::read_options(settings)).read(), game,
                               settings);
  auto playable = game.open(lines, settings);
  return Position(std::make_unique<PositionState>(
      PositionState{game, std::move(settings), std::move(playable)}));
}

Position position_from_edges(const games::Game& game, const EdgeList& list,
                             const Options& options) {
  if (game.open_graph == nullptr)
    throw InputError(fmt::format("{} is not played on a graph", game.name()));
  if (list.order > graph::most_vertices || list.edges.size() > graph::most_edges)
    throw InputError(fmt::format("a graph may have {} vertices and {} edges", graph::most_vertices,
                                 graph::most_edges));
  rules::Settings settings = detail::settings_of(game, options);
  graph::NamedGraph named;
  named.graph = {list.order, {}, list.directed || settings.has("directed")};
  if (list.names.empty())
    named.names = Names::numbered(list.order, 0);
  for (const std::string& name : list.names)
    named.names.intern(name);
  if (named.names.size() != list.order || list.names.size() > list.order)
    throw InputError(fmt::format("{} vertices need as many distinct names", list.order));
  named.graph.edges.reserve(list.edges.size());
  for (const auto& [from, to] : list.edges) {
    if (std::max(from, to) >= list.order)
      throw InputError(
          fmt::format("the edge {} {} has an end that is not below {}", from, to, list.order));
    named.graph.edges.push_back({from, to});
  }
  return detail::position_on(std::move(named), game, std::move(settings));
}

} // namespace

const games::Game& games::game_named(std::string_view name) {
  const auto* const game = std::ranges::find(registry, name, &Game::name);
  if (game == registry.end())
    throw InputError("there is no game " + text::quote(name));
  return **game;
}

rules::Settings detail::settings_of(const games::Game& game, const Options& options) {
  rules::Settings settings(game.rules.options);
  for (const auto& [name, value] : options)
    settings.set(name, value);
  return settings;
}

text::Lines detail::open(Input input, const Deadline& deadline,
                         const std::optional<std::string>& encoding) {
  text::Lines lines(input.content ? text::Source::from_string(input.name, *std::move(input.content))
                                  : text::Source::open(input.name),
                    std::move(input.on_note));
  lines.set_deadline(deadline);
  if (encoding)
    lines.set_encoding(*encoding);
  return lines;
}

Position detail::position_on(graph::NamedGraph graph, const games::Game& game,
                             rules::Settings settings) {
  std::string line = std::move(graph.line);
  auto playable = game.open_graph(std::move(graph), settings);
  return Position(std::make_unique<PositionState>(
      PositionState{game, std::move(settings), std::move(playable), std::move(line)}));
}

Position::Position(std::string_view game, Input input, const Options& options, const Limits& limits)
    : Position(read_position(games::game_named(game), std::move(input), options, limits)) {}
Position::Position(std::string_view game, const EdgeList& graph, const Options& options)
    : Position(position_from_edges(games::game_named(game), graph, options)) {}
Position::Position(std::unique_ptr<PositionState> state) : state_(std::move(state)) {}
Position::Position(Position&& other) noexcept = default;
Position& Position::operator=(Position&& other) noexcept = default;
Position::~Position() = default;

std::string_view Position::to_move() const {
  return state_->playable->to_move().id;
}

std::string Position::situation() const {
  return text::capitalised(state_->playable->situation());
}

std::optional<Ending> Position::ending() const {
  return state_->playable->ending();
}

std::vector<std::string> Position::moves() const {
  return ending() ? std::vector<std::string>() : state_->playable->legal_moves();
}

void Position::play(std::string_view move) {
  if (ending())
    throw InputError("the game is over");
  state_->history.push_back(state_->playable->enter(move));
}

void Position::undo() {
  if (state_->history.empty())
    throw InputError("there is no move to take back");
  state_->playable->undo();
  state_->history.pop_back();
}

const std::vector<std::string>& Position::history() const {
  return state_->history;
}

} // namespace whowins
