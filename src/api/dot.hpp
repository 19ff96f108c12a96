#pragma once

#include <whowins/picture.hpp>
#include <whowins/report.hpp>

#include <span>

namespace whowins::detail {

/// Returns the picture in Graphviz's DOT language, with a title. Each legal move is styled and
/// labelled by the verdict of its row in `moves`.
std::string as_dot(const Picture& picture, std::string_view title, std::span<const MoveRow> moves);

} // namespace whowins::detail
