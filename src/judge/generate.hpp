// Random legal inputs. A seed gives the same ones on every platform.
#pragma once

#include "rules/battle.hpp"
#include "rules/levels.hpp"
#include "rules/piece.hpp"
#include "rules/random.hpp"

namespace whowins::judge {

/// A count, then the exits.
std::string levels_text(const rules::Levels& levels);

/// Exactly `turns` turns, and `doubles` doubles if given. Throws `text::InputError` if it finds
/// none.
rules::Battle exact_battle(Vertex moves, std::size_t turns, std::optional<std::size_t> doubles,
                           rules::Random& random);

/// The walk visits `visited` of the locations, then leaves or joins itself.
rules::Levels random_levels(std::size_t size, std::size_t visited, bool leaves,
                            rules::Random& random);

/// Distinct fields, in random order.
std::vector<rules::Field> random_coins(unsigned rounds, std::uint64_t count, rules::Random& random);

/// Without loops or parallel edges, in DIMACS format, which states direction and size.
std::string random_graph_text(Vertex order, std::uint64_t edges, bool directed,
                              rules::Random& random);

/// Distinct made-up words whose ends are among the first `letters` of a to z.
std::string random_words_text(std::uint64_t count, unsigned letters, rules::Random& random);

} // namespace whowins::judge
