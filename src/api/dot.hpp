#pragma once

#include <whowins/picture.hpp>
#include <whowins/report.hpp>

#include <span>

namespace whowins::detail {

/// The picture in Graphviz's language, under a title, with each legal move styled and labelled by
/// its row in `moves`.
std::string as_dot(const Picture& picture, std::string_view title, std::span<const MoveRow> moves);

} // namespace whowins::detail
