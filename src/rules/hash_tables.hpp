// Boost's flat tables are faster, but an exported package must build without Boost.
#pragma once

#ifdef WHOWINS_STANDALONE
#include <unordered_map>
#include <unordered_set>
#else
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#endif

namespace whowins::rules {

#ifdef WHOWINS_STANDALONE
template <class Key, class Value>
using HashMap = std::unordered_map<Key, Value>;
template <class Key>
using HashSet = std::unordered_set<Key>;
#else
template <class Key, class Value>
using HashMap = boost::unordered_flat_map<Key, Value>;
template <class Key>
using HashSet = boost::unordered_flat_set<Key>;
#endif

} // namespace whowins::rules
