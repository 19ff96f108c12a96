#include "api/position_reader.hpp"
#include "base/text/strings.hpp"

namespace whowins {
namespace {

using detail::PositionReader;
using detail::PositionState;

Position read_position(const games::Game& game, Input input, const Options& options,
                       const Deadline& deadline) {
  const LimitScope scope(deadline, text::unread_message);
  return PositionReader(game, std::move(input), options, deadline).read();
}

} // namespace

const games::Game& games::game_named(std::string_view name) {
  const auto game = std::ranges::find(registry, name, &Game::name);
  if (game == registry.end())
    throw InputError("there is no game " + text::quote(name));
  return **game;
}

void PositionState::write_heading(const input::Settings& options, proof::Script& script) const {
  script.field("game", game.name());
  for (const input::Option& option : options.table())
    for (const std::string& value : options.list(option.name))
      script.field(option.name, value);
  script.field("input", playable->fingerprint());
}

Position::Position(std::string_view game, Input input, const Options& options, const Limits& limits)
    : Position(read_position(games::game_named(game), std::move(input), options,
                             Deadline::after(limits.time, limits.stop))) {}
Position::Position(std::string_view game, const EdgeList& graph, const Options& options)
    : Position(PositionReader::from_edges(games::game_named(game), graph, options)) {}
Position::Position(std::unique_ptr<PositionState> state) : state_(std::move(state)) {}
Position::Position(Position&& other) noexcept = default;
Position& Position::operator=(Position&& other) noexcept = default;
Position::~Position() = default;

std::array<Player, 2> Position::players() const {
  return state_->playable->players();
}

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

std::vector<MoveRow> Position::move_groups() const {
  return state_->playable->move_groups();
}

Picture Position::picture(const Report& grounds) const {
  return state_->playable->picture(grounds);
}

std::optional<std::string> Position::describe_input() const {
  return state_->playable->describe_input();
}

std::optional<std::string> Position::restated_input() const {
  return state_->playable->restated_input();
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
