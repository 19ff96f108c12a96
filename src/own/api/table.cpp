// What <whowins/table.hpp> calls.
#include "own/mistakes/routine_check.hpp"
#include "own/query.hpp"
#include "search/repetition.hpp"

#include <whowins/table.hpp>

namespace whowins::detail {

struct TableState {
  TableState(const Limits& limits, const Setup& setup) : knowledge(limits, setup.misere) {}

  own::Knowledge knowledge;
  std::optional<own::Sweep> sweep{std::in_place, knowledge.engine, own::Sweep::Plan{}};
  StopReason stop_reason = StopReason::None;
  Statistics statistics;
};

AnyTable::AnyTable(const Limits& limits, const Setup& setup)
    : state_(std::make_unique<TableState>(limits, setup)) {}
AnyTable::AnyTable(AnyTable&&) noexcept = default;
AnyTable& AnyTable::operator=(AnyTable&&) noexcept = default;
AnyTable::~AnyTable() = default;

// A sum whose parts have cycles has no Grundy values to add, so it is swept whole.
void AnyTable::fill(const std::function<AnyPosition::Pointer(std::size_t)>& start) {
  const AnyPosition::Pointer first = start(0);
  if (!first)
    return;
  if (first->traits().is_partisan)
    throw std::invalid_argument("whowins: a table is for a game with one list of moves; for a "
                                "partisan game, ask one Solver for each canonical form");
  own::Query query(state_->knowledge, *first);
  own::RoutineCheck check(query.is_misere());
  std::optional<own::Sweep>& sweep = state_->sweep;
  const auto sweep_all = [&](bool splits) {
    sweep.emplace(query.engine(),
                  own::Sweep::Plan{own::exact_scale(*first), query.is_misere(), splits, true});
    AnyPosition::Pointer last;
    for (std::size_t index = 0; AnyPosition::Pointer position = start(index); ++index) {
      poll_deadline(own::steps_per_call);
      if (index == 0)
        check.run_if_due(*position, 0);
      if (!sweep->run(*position) || (index % 64 == 63 && query.must_stop(sweep->bytes()))) {
        query.must_stop(); // This records the limit that the sweep reached.
        return;
      }
      last = std::move(position);
    }
    if (last)
      check.run_if_due(*last, query.engine().nodes());
  };
  query.within_limits([&] {
    try {
      sweep_all(first->traits().has_parts && !query.is_misere());
    } catch (const search::Repetition&) {
      sweep_all(false);
    }
  });
  state_->stop_reason = query.stop_reason();
  state_->statistics = query.statistics();
  state_->statistics.table_bytes += sweep->bytes();
}

std::size_t AnyTable::size() const {
  return state_->sweep->size();
}

const AnyPosition& AnyTable::position(std::size_t index) const {
  return state_->sweep->position(static_cast<own::Sweep::Index>(index));
}

std::optional<std::size_t> AnyTable::find(const AnyPosition& position) const {
  const own::Sweep::Index index = state_->sweep->find(position);
  return index != own::KeyIndex::none ? std::optional<std::size_t>(index) : std::nullopt;
}

Row<std::uint32_t> AnyTable::row(std::size_t index) const {
  return state_->sweep->row(static_cast<own::Sweep::Index>(index));
}

std::optional<std::uint32_t> AnyTable::best_move(AnyPosition& position) const {
  return state_->sweep->best_move(position);
}

StopReason AnyTable::stop_reason() const {
  return state_->stop_reason;
}

Statistics AnyTable::statistics() const {
  return state_->statistics;
}

} // namespace whowins::detail
