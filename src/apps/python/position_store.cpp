#include "apps/python/position_store.hpp"

#include "apps/python/package.hpp"

#include <algorithm>
#include <cmath>

namespace whowins::python {

namespace {

/// None stands for `Unknown`.
std::optional<Verdict> verdict_named(py::handle given) {
  if (given.is_none())
    return Verdict::Unknown;
  for (const Verdict verdict : {Verdict::Lose, Verdict::Win, Verdict::Draw, Verdict::Unknown})
    if (py::isinstance<py::str>(given) &&
        PyUnicode_CompareWithASCIIString(given.ptr(), std::string(to_string(verdict)).c_str()) == 0)
      return verdict;
  return std::nullopt;
}

/// `open` is what None stands for. An infinite float stands for the same as a huge integer.
std::optional<detail::Score> lead_given(py::handle given, detail::Score open) {
  if (given.is_none())
    return open;
  if (PyFloat_Check(given.ptr()) && std::isinf(PyFloat_AsDouble(given.ptr())))
    return PyFloat_AsDouble(given.ptr()) > 0 ? detail::unbounded : -detail::unbounded;
  return PyIndex_Check(given.ptr()) != 0 ? std::optional(score_of(given)) : std::nullopt;
}

detail::Bounds bounds_given(const py::object& given, bool is_for_points) {
  if ((PyTuple_Check(given.ptr()) || PyList_Check(given.ptr())) && py::len(given) == 2) {
    const py::object least = given[py::int_(0)];
    const py::object most = given[py::int_(1)];
    if (is_for_points) {
      const auto lower = lead_given(least, -detail::unbounded);
      if (const auto upper = lead_given(most, detail::unbounded); lower && upper)
        return {*lower, *upper};
    } else if (const auto lower = verdict_named(least), upper = verdict_named(most);
               lower && upper) {
      return detail::bounds_of(*lower, *upper);
    }
  }
  throw py::type_error(
      std::string("bounds() must return the least and the most that the player to move can get, "
                  "as two ") +
      (is_for_points ? "integers" : "verdicts") + ", not " + std::string(py::repr(given)) +
      "; if it means something else, rename it");
}

} // namespace

detail::Score score_of(py::handle integer) {
  int overflow = 0;
  const long long read = PyLong_AsLongLongAndOverflow(
      owned(call_python(PyNumber_Index, integer.ptr())).ptr(), &overflow);
  return overflow != 0 ? overflow * detail::unbounded : detail::bound_of(read);
}

PositionStore::~PositionStore() {
  for (const Facts& each : facts_.from(0))
    each.game.dec_ref();
}

Verdict PositionStore::ask_verdict(py::handle game) {
  const PythonRule& rule = rules.class_of(game).verdict;
  const py::object given = rule ? rule(game) : py::none();
  if (const std::optional<Verdict> verdict = verdict_named(given))
    return *verdict;
  throw py::value_error("verdict() must return 'Win', 'Lose', 'Draw' or None, not " +
                        std::string(py::repr(given)));
}

detail::Bounds PositionStore::bounds(Number number) {
  bounds_.resize(facts_.size());
  if (!bounds_[number]) {
    const py::handle game = facts_[number].game;
    const PythonRule& rule = rules.class_of(game).bounds;
    bounds_[number] = bounds_given(rule ? rule(game) : py::make_tuple(py::none(), py::none()),
                                   rules.traits().has_gain);
  }
  return bounds_[number].value();
}

std::uint64_t PositionStore::hash_of(py::handle game) {
  const Py_hash_t hash = call_python(PyObject_Hash, game.ptr());
  if (hash == -1)
    throw py::error_already_set();
  return static_cast<std::uint64_t>(hash);
}

PositionStore::Number PositionStore::find(py::handle game, std::uint64_t hash) const {
  return index_.find(hash,
                     [&](Number number) { return rules.are_equal(facts_[number].game, game); });
}

PositionStore::Number PositionStore::intern(py::handle game) {
  const PositionClass& cls = rules.class_of(game);
  if (cls.play)
    watch_.count_call();
  const std::uint64_t hash = hash_of(game);
  if (const Number known = find(game, hash); known != unknown)
    return known;
  watch_.count_call();
  const Facts facts{.game = game, .verdict = cls.verdict ? ask_verdict(game) : Verdict::Unknown};
  const auto number = static_cast<Number>(facts_.size());
  index_.add(hash, number);
  for (int side = 0; side < (rules.traits().is_partisan ? 2 : 1); ++side) {
    facts_.push_back(facts);
    game.inc_ref();
  }
  if (facts.verdict != Verdict::Unknown) // The game is over, so `moves` must not be called.
    set_move_count(number, 0);
  return number;
}

py::object PositionStore::list_moves(py::handle game, Side side) {
  if (!rules.traits().lists_parts || !py::type::handle_of(game).is(package().sum))
    return tuple_of(rules.moves_of(game, side));
  const PositionClass& sum = rules.class_of(game);
  py::list listed;
  for (const py::object summands = sum.parts(game); const py::handle part : summands) {
    py::list options;
    for (const py::object given = list_moves(part); const py::handle option : given)
      options.append(parts_in(py::reinterpret_borrow<py::object>(option), part));
    listed.append(options);
  }
  return tuple_of(sum.moves(game, listed));
}

// An iterator would be empty when it is read again, and a text is a position, not its letters.
py::object PositionStore::parts_in(py::object option, py::handle game) {
  if (PyTuple_Check(option.ptr()))
    return option;
  if (PySequence_Check(option.ptr()) == 0 || PyUnicode_Check(option.ptr()) ||
      PyBytes_Check(option.ptr()))
    throw py::type_error(
        "splits= must give each option as a sequence of parts, such as (3, 4) or (3,), but for " +
        std::string(py::repr(game)) + " it gave " + std::string(py::repr(option)));
  return tuple_of(std::move(option));
}

py::object PositionStore::tuple_of(py::object listed) {
  watch_.count_call();
  if (!PyList_CheckExact(listed.ptr()) && !PyTuple_CheckExact(listed.ptr())) {
    py::list items;
    iterate(listed, [&](const py::object& item) {
      items.append(item);
      watch_.count_call();
    });
    listed = std::move(items);
  }
  return owned(PySequence_Tuple(listed.ptr()));
}

void PositionStore::set_move_count(Number number, std::uint32_t count) {
  facts_[number].move_count = count;
  last_terminal_ = count == 0 ? number : last_terminal_;
}

// A changed parameter most often affects the moves of every position, or how the game ends. So this
// picks the first root, whose moves are the likeliest to be cached, the last two roots, a terminal
// position, and the one numbered just before it, which is likely to be near the end too. It adds a
// random sample, whose size is a small fraction of the number of positions that are new since the
// last audit.
std::vector<PositionStore::Number> PositionStore::choose_for_audit(Number root) {
  constexpr std::size_t max_for_full_audit = 64;
  const std::size_t new_positions = facts_.size() - std::exchange(size_at_audit_, facts_.size());
  const Number previous_root = std::exchange(last_root_, root);
  if (rules.are_known_to_be_unchanged() || previous_root == unknown)
    return {};
  std::vector<Number> chosen{0, previous_root, root, last_terminal_,
                             std::max(last_terminal_, 1U) - 1};
  if (facts_.size() <= max_for_full_audit)
    std::ranges::copy(std::views::iota(Number{0}, static_cast<Number>(facts_.size())),
                      std::back_inserter(chosen));
  for (std::size_t left = 1 + std::min<std::size_t>(new_positions / 16, 1000); left > 0; --left)
    chosen.push_back(static_cast<Number>(random_() % facts_.size()));
  std::ranges::sort(chosen);
  chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
  return chosen;
}

void PositionStore::visit_references(const VisitReference& visit) const {
  rules.visit_references(visit);
  held_objects.visit_list(visit);
  for (const Facts& each : facts_.from(0))
    visit(each.game);
}

// Where a move costs no call, the cache saves only the listing. It then stays about as small as the
// positions themselves, however many moves they have.
std::uint32_t PositionStore::allocate_slots(std::vector<std::uint32_t>& slots,
                                            std::uint32_t count) const {
  const std::size_t most = !caches_moves_           ? 0
                           : rules.has_free_moves() ? 8192 + 4 * facts_.size()
                                                    : SIZE_MAX;
  if (slots.size() + count > std::min(most, std::size_t{1} << 25U))
    return unknown;
  slots.resize(slots.size() + count, unknown);
  return static_cast<std::uint32_t>(slots.size() - count);
}

} // namespace whowins::python
