#pragma once

namespace whowins::search {

/// Thrown by a search that has met a position twice on its path, and so would never end. All that
/// it has stored remains valid, since no stored verdict depends on the path.
struct Repetition {};

} // namespace whowins::search
